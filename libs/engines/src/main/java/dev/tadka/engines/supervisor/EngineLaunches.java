package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.local.LocalEngine;
import dev.tadka.engines.local.ModelFiles;
import dev.tadka.engines.local.ModelSize;
import dev.tadka.engines.local.NgramSpeculation;
import dev.tadka.engines.local.Quantization;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelWorker.Fetched;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.ssh.Hosts;
import dev.tadka.launch.ssh.SshLauncher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns a choice into a command, on this machine or on a host, and labels the process with what it was started for. */
record EngineLaunches(HomeLayout folders, int basePort, EnginePrograms programs, ModelServers servers, Launcher local) {

    private static final String CHOICE_LABEL = "choice";
    private static final String SIZE_LABEL = "size";
    private static final String HOST_LABEL = "host";

    /** A host may be this very machine, where the tunnel already has the seat's own port. */
    private static final int PORT_SHIFT_ON_A_HOST = 1000;

    /** Does the slow work that can fail, and returns the step that starts the engine. */
    Supplier<Launched> prepare(EngineSeat seat, ModelChoice choice, Fetched model, Consumer<String> say) {
        Map<String, String> labels = new HashMap<>(Map.of(CHOICE_LABEL, StoredJson.canonical(choice)));
        Optional<String> host = seat.host(choice);
        host.ifPresent(name -> labels.put(HOST_LABEL, name));
        return switch (choice.engineOrDefault()) {
            case LLAMA_SERVER -> {
                Quantization quantization = choice.quantizationOrDefault();
                say.accept("Preparing " + choice.model() + " as a " + quantization.label() + " GGUF file");
                Path gguf = files().gguf(model.folder(), quantization);
                addSize(labels, model.folder(), Optional.of(gguf));
                yield () -> local.start(llamaServer(seat, choice, model, gguf).withLabels(labels));
            }
            case VLLM -> {
                // Of a Hub model that the hosts fetch, this machine may have only the configuration.
                if (host.isEmpty() || model.isOwnFolder()) {
                    addSize(labels, model.folder(), Optional.empty());
                }
                Launcher launcher =
                        host.map(name -> on(name, seat, choice, model)).orElse(local);
                yield () -> launcher.start(vllm(seat, choice, model).withLabels(labels));
            }
        };
    }

    ModelFiles files() {
        return new ModelFiles(servers.worker());
    }

    static boolean serves(Launched process, ModelChoice choice) {
        return StoredJson.canonical(choice).equals(process.labels().get(CHOICE_LABEL));
    }

    /** Empty for this machine. */
    static Optional<String> host(Launched process) {
        return Optional.ofNullable(process.labels().get(HOST_LABEL));
    }

    static boolean isEngine(Launched process) {
        return process.labels().containsKey(CHOICE_LABEL);
    }

    static Optional<ModelSize> size(Launched process) {
        return Optional.ofNullable(process.labels().get(SIZE_LABEL))
                .map(json -> StoredJson.MAPPER.readValue(json, ModelSize.class));
    }

    /** The student copies much of an answer from its prompt. A teacher's full batches leave no time for guesses. */
    private Launch llamaServer(EngineSeat seat, ModelChoice choice, Fetched model, Path gguf) {
        Launch launch =
                engine(seat, choice, model).onLlamaServer(programs.llamaServer(), gguf, choice.quantizationOrDefault());
        return seat.role() == ModelRole.STUDENT ? NgramSpeculation.addTo(launch) : launch;
    }

    private Launch vllm(EngineSeat seat, ModelChoice choice, Fetched model) {
        List<String> words = new ArrayList<>(programs.vllm());
        if (choice.gpuMemoryShare() != null) {
            words.add("--gpu-memory-utilization=" + choice.gpuMemoryShare());
        }
        LocalEngine engine = engine(seat, choice, model);
        String loader = requireNonNullElse(choice.loader(), "auto");
        boolean takesAdapters = seat.role() == ModelRole.STUDENT;
        Launch launch = choice.hosts().isEmpty()
                ? engine.onVllm(words, loader, takesAdapters)
                : engine.onVllmBehindATunnel(words, loader, takesAdapters, model, portOnHost(seat))
                        .withVariables(programs.hubVariables());
        ModelChoice.KvCache cache = choice.kvCache();
        return cache == null ? launch : cache.offload().addTo(launch);
    }

    private Launcher on(String host, EngineSeat seat, ModelChoice choice, Fetched model) {
        List<Path> required = new ArrayList<>();
        if (model.isOwnFolder()) {
            required.add(model.folder());
        }
        if (seat.role() == ModelRole.STUDENT) {
            required.add(folders.artifactRoot()); // vLLM loads an adapter by its path.
        }
        Optional.ofNullable(choice.kvCache()).ifPresent(cache -> required.add(Path.of(cache.folder())));
        Hosts place = Hosts.named(List.of(host), choice.image())
                .withFolders(required, List.of())
                .withTunnel(seat.port(basePort), portOnHost(seat));
        return new SshLauncher(local, programs.ssh(), place);
    }

    private int portOnHost(EngineSeat seat) {
        int port = seat.port(basePort);
        return port + PORT_SHIFT_ON_A_HOST <= Character.MAX_VALUE
                ? port + PORT_SHIFT_ON_A_HOST
                : port - PORT_SHIFT_ON_A_HOST;
    }

    private LocalEngine engine(EngineSeat seat, ModelChoice choice, Fetched model) {
        return new LocalEngine(
                seat.name(),
                folders.home(),
                seat.port(basePort),
                choice.model(),
                model.folder(),
                choice.slotsOrDefault(),
                choice.slotTokensOrDefault(),
                folders.logs().resolve(seat.name() + ".log"));
    }

    private static void addSize(Map<String, String> labels, Path modelFolder, Optional<Path> gguf) {
        try {
            labels.put(SIZE_LABEL, StoredJson.canonical(ModelSize.of(modelFolder, gguf)));
        } catch (IOException unreadable) {
            // The size only serves the diagnosis. If the files are bad, the engine will say how.
        }
    }
}
