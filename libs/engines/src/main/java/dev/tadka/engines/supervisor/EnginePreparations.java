package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import dev.tadka.inference.local.ModelWorker.Fetched;
import dev.tadka.launch.InAllPlaces;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.system.ShortProgram;
import dev.tadka.telemetry.measuring.SamplerReading;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What can be done for a role's servers before a run needs them: a check, a rehearsal, and the download. */
public final class EnginePreparations {

    /** @param key the key of the role's section that is at fault; empty for the whole section */
    public record Obstacle(String key, String reason) {}

    /** A server's GPU. {@code unified} is whether its memory is the machine's own. */
    private record Card(String name, long bytes, boolean unified) {

        static Optional<Card> of(JsonNode inspected) {
            return Optional.of(inspected)
                    .filter(found -> found.has("gpuBytes"))
                    .map(found -> new Card(
                            found.path("gpu").asString(),
                            found.path("gpuBytes").asLong(),
                            found.path("unifiedMemory").asBoolean(false)));
        }

        static Optional<Card> sampledBeside(Launched server, ModelChoice choice) {
            return server.readings().values().stream()
                    .filter(_ -> choice.device() != TrainingSettings.Device.CPU)
                    .flatMap(file -> SamplerReading.in(file).stream())
                    .flatMap(reading -> reading.machine().gpus().optional().orElse(List.of()).stream())
                    .flatMap(gpu -> Stream.ofNullable(gpu.memoryTotalBytes())
                            .map(bytes -> new Card(gpu.name(), bytes, gpu.unifiedMemory())))
                    .findFirst();
        }
    }

    private static final Duration CHECK_LIMIT = Duration.ofMinutes(1);
    private static final double GB = 1e9;
    private static final Pattern WEIGHTS_LOADED = Pattern.compile(
            "(?:Loading weights took|Model loading took \\S+ GiB(?: memory)? and) (\\d+(?:\\.\\d+)?) seconds");

    /** vLLM's own default. */
    private static final double USUAL_SHARE = 0.9;

    private final Engines engines;
    private final EngineLaunches launches;
    private final EngineProcesses processes;

    EnginePreparations(Engines engines, EngineLaunches launches, EngineProcesses processes) {
        this.engines = engines;
        this.launches = launches;
        this.processes = processes;
    }

    /** Why the model is sure not to be had, trained or served, as far as that shows in seconds. */
    public Optional<Obstacle> obstacleTo(ModelRole role, ModelChoice choice, boolean isServed, boolean isTrained) {
        List<URI> outside = engines.outsideEndpoints(role, choice);
        if (!outside.isEmpty()) {
            return outside.stream()
                    .filter(_ -> isServed)
                    .flatMap(endpoint -> obstacleAt(endpoint, role, choice).stream())
                    .map(reason -> new Obstacle("endpoints", reason))
                    .findFirst();
        }
        boolean onVllm = isServed && choice.engineOrDefault() == EngineKind.VLLM;
        try {
            OptionalInt tokens = onVllm ? OptionalInt.of(choice.slotTokensOrDefault()) : OptionalInt.empty();
            launches.files().check(choice.model(), choice.revision(), isServed && !onVllm, isTrained, tokens);
            if (isServed) {
                InAllPlaces.forEach(EngineSeat.of(role, choice), seat -> check(seat, choice));
            }
            return Optional.empty();
        } catch (ModelUnavailable obstacle) {
            return Optional.of(new Obstacle("model", String.valueOf(obstacle.getMessage())));
        } catch (LaunchFailed obstacle) {
            return Optional.of(new Obstacle("", String.valueOf(obstacle.getMessage())));
        } catch (EngineFailed obstacle) {
            return Optional.of(new Obstacle("", obstacle.reason()));
        }
    }

    /** The model at the revision that the run will take. It downloads no weights. */
    public Student pinned(ModelRole role, ModelChoice choice) {
        try {
            return new Student(
                    choice.model(),
                    engines.outsideEndpoints(role, choice).isEmpty()
                            ? launches.files()
                                    .pin(choice.model(), choice.revision())
                                    .revision()
                            : choice.revision());
        } catch (ModelUnavailable e) {
            throw new EngineFailed(role, e);
        }
    }

