package dev.tadka.engines.supervisor;

import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.console.EngineState;
import dev.tadka.contract.console.EngineView;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.engines.reloads.Reloads;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker.Fetched;
import dev.tadka.launch.InAllPlaces;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Gives each role its model. Failures are {@link EngineFailed}, and interrupting the thread cancels the work. */
public final class Engines {

    /**
     * What this console's own engines hold for a role.
     *
     * @param loading whether a seat has yet to finish its load
     * @param failure why a seat was given up
     */
    public record Holding(ModelChoice choice, boolean loading, Optional<String> failure) {}

    private final Optional<URI> backendUrl;
    private final ModelServers servers;
    private final EngineLaunches launches;
    private final EngineProcesses processes;
    private final EngineAssignments assignments;
    private final Map<EngineSeat, ReentrantLock> starts = new ConcurrentHashMap<>();
    private final Set<ModelRole> dismissed = ConcurrentHashMap.newKeySet();

    public Engines(
            HomeLayout folders,
            int basePort,
            Optional<URI> backendUrl,
            EnginePrograms programs,
            ModelServers servers,
            Reloads reloads,
            Notices notices,
            Clock clock) {
        this.launches = new EngineLaunches(
                new EnginePlaces(folders, basePort, programs, new LocalLauncher(folders.processRecords())), servers);
        this.backendUrl = backendUrl;
        this.servers = servers;

        this.processes = new EngineProcesses(launches, reloads, notices, clock);
        this.assignments = new EngineAssignments(folders);
    }

    /** The watch looks at each engine once in every interval, from when it is begun. */
    public EngineWatch watch(Notices notices, Clock clock, Duration interval) {
        return new EngineWatch(this, processes, assignments, notices, clock, interval);
    }

    public EnginePreparations preparations() {
        return new EnginePreparations(this, launches, processes);
    }

    public List<EngineView> list() {
        return assignments.seats().stream()
                .flatMap(seat -> assignments.find(seat).map(held -> held.view(seat, processes)).stream())
                .toList();
    }

    /**
     * The exact model that a choice stands for, at no endpoint yet. It is fetched, unless the choice has endpoints or
     * hosts. Its revision is null only when someone else serves it and the choice names none.
     */
    public ModelAt resolve(ModelRole role, ModelChoice choice) {
        String revision = choice.endpoints().isEmpty() && !isOnBackend(role)
                ? fetch(role, choice, _ -> {}).revision()
                : choice.revision();
        return new ModelAt(choice.model(), revision, List.of());
    }

    /**
     * Returns when the model is loaded and answers, on all its hosts or on none. An engine that already runs this
     * choice is kept, and one that runs another is replaced. Servers that someone else runs are only checked.
     */
    public RunningEngine start(ModelRole role, ModelChoice choice, Consumer<String> say) {
        List<URI> outside = outsideEndpoints(role, choice);
        if (!outside.isEmpty()) {
            return oneAtATime(EngineSeat.first(role), () -> useOutside(role, choice, outside, say));
        }
        Fetched model = fetch(role, choice, say);
        ModelChoice pinned = choice.weights() == null ? choice.pinnedTo(model.revision()) : choice;
        List<EngineSeat> seats = EngineSeat.of(role, pinned);
        vacateFrom(role, seats.size());
        try {
            return RunningEngine.together(AtOnce.map(
                    seats, seat -> oneAtATime(seat, () -> startOwn(seat, pinned, model, say))));
        } catch (EngineFailed e) {
            if (seats.size() > 1 && !isCancelled()) {
                free(role);
            }
            throw e;
        }
    }

    /** Ends the role's engines, even those still loading. A server that someone else runs is only forgotten. */
    public void free(ModelRole role) {
        vacateFrom(role, 0);
    }

    /** Frees the role if this console runs its engines. */
    public void freeOwn(ModelRole role) {
        if (holding(role).isPresent()) {
            free(role);
        }
    }

    /** Frees the role if someone else runs its servers, which takes no time. */
    public void forgetOutside(ModelRole role) {
        EngineSeat first = EngineSeat.first(role);
        assignments.find(first).filter(held -> !held.own()).ifPresent(_ -> assignments.remove(first));
    }

    /** Frees the role at the operator's word, which stands until {@link #readmit}. */
    public void dismiss(ModelRole role) {
        dismissed.add(role);
        free(role);
    }

