package dev.tadka.console.run;

import dev.tadka.console.engine.EngineWatch;
import dev.tadka.console.engine.Engines;
import dev.tadka.console.engine.ModelChoice;
import dev.tadka.console.engine.ResolvedModel;
import dev.tadka.inference.Role;
import dev.tadka.console.engine.RunningEngine;
import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.stage.Stage;
import dev.tadka.console.stage.StageServices;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.storage.StoredJson;
import dev.tadka.telemetry.Phase;
import dev.tadka.telemetry.diagnosis.Signal;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What each stage asks of its service, and which models are in memory meanwhile. Each is safe to run again. */
final class Stages {

    /** A model as the services take it. */
    private record ServedModel(String model, @Nullable String revision, List<URI> endpoints) {}

    private final Pipeline pipeline;
    private final Engines engines;
    private final EngineWatch watch;
    private final StageServices services;
    private final ModelServers servers;

    Stages(Pipeline pipeline, Engines engines, EngineWatch watch, StageServices services, ModelServers servers) {
        this.servers = servers;
        this.watch = watch;
        this.pipeline = pipeline;
        this.engines = engines;
        this.services = services;
    }

    JsonNode ingest(StageWork work) throws InterruptedException {
        JsonNode corpus = work.perform(pipeline.ingest());
        // From here on the form has something to offer, even while no student is up.
        services.send(Stage.SERVE, "PUT", "/corpus", Map.of("corpusId", corpus.path("id")));
        return corpus;
    }

    JsonNode generate(StageWork work, String corpusId) throws InterruptedException {
        ResolvedModel teacher = engines.resolve(Role.TEACHER, pipeline.models().teacher());
        Function<List<URI>, Object> request = endpoints ->
                Map.of("corpusId", corpusId, "teacher", served(teacher, endpoints), "settings", pipeline.generate());
        Optional<JsonNode> made = work.alreadyMade(request.apply(List.of()));
        if (made.isPresent()) {
            return made.get();
        }
        if (pipeline.models().teacher().endpoints().isEmpty()) {
            engines.free(Role.STUDENT);
        }
        RunningEngine engine = load(work, Role.TEACHER, pipeline.models().teacher());
        JsonNode dataset = watching(work, Role.TEACHER, List.of(engine), request.apply(engine.endpoints()));
        engines.free(Role.TEACHER);
        return dataset;
    }

    JsonNode train(StageWork work, String datasetId) throws InterruptedException {
        ResolvedModel student = engines.resolve(Role.STUDENT, pipeline.models().student());
        Object request = Map.of("datasetId", datasetId, "student", student, "settings", pipeline.train());
        Optional<JsonNode> made = work.alreadyMade(request);
        if (made.isPresent()) {
            return made.get();
        }
        // The trainer and the model servers draw on one memory.
        Stream.of(Role.values()).forEach(engines::free);
        return work.perform(request);
    }

    JsonNode evaluate(StageWork work, String datasetId, String adapterId) throws InterruptedException {
        Map<String, Object> request =
                new HashMap<>(Map.of("datasetId", datasetId, "adapterId", adapterId, "settings", pipeline.evaluate()));
        Map<Role, ModelChoice> roles =
                new EnumMap<>(Map.of(Role.STUDENT, pipeline.models().student()));
        Optional.ofNullable(pipeline.models().judge()).ifPresent(judge -> roles.put(Role.JUDGE, judge));
        List<RunningEngine> used = new ArrayList<>();
        roles.forEach((role, choice) -> {
            used.add(load(work, role, choice));
            request.put(
                    role.label(),
                    served(engines.resolve(role, choice), used.getLast().endpoints()));
        });
        JsonNode report = watching(work, Role.STUDENT, used, request);
        engines.free(Role.JUDGE);
        return report;
    }

    JsonNode serve(StageWork work, String adapterId, JsonNode report) throws InterruptedException {
        ModelChoice student = pipeline.models().student();
        RunningEngine engine = engines.running(Role.STUDENT).orElseGet(() -> load(work, Role.STUDENT, student));
        String gate = report.path("gate").asString();
        String override = gate.equals("pass") ? null : pipeline.serve().override();
        boolean promoted = gate.equals("pass") || override != null;
        try (Phase phase = work.phase("load adapter")) {
            engine.pid().ifPresentOrElse(phase::watch, phase::waitsOnBackend);
            Promotions promotions = new Promotions(services);
            promotions.routeBase(engine);
            if (promoted) {
                promotions.routeTuned(engine, adapterId, report.path("id").asString(), override);
            }
        }
        return StoredJson.MAPPER
                .createObjectNode()
                .put("id", adapterId)
                .put("promoted", promoted)
                .put("override", override)
                .put("headline", promotion(gate, promoted, override));
    }

    private static String promotion(String gate, boolean promoted, @Nullable String override) {
        if (!promoted) {
            return "Not promoted, since the gate said " + gate
                    + ". Set serve.override to a reason to promote it anyway.";
        }
        return override == null
                ? "Routed tuned to the new adapter, which passed its gate."
                : "Routed tuned to the new adapter by a recorded override, since the gate said " + gate + ". Reason: "
                        + override;
    }

    private RunningEngine load(StageWork work, Role role, ModelChoice choice) {
        try (Phase phase = work.phase("load " + role.label()).watchOnceStarted(() -> engines.pid(role))) {
            RunningEngine engine = engines.start(role, choice, work::say);
            if (engine.pid().isEmpty()) {
                phase.waitsOnBackend();
            }
            engine.size()
                    .ifPresent(size -> phase.note(Signal.WEIGHTS, (double) size.servedBytes())
                            .note(Signal.PARAMETERS, (double) size.parameters())
                            .note(Signal.LOAD_TIME, engine.loadSeconds()));
            return engine;
        }
    }

    // To the stage's service a model server is only a wait, so the console, which knows its process, measures it.
    private JsonNode watching(StageWork work, Role role, List<RunningEngine> used, Object request)
            throws InterruptedException {
        try (Phase phase = work.phase(role.label() + " decoding")) {
            used.forEach(engine -> engine.pid().ifPresentOrElse(phase::watch, phase::waitsOnBackend));
            Decoding decoding = new Decoding(servers, role, used.getFirst());
            JsonNode result = work.perform(request, this::passOnHang);
            decoding.addTo(phase);
            return result;
        }
    }

    private void passOnHang(JsonNode event) {
        if (event.path("type").asString().equals("teacherHangs")) {
            watch.reportHang(
                    URI.create(event.at("/data/endpoint").asString()),
                    Instant.parse(event.at("/data/askedAt").asString()));
        }
    }

    private static ServedModel served(ResolvedModel model, List<URI> endpoints) {
        return new ServedModel(model.model(), model.revision(), endpoints);
    }
}
