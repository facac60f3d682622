package dev.tadka.engines.supervisor;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.local.LocalEngine;
import dev.tadka.engines.local.ModelFiles;
import dev.tadka.engines.local.ModelSize;
import dev.tadka.engines.local.NgramSpeculation;
import dev.tadka.engines.local.Quantization;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.local.ModelWorker;
import dev.tadka.inference.local.ModelWorker.Fetched;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Turns a choice into a command, and labels the process with what it was started for. */
record EngineLaunches(EnginePlaces places, ModelServers servers) {

    private static final String CHOICE_LABEL = "choice";
    private static final String SIZE_LABEL = "size";
    private static final String HOST_LABEL = "host";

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
                yield () -> places.local()
                        .start(llamaServer(seat, choice, model, gguf).withLabels(labels));
            }
            case VLLM -> {
                Path weights;
                if (host.isEmpty() || model.isOwnFolder()) {
                    weights = model.folder();
                    addSize(labels, weights, Optional.empty());
                } else {
                    // Of a Hub model that the hosts fetch, this machine may have only the configuration.
                    JsonNode there = onHost("fetch", seat, choice, model, say);
                    weights = Path.of(there.path("path").asString());
                    labels.put(
                            SIZE_LABEL,
                            StoredJson.canonical(
                                    new ModelSize(0, there.path("weightBytes").asLong(0))));
                }
                Launcher launcher = places.ofServer(seat, choice, weights);
                yield () -> launcher.start(vllm(seat, choice, weights).withLabels(labels));
            }
        };
    }

    /** Has the seat's own Python fetch or evict the model. A host downloads a Hub model for as long as that takes. */
    JsonNode onHost(String verb, EngineSeat seat, ModelChoice choice, Fetched model, Consumer<String> say) {
        List<String> words = model.isOwnFolder()
                ? ModelWorker.words(verb, model.folder().toString(), null, List.of())
                : ModelWorker.words(verb, choice.model(), model.revision(), List.of());
        return python().run(seat, choice, words, ShortProgram.NO_LIMIT, say);
    }

    EnginePython python() {
        return new EnginePython(places, servers.worker());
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

    static ModelChoice choiceOf(Launched engine) {
        return StoredJson.MAPPER.readValue(engine.labels().get(CHOICE_LABEL), ModelChoice.class);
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
        Launch launch = engine(seat, choice, model.folder())
                .onLlamaServer(places.programs().llamaServer(), gguf, choice.quantizationOrDefault());
        return seat.role() == ModelRole.STUDENT ? NgramSpeculation.addTo(launch) : launch;
    }

    Launch vllm(EngineSeat seat, ModelChoice choice, Path weights) {
        List<String> words = new ArrayList<>(places.programs().vllm());
        if (choice.gpuMemoryShare() != null) {
            words.add("--gpu-memory-utilization=" + choice.gpuMemoryShare());
        }
        LocalEngine engine = engine(seat, choice, weights);
        String loader = choice.loaderOrDefault();
        boolean takesAdapters = seat.role() == ModelRole.STUDENT && choice.weights() == null;
        Launch launch;
        if (choice.kubernetes() != null) {
            launch = engine.onVllmInAPod(
                    words, loader, takesAdapters, places.programs().podKey(), podFolder());
        } else if (choice.hosts().isEmpty()) {
            launch = engine.onVllm(words, loader, takesAdapters);
        } else {
            launch = engine.onVllmBehindATunnel(words, loader, takesAdapters, places.portOnHost(seat));
        }
        ModelChoice.KvCache cache = choice.kvCache();
        return cache == null ? launch : cache.offload().addTo(launch);
    }

    /** The kubelet would make a missing one as root. */
    private Path podFolder() {
        try {
            return Files.createDirectories(places.podFolder());
        } catch (IOException e) {
            throw new LaunchFailed("The pods' working folder cannot be made: " + e, e);
        }
    }

    private LocalEngine engine(EngineSeat seat, ModelChoice choice, Path weights) {
        return new LocalEngine(
                seat.name(),
                places.folders().home(),
                seat.endpoint(choice, places.basePort()).getPort(),
                choice.servedName(),
                weights,
                choice.slotsOrDefault(),
                choice.slotTokensOrDefault(),
                places.folders().logs().resolve(seat.name() + ".log"));
    }

    private static void addSize(Map<String, String> labels, Path modelFolder, Optional<Path> gguf) {
        try {
            labels.put(SIZE_LABEL, StoredJson.canonical(ModelSize.of(modelFolder, gguf)));
        } catch (IOException unreadable) {
            // The size only serves the diagnosis. If the files are bad, the engine will say how.
        }
    }
}
