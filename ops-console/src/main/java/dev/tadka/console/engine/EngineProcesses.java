package dev.tadka.console.engine;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.LocalEngine;
import dev.tadka.inference.local.ModelSize;
import dev.tadka.inference.local.Quantization;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.storage.StoredJson;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The engines' processes on this machine. */
final class EngineProcesses {

    private static final String CHOICE_LABEL = "choice";
    private static final String SIZE_LABEL = "size";
    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final Duration POLL = Duration.ofMillis(200);

    /** vLLM's default loader takes minutes over a large model, and longer from a slow file system. */
    private static final Duration LOAD_LIMIT = Duration.ofHours(1);

    private final Install install;
    private final EnginePrograms programs;
    private final ModelServers servers;
    private final Launcher launcher;

    EngineProcesses(Install install, EnginePrograms programs, ModelServers servers) {
        this.install = install;
        this.programs = programs;
        this.servers = servers;
        this.launcher = new LocalLauncher(install.processRecords());
    }

    URI endpoint(Role role) {
        return URI.create("http://127.0.0.1:" + role.port(install.basePort()));
    }

    Optional<Launched> find(Role role) {
        return launcher.find(role.label());
    }

    Optional<Launched> serving(Role role, ModelChoice choice) {
        return find(role)
                .filter(Launched::isAlive)
                .filter(process -> label(choice).equals(process.labels().get(CHOICE_LABEL)));
    }

    /**
     * Does the slow work that can fail, and returns the step that puts the new engine in place of the old one. So a
     * model that cannot be converted costs the role nothing.
     */
    Supplier<Launched> prepare(Role role, ModelChoice choice, Path modelFolder, Consumer<String> say) {
        LocalEngine engine = new LocalEngine(
                role.label(),
                install.home(),
                role.port(install.basePort()),
                choice.model(),
                modelFolder,
                choice.slotsOrDefault(),
                choice.slotTokensOrDefault(),
                install.logs().resolve(role.label() + ".log"));
        Map<String, String> labels = new HashMap<>(Map.of(CHOICE_LABEL, label(choice)));
        Supplier<Launch> launch = switch (choice.engineOrDefault()) {
            case LLAMA_SERVER -> {
                Quantization quantization = choice.quantizationOrDefault();
                say.accept("Preparing " + choice.model() + " as a " + quantization.label() + " GGUF file");
                Path gguf = servers.files().gguf(modelFolder, quantization);
                addSize(labels, modelFolder, Optional.of(gguf));
                yield () -> engine.onLlamaServer(programs.llamaServer(), gguf, quantization);
            }
            case VLLM ->
                () -> {
                    addSize(labels, modelFolder, Optional.empty());
                    Launch plain = engine.onVllm(
                            vllm(choice), requireNonNullElse(choice.loader(), "auto"), role == Role.STUDENT);
                    ModelChoice.KvCache cache = choice.kvCache();
                    return cache == null ? plain : cache.offload().addTo(plain);
                };
        };
        return () -> {
            remove(role);
            requireFreePort(role, engine.port());
            say.accept("Loading %s on %s, port %d"
                    .formatted(choice.model(), choice.engineOrDefault().label(), engine.port()));
            return launcher.start(launch.get().withLabels(labels));
        };
    }

    /** Returns the seconds from the launch to the model's first token. */
    double awaitLoaded(Role role, String model, Launched process, BooleanSupplier stillWanted) {
        ModelServer server = servers.at(endpoint(role));
        long started = System.nanoTime();
        try {
            while (stillWanted.getAsBoolean()) {
                if (process.awaitExit(POLL)) {
                    throw new EngineFailed(role, "Its engine " + ending(process));
                }
                if (server.isReady(model)) {
                    server.probe(model, LOAD_LIMIT);
                    return Duration.between(process.startedAt(), Instant.now()).toMillis() / 1000.0;
                }
                if (System.nanoTime() - started > LOAD_LIMIT.toNanos()) {
                    throw new EngineFailed(role, "Its engine did not come up within an hour. " + lastWords(process));
                }
            }
        } catch (InferenceFailed e) {
            if (stillWanted.getAsBoolean()) {
                throw new EngineFailed(role, e.getMessage() + ". " + lastWords(process));
            }
        } catch (InterruptedException e) {
            throw EngineFailed.cancelled(role);
        }
        throw new EngineFailed(role, "It was freed while it was loading.");
    }

    void remove(Role role) {
        find(role).ifPresent(process -> process.remove(GRACE));
    }

    static Optional<ModelSize> size(Launched process) {
        return Optional.ofNullable(process.labels().get(SIZE_LABEL))
                .map(json -> StoredJson.MAPPER.readValue(json, ModelSize.class));
    }

    private static void addSize(Map<String, String> labels, Path modelFolder, Optional<Path> gguf) {
        try {
            labels.put(SIZE_LABEL, StoredJson.canonical(ModelSize.of(modelFolder, gguf)));
        } catch (IOException unreadable) {
            // The size only serves the diagnosis. If the files are bad, the engine will say how.
        }
    }

    static String ending(Launched process) {
        String code = process.exitCode().stream()
                .mapToObj(value -> " with code " + value)
                .findAny()
                .orElse("");
        return "ended" + code + ". " + lastWords(process);
    }

    private static String lastWords(Launched process) {
        return "The end of " + process.logFile() + ":\n" + process.logTail(8).replace("\0", "");
    }

    private List<String> vllm(ModelChoice choice) {
        List<String> words = new ArrayList<>(programs.vllm());
        if (choice.gpuMemoryShare() != null) {
            words.add("--gpu-memory-utilization=" + choice.gpuMemoryShare());
        }
        return words;
    }

    private static void requireFreePort(Role role, int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), port));
        } catch (IOException e) {
            throw new EngineFailed(
                    role, "Port " + port + " is in use. Stop what holds it, or move all ports with TADKA_PORT.");
        }
    }

    private static String label(ModelChoice choice) {
        return StoredJson.canonical(choice);
    }
}