    public boolean isDismissed(ModelRole role) {
        return dismissed.contains(role);
    }

    public void readmit(ModelRole role) {
        dismissed.remove(role);
    }

    public Optional<Holding> holding(ModelRole role) {
        List<EngineAssignment> held = EngineSeat.all(role).stream()
                .flatMap(seat -> assignments.find(seat).filter(EngineAssignment::own).stream())
                .toList();
        return held.stream()
                .findFirst()
                .map(first -> new Holding(
                        first.choice(),
                        held.size() < EngineSeat.of(role, first.choice()).size()
                                || held.stream().anyMatch(each -> each.state() == EngineState.STARTING),
                        held.stream()
                                .flatMap(each -> Optional.ofNullable(each.error()).stream())
                                .findFirst()));
    }

    /** Empty unless the model answers on every one of its hosts. */
    public Optional<RunningEngine> running(ModelRole role) {
        return assignments.find(EngineSeat.first(role)).flatMap(held -> {
            List<EngineSeat> seats = held.own() ? EngineSeat.of(role, held.choice()) : List.of(EngineSeat.first(role));
            List<RunningEngine> up =
                    seats.stream().flatMap(seat -> running(seat).stream()).toList();
            return up.size() == seats.size() ? Optional.of(RunningEngine.together(up)) : Optional.empty();
        });
    }

    /** The role's own engine on this machine, even while it is still loading. */
    public OptionalLong pid(ModelRole role) {
        return processes
                .find(EngineSeat.first(role))
                .filter(Launched::isAlive)
                .map(Engines::localPid)
                .orElseGet(OptionalLong::empty);
    }

    /** Where the samplers beside the role's engines on hosts and in pods keep their readings, even during a load. */
    public Map<String, Path> readings(ModelRole role) {
        Map<String, Path> files = new HashMap<>();
        try {
            assignments.seats().stream()
                    .filter(seat -> seat.role() == role)
                    .flatMap(seat -> processes.find(seat).stream())
                    .forEach(engine -> engine.readings()
                            .forEach((place, file) -> files.put(place + " (" + role.label() + ")", file)));
        } catch (LaunchFailed clusterIsAway) {
            // A reading that is missed must not cost the run.
        }
        return files;
    }

    Optional<RunningEngine> running(EngineSeat seat) {
        return assignments
                .find(seat)
                .filter(held -> held.state() == EngineState.RUNNING)
                .flatMap(held -> {
                    if (!held.own()) {
                        return Optional.of(new RunningEngine(
                                held.choice(), held.endpoints(), OptionalLong.empty(), 0, Optional.empty()));
                    }
                    return processes
                            .serving(seat, held.choice())
                            .map(process -> describe(seat, held.choice(), process, held.loadSeconds()));
                });
    }

    /** Whether {@code up --backend} has given the role away. */
    public boolean isOnBackend(ModelRole role) {
        return role == ModelRole.STUDENT && backendUrl.isPresent();
    }

    /** Brings back the engine of a seat that is still held, unless a run has done so meanwhile. */
    void revive(EngineSeat seat, UnaryOperator<EngineAssignment> restarting, Consumer<String> say) {
        oneAtATime(
                seat,
                () -> running(seat)
                        .or(() -> assignments.update(seat, restarting).map(held -> {
                            Supplier<Launched> launch =
                                    launchOf(seat, held.choice(), fetch(seat.role(), held.choice(), say), say);
                            return bringUp(seat, held.choice(), launch, say);
                        })));
    }

    private RunningEngine startOwn(EngineSeat seat, ModelChoice pinned, Fetched model, Consumer<String> say) {
        Optional<RunningEngine> kept = processes.serving(seat, pinned).flatMap(_ -> running(seat));
        if (kept.isPresent()) {
            say.accept("The %s, %s, is already loaded".formatted(seat.title(pinned), pinned.servedName()));
            return kept.get();
        }
        Supplier<Launched> launch = launchOf(seat, pinned, model, say);
        assignments.put(seat, EngineAssignment.own(pinned));
        try {
            return bringUp(seat, pinned, launch, say);
        } catch (RuntimeException e) {
            if (!isCancelled()) {
                assignments.remove(seat);
            }
            throw e;
        }
    }

