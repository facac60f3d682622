package dev.tadka.console.engine;

import dev.tadka.console.engine.Assignment.State;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelFiles.Fetched;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.platform.install.Install;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Gives each role its model. Failures are {@link EngineFailed}, and interrupting the thread cancels the work. */
public final class Engines {

    private final Optional<URI> backendUrl;
    private final ModelServers servers;
    private final EngineProcesses processes;
    private final Assignments assignments;
    private final Map<Role, ReentrantLock> starts = new ConcurrentHashMap<>();

    Engines(Install install, ModelServers servers, EngineProcesses processes, Assignments assignments) {
        this.backendUrl = install.backendUrl();
        this.servers = servers;
        this.processes = processes;
        this.assignments = assignments;
    }

    /** The exact model that a choice stands for. It is fetched, unless the choice has endpoints. */
    public ResolvedModel resolve(Role role, ModelChoice choice) {
        String revision = choice.endpoints().isEmpty() ? fetch(role, choice).revision() : choice.revision();
        return new ResolvedModel(choice.model(), revision);
    }

    /**
     * Returns when the model is loaded and answers. An engine that already runs this choice is kept, and one that runs
     * another is replaced. Servers that someone else runs are only checked.
     */
    public RunningEngine start(Role role, ModelChoice choice, Consumer<String> say) {
        List<URI> outside = outsideEndpoints(role, choice);
        return oneAtATime(
                role, () -> outside.isEmpty() ? startOwn(role, choice, say) : useOutside(role, choice, outside, say));
    }

    /** Ends the role's engine, even one that is still loading. A server that someone else runs is only forgotten. */
    public void free(Role role) {
        assignments.remove(role);
        processes.remove(role);
    }

    public Optional<RunningEngine> running(Role role) {
        return assignments
                .find(role)
                .filter(held -> held.state() == State.RUNNING)
                .flatMap(held -> {
                    if (!held.own()) {
                        return Optional.of(new RunningEngine(
                                held.choice(), held.endpoints(), OptionalLong.empty(), 0, Optional.empty()));
                    }
                    return processes
                            .serving(role, held.choice())
                            .map(process -> describe(role, held.choice(), process, held.loadSeconds()));
                });
    }

    /** The role's own engine, even while it is still loading. */
    public OptionalLong pid(Role role) {
        return processes.find(role).filter(Launched::isAlive).stream()
                .mapToLong(Launched::pid)
                .findFirst();
    }

    /** Whether {@code up --backend} has given the role away. */
    boolean isOnBackend(Role role) {
        return role == Role.STUDENT && backendUrl.isPresent();
    }

    /** Brings back the engine of a role that is still held, unless a run has done so meanwhile. */
    void revive(Role role, int crashes, Consumer<String> say) {
        oneAtATime(
                role,
                () -> running(role)
                        .or(() -> assignments
                                .update(role, held -> held.restarting(crashes))
                                .map(held -> {
                                    Supplier<Launched> launch =
                                            launchOf(role, held.choice(), fetch(role, held.choice()), say);
                                    return bringUp(role, held.choice(), launch, say);
                                })));
    }

    private RunningEngine startOwn(Role role, ModelChoice choice, Consumer<String> say) {
        Fetched model = fetch(role, choice);
        ModelChoice pinned = choice.pinnedTo(model.revision());
        Optional<RunningEngine> kept = processes.serving(role, pinned).flatMap(_ -> running(role));
        if (kept.isPresent()) {
            say.accept("The %s, %s, is already loaded".formatted(role.label(), choice.model()));
            return kept.get();
        }
        Supplier<Launched> launch = launchOf(role, pinned, model, say);
        assignments.put(role, Assignment.own(pinned, processes.endpoint(role)));
        try {
            return bringUp(role, pinned, launch, say);
        } catch (RuntimeException e) {
            assignments.remove(role);
            throw e;
        }
    }

    /** An engine may still be loading for a console that has since crashed. */
    private Supplier<Launched> launchOf(Role role, ModelChoice pinned, Fetched model, Consumer<String> say) {
        Optional<Launched> loading = processes.serving(role, pinned);
        return loading.isPresent() ? loading::get : processes.prepare(role, pinned, model.folder(), say);
    }

    private RunningEngine bringUp(Role role, ModelChoice pinned, Supplier<Launched> launch, Consumer<String> say) {
        try {
            Launched process = launch.get();
            double seconds = processes.awaitLoaded(
                    role, pinned.model(), process, () -> assignments.find(role).isPresent());
            assignments.update(role, held -> held.running(seconds));
            say.accept("Loaded the %s in %d s".formatted(role.label(), Math.round(seconds)));
            return describe(role, pinned, process, seconds);
        } catch (RuntimeException e) {
            processes.remove(role);
            throw e;
        }
    }

    private RunningEngine useOutside(Role role, ModelChoice choice, List<URI> endpoints, Consumer<String> say) {
        for (URI endpoint : endpoints) {
            servers.at(endpoint).requireModel(choice.model());
            say.accept("The %s, %s, is served at %s".formatted(role.label(), choice.model(), endpoint));
        }
        // A pipeline may name the very engine that an earlier run left here.
        boolean namesOwnEngine = endpoints.stream()
                .anyMatch(uri -> uri.getPort() == processes.endpoint(role).getPort());
        if (!namesOwnEngine || processes.find(role).isEmpty()) {
            assignments.put(role, Assignment.outside(choice, endpoints));
            processes.remove(role);
        }
        return new RunningEngine(choice, endpoints, OptionalLong.empty(), 0, Optional.empty());
    }

    private List<URI> outsideEndpoints(Role role, ModelChoice choice) {
        List<String> given =
                isOnBackend(role) ? List.of(backendUrl.orElseThrow().toString()) : choice.endpoints();
        return given.stream().map(ModelServers::endpoint).distinct().toList();
    }

    private RunningEngine describe(Role role, ModelChoice choice, Launched process, double loadSeconds) {
        return new RunningEngine(
                choice,
                List.of(processes.endpoint(role)),
                OptionalLong.of(process.pid()),
                loadSeconds,
                EngineProcesses.size(process));
    }

    private Fetched fetch(Role role, ModelChoice choice) {
        try {
            return servers.files().fetch(choice.model(), choice.revision());
        } catch (ModelUnavailable e) {
            throw new EngineFailed(role, e);
        }
    }

    private <T> T oneAtATime(Role role, Supplier<T> work) {
        ReentrantLock lock = starts.computeIfAbsent(role, _ -> new ReentrantLock());
        try {
            lock.lockInterruptibly();
        } catch (InterruptedException e) {
            throw EngineFailed.cancelled(role);
        }
        try {
            return work.get();
        } catch (ModelUnavailable | InferenceFailed | LaunchFailed e) {
            throw new EngineFailed(role, e);
        } finally {
            lock.unlock();
        }
    }
}