    /** Gets the weights to every machine that will load them. */
    public void download(ModelRole role, ModelChoice choice, Consumer<String> say) {
        Fetched model = engines.fetch(role, choice, say);
        if (!choice.hosts().isEmpty() && !model.isOwnFolder()) {
            var _ = onEachSeat(role, choice, seat -> launches.onHost("fetch", seat, choice, model, say));
        }
    }

    /** The file that llama-server reads, or the folder that vLLM does. Where hosts fetch a model, this one may be empty. */
    public Path weightsHere(ModelRole role, ModelChoice choice) {
        Path folder = engines.fetch(role, choice, _ -> {}).folder();
        return choice.engineOrDefault() == EngineKind.LLAMA_SERVER
                ? launches.files().gguf(folder, choice.quantizationOrDefault())
                : folder;
    }

    /** Drops the weights from the page cache of each of the role's hosts. */
    public void evictOnHosts(ModelRole role, ModelChoice choice) {
        Fetched model = engines.fetch(role, choice, _ -> {});
        var _ = onEachSeat(role, choice, seat -> launches.onHost("evict", seat, choice, model, _ -> {}));
    }

    public Path folderHere(ModelRole role, ModelChoice choice) {
        return engines.fetch(role, choice, _ -> {}).folder();
    }

    /** How long vLLM says that its weights took, without the compiling and warming up that follow. */
    public OptionalDouble weightsLoadSeconds(ModelRole role) {
        return processes
                .find(EngineSeat.first(role))
                .map(engine -> weightsLoadSecondsIn(engine.logTail(500)))
                .orElseGet(OptionalDouble::empty);
    }

    // Not every loader prints the first line, and not every platform the second.
    static OptionalDouble weightsLoadSecondsIn(String log) {
        return WEIGHTS_LOADED
                .matcher(log)
                .results()
                .mapToDouble(line -> Double.parseDouble(line.group(1)))
                .reduce((_, later) -> later);
    }