    /** An engine may still be loading for a console that has since crashed. */
    private Supplier<Launched> launchOf(EngineSeat seat, ModelChoice pinned, Fetched model, Consumer<String> say) {
        Optional<Launched> loading = processes.serving(seat, pinned);
        return loading.isPresent() ? loading::get : processes.prepare(seat, pinned, model, say);
    }

    private RunningEngine bringUp(
            EngineSeat seat, ModelChoice pinned, Supplier<Launched> launch, Consumer<String> say) {
        try {
            Launched process = launch.get();
            double seconds = processes.awaitLoaded(
                    seat, pinned, process, () -> assignments.find(seat).isPresent(), say);
            assignments.update(seat, held -> held.running(seconds));
            say.accept("Loaded the %s in %d s".formatted(seat.title(pinned), Math.round(seconds)));
            return describe(seat, pinned, process, seconds);
        } catch (RuntimeException e) {
            if (!isCancelled()) {
                processes.remove(seat);
            }
            throw e;
        }
    }

    private RunningEngine useOutside(ModelRole role, ModelChoice choice, List<URI> endpoints, Consumer<String> say) {
        for (URI endpoint : endpoints) {
            servers.at(role, endpoint).requireModel(choice.model());
            say.accept("The %s, %s, is served at %s".formatted(role.label(), choice.model(), endpoint));
        }
        // A pipeline may name the very engine that an earlier run left here.
        EngineSeat first = EngineSeat.first(role);
        boolean namesOwnEngine = endpoints.stream()
                .anyMatch(uri -> uri.getPort() == first.port(launches.places().basePort()));
        if (!namesOwnEngine || processes.find(first).isEmpty()) {
            free(role);
            assignments.put(first, EngineAssignment.outside(choice, endpoints));
        }
        return new RunningEngine(choice, endpoints, OptionalLong.empty(), 0, Optional.empty());
    }

    /** Every seat is given up before any engine is stopped, so that the watch revives none. */
    private void vacateFrom(ModelRole role, int number) {
        List<EngineSeat> seats = EngineSeat.all(role).stream().skip(number).toList();
        seats.forEach(assignments::remove);
        InAllPlaces.forEach(seats, processes::remove);
    }

    /** Empty when this console starts the servers itself. */
    public List<URI> outsideEndpoints(ModelRole role, ModelChoice choice) {
        List<String> given =
                isOnBackend(role) ? List.of(backendUrl.orElseThrow().toString()) : choice.endpoints();
        return given.stream().map(ModelServers::endpoint).distinct().toList();
    }

    private RunningEngine describe(EngineSeat seat, ModelChoice choice, Launched process, double loadSeconds) {
        return new RunningEngine(
                choice,
                List.of(processes.endpoint(seat, choice)),
                localPid(process),
                loadSeconds,
                EngineLaunches.size(process));
    }

    private static OptionalLong localPid(Launched process) {
        return process.isLocal() ? OptionalLong.of(process.pid()) : OptionalLong.empty();
    }

    /** Hosts fetch their own weights, so for them it is enough to know which. */
    Fetched fetch(ModelRole role, ModelChoice choice, Consumer<String> say) {
        String weights = choice.weights();
        if (weights != null) {
            return new ArtifactStore(launches.places().folders().artifactRoot())
                    .find(new WeightsId(weights))
                    .map(artifact -> Fetched.ofOwnFolder(artifact.folder()))
                    .orElseThrow(
                            () -> new EngineFailed(role, "The full fine-tune " + weights + " is no longer stored."));
        }
        try {
            return choice.hosts().isEmpty()
                    ? launches.files().fetch(choice.model(), choice.revision(), say)
                    : launches.files().pin(choice.model(), choice.revision());
        } catch (ModelUnavailable e) {
            throw new EngineFailed(role, e);
        }
    }

    /** Stopping an engine can take many seconds, so a load that is cancelled keeps its seat until the role is freed. */
    private static boolean isCancelled() {
        return Thread.currentThread().isInterrupted();
    }

    private <T> T oneAtATime(EngineSeat seat, Supplier<T> work) {
        ReentrantLock lock = starts.computeIfAbsent(seat, _ -> new ReentrantLock());
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            throw EngineFailed.cancelled(seat.role());
        }
        try {
            return work.get();
        } catch (ModelUnavailable | InferenceFailed | LaunchFailed e) {
            throw new EngineFailed(seat.role(), e);
        } finally {
            lock.unlock();
        }
    }
}