    /**
     * Starts each of the role's servers as the run will, on a miniature of its model, and leaves them up. The caller
     * frees the role before and after.
     */
    public List<Rehearsal.RehearsalFinding> rehearse(ModelRole role, ModelChoice choice, Consumer<String> say) {
        return onEachSeat(role, choice, seat -> rehearse(seat, choice, say)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Rehearsal.RehearsalFinding> rehearse(EngineSeat seat, ModelChoice choice, Consumer<String> say) {
        Map<String, String> found = new LinkedHashMap<>();
        Fetched pinned = launches.files().pin(choice.model(), choice.revision());
        List<String> words = ModelWorker.words("miniature", choice.model(), pinned.revision(), List.of());
        JsonNode miniature = seat.host(choice).isPresent()
                ? launches.python().run(seat, choice, words, ShortProgram.NO_LIMIT, say)
                : launches.servers().worker().run(words, say);
        long missing = miniature.path("missingBytes").asLong();
        found.put(
                "download",
                missing == 0
                        ? choice.model() + " is there"
                        : gigabytes(missing) + " of " + choice.model() + " to come");
        // Before the engine takes the GPU, on which PyTorch is to run a kernel.
        boolean onVllm = choice.engineOrDefault() == EngineKind.VLLM;
        Optional<Card> card = onVllm && choice.kubernetes() == null ? Card.of(inspect(seat, choice)) : Optional.empty();

        Path folder = Path.of(miniature.path("path").asString());
        ModelChoice standIn = choice.of(folder.resolve("model").toString(), null, null);
        Launched server = processes
                .prepare(seat, standIn, Fetched.ofOwnFolder(folder.resolve("model")), _ -> {})
                .get();
        long seconds = Math.round(processes.awaitLoaded(seat, standIn, server, () -> true, say));
        found.put(
                "memory",
                memory(
                        seat.role(),
                        choice,
                        miniature.path("weightBytes").asLong(),
                        card.or(() -> Card.sampledBeside(server, choice))));
        boolean takesAdapters = seat.role() == ModelRole.STUDENT;
        if (takesAdapters) {
            launches.servers()
                    .at(seat.role(), processes.endpoint(seat, standIn))
                    .loadAdapter("rehearsal", folder.resolve("adapter"), standIn.servedName());
        }
        found.put(
                "engine",
                "%s came up in %d s%s%s"
                        .formatted(
                                choice.engineOrDefault().label(),
                                seconds,
                                onVllm ? " with the loader " + choice.loaderOrDefault() : "",
                                takesAdapters ? ", and took an adapter" : ""));
        String place = seat.place(choice).orElse(Rehearsal.RehearsalFinding.THIS_MACHINE);
        return found.entrySet().stream()
                .map(each -> new Rehearsal.RehearsalFinding(seat.role().label(), place, each.getKey(), each.getValue()))
                .toList();
    }

    /** A miniature fits anywhere, so the real weights are set against the role's share of the GPU. */
    private static String memory(ModelRole role, ModelChoice choice, long weightBytes, Optional<Card> card) {
        String weights = "The weights take " + gigabytes(weightBytes);
        if (card.isEmpty()) {
            return weights;
        }
        long share = Math.round(card.get().bytes() * requireNonNullElse(choice.gpuMemoryShare(), USUAL_SHARE));
        String sum = "%s, and its share of the %s is %s"
                .formatted(weights, card.get().name(), gigabytes(share));
        if (weightBytes >= share) {
            throw new EngineFailed(role, sum + ". Raise gpuMemoryShare, or take a smaller model.");
        }
        boolean starvesTheMachine = card.get().unified() && choice.gpuMemoryShare() == null;
        return sum + (starvesTheMachine ? ". That is the machine's own memory, so set a gpuMemoryShare" : "");
    }

    private void check(EngineSeat seat, ModelChoice choice) {
        if (choice.engineOrDefault() == EngineKind.LLAMA_SERVER) {
            if (choice.device() == TrainingSettings.Device.CUDA
                    && !launches.places().programs().llamaServerHasGpu()) {
                throw new EngineFailed(
                        seat.role(),
                        "device is cuda, and this llama-server uses no GPU. ./tadka engine gets one that does, or says why not.");
            }
        } else if (choice.kubernetes() != null) {
            Path anyWeights = choice.model().startsWith("/")
                    ? Path.of(choice.model())
                    : launches.places().podFolder();
            // Under a name of its own, since the role's server may be up.
            var trial = new Launch("check-" + UUID.randomUUID(), List.of("true"), Map.of(), anyWeights, anyWeights);
            launches.places().ofServer(seat, choice, anyWeights).check(trial);
        } else {
            launches.python().check(seat, choice);
            if (choice.image() == null || hasImage(seat.host(choice).orElseThrow(), choice.image())) {
                var _ = inspect(seat, choice);
            }
        }
    }

    private boolean hasImage(String host, String image) {
        return launches.places()
                .programs()
                .ssh()
                .run(host, "docker image inspect -- " + Ssh.quoted(image), CHECK_LIMIT)
                .succeeded();
    }

    private JsonNode inspect(EngineSeat seat, ModelChoice choice) {
        List<String> words = new ArrayList<>(List.of("engine", choice.loaderOrDefault()));
        if (choice.kvCache() != null) {
            words.add("--kv-cache");
        }
        if (choice.device() == TrainingSettings.Device.CUDA) {
            words.add("--gpu");
        }
        return launches.python().run(seat, choice, words, CHECK_LIMIT, _ -> {});
    }

    private Optional<String> obstacleAt(URI endpoint, ModelRole role, ModelChoice choice) {
        ModelServer server = launches.servers().at(role, endpoint);
        try {
            server.requireModel(choice.model());
            boolean mayBeOurs = launches.servers().folder(endpoint.getPort()).hasPresetsFor(choice.model());
            return role == ModelRole.STUDENT && server.engine() == EngineKind.LLAMA_SERVER && !mayBeOurs
                    ? Optional.of(endpoint + " is a llama-server, which cannot be given an adapter. Name a vLLM.")
                    : Optional.empty();
        } catch (InferenceFailed e) {
            // A teacher that is switched off is not needed where its dataset is made already.
            return role == ModelRole.TEACHER && e.isTransient()
                    ? Optional.empty()
                    : Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static <T> List<T> onEachSeat(ModelRole role, ModelChoice choice, Function<EngineSeat, T> work) {
        try {
            return AtOnce.map(EngineSeat.of(role, choice), work);
        } catch (ModelUnavailable | InferenceFailed | LaunchFailed e) {
            throw new EngineFailed(role, e);
        }
    }

    private static String gigabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f GB", bytes / GB);
    }
}
