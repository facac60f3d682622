package dev.tadka.console.run;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.run.Promotions.Candidate;
import dev.tadka.console.service.InService;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.RunPromotion;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.ResolvedModel;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Role;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.measuring.Phase;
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
    private final JobContext run;
    private final StudentKeeper keeper;
    private final Promotions promotions;
    private final Engines engines;
    private final EngineWatch watch;
    private final StageServices services;
    private final ModelServers servers;

    Stages(
            Pipeline pipeline,
            JobContext run,
            Engines engines,
            EngineWatch watch,
            StudentKeeper keeper,
            Promotions promotions,
            StageServices services,
            ModelServers servers) {
        this.run = run;
        this.keeper = keeper;
        this.promotions = promotions;
        this.servers = servers;
        this.watch = watch;
        this.pipeline = pipeline;
        this.engines = engines;
        this.services = services;
    }

    JsonNode ingest(StageWork work) throws InterruptedException {
        if (run.recall(Promotions.CORPUS_SEEN, String.class).isEmpty()) {
            run.remember(
                    Promotions.CORPUS_SEEN,
                    requireNonNullElse(InService.read(services).corpusId(), ""));
        }
        JsonNode corpus = work.perform(pipeline.ingest());
        // A form that had nothing to offer has something from here on, even while no student is up.
        if (corpus.path("kept").asInt(0) > 0) {
            promotions.offerWhereEmpty(corpus.path("id").asString());
        }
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
            keeper.lendTo(run);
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
        keeper.lendTo(run);
        Stream.of(Role.values()).forEach(engines::free);
        return work.perform(request);
    }

    JsonNode evaluate(StageWork work, String datasetId, String adapterId) throws InterruptedException {
        Map<String, Object> request =
                new HashMap<>(Map.of("datasetId", datasetId, "adapterId", adapterId, "settings", pipeline.evaluate()));
        Map<Role, ModelChoice> roles =
                new EnumMap<>(Map.of(Role.STUDENT, pipeline.models().student()));
        Optional.ofNullable(pipeline.models().judge()).ifPresent(judge -> roles.put(Role.JUDGE, judge));
        keeper.lendTo(run);
        // A run that was cancelled just before this one may have left its teacher up.
        engines.freeOwn(Role.TEACHER);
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

    JsonNode serve(StageWork work, String corpusId, String adapterId, JsonNode report) throws InterruptedException {
        RunningEngine engine = student(work);
        String gate = report.path("gate").asString();
        String override = gate.equals("pass") ? null : pipeline.serve().override();
        boolean qualifies = gate.equals("pass") || override != null;
        var candidate = new Candidate(
                corpusId,
                run.recall(Promotions.CORPUS_SEEN, String.class).orElse(""),
                adapterId,
                report.path("id").asString());
        RunPromotion outcome;
        try (Phase phase = work.phase(PhaseNames.LOAD_ADAPTER)) {
            engine.pid().ifPresentOrElse(phase::watch, phase::waitsOnBackend);
            outcome = qualifies
                    ? promotions.promote(
                            candidate,
                            engine,
                            override,
                            Boolean.TRUE.equals(pipeline.serve().onlyWhereEmpty()))
                    : promotions.offerWhereEmpty(engine);
        }
        return StoredJson.MAPPER
                .createObjectNode()
                .put("id", adapterId)
                .put("modelId", outcome.modelId())
                .put("promoted", outcome.promoted())
                .put("override", outcome.promoted() ? override : null)
                .put(
                        "headline",
                        outcome.promoted() ? promotion(outcome, gate, override) : refusal(outcome, qualifies, gate));
    }

    /** The gateway's answer to the pipeline's {@code serve.sample}: a recipe, or a problem with its {@code detail}. */
    Optional<JsonNode> sample(JsonNode served) throws InterruptedException {
        String request = pipeline.serve().sample();
        if (request == null || !served.hasNonNull("modelId")) {
            return Optional.empty();
        }
        student(new StageWork(Stage.SERVE, run, services));
        run.say("Asking the tuned model for \"" + request + "\"");
        String model = served.path("promoted").asBoolean()
                ? "tuned"
                : served.path("modelId").asString();
        // The sample is the operator's, and the household's rules could contradict it.
        Object asking = Map.of("request", request, "model", model, "houseRules", false);
        return Optional.of(
                services.call(Stage.SERVE, "POST", "/recipes", asking, null).body());
    }

    /** The one that evaluation loaded, unless Tadka has been restarted since. */
    private RunningEngine student(StageWork work) throws InterruptedException {
        keeper.lendTo(run);
        ModelChoice student = pipeline.models().student();
        return engines.running(Role.STUDENT)
                .filter(engine -> student.isMetBy(engine.choice()))
                .orElseGet(() -> load(work, Role.STUDENT, student));
    }

    private static String promotion(RunPromotion outcome, String gate, @Nullable String override) {
        String corpus = outcome.correctionKept()
                ? "The recipes in service stay, since they were corrected during this run; run it again to replace them. "
                : "";
        return corpus
                + (override == null
                        ? "Routed tuned to the new adapter, which passed its gate."
                        : "Routed tuned to the new adapter by a recorded override, since the gate said " + gate
                                + ". Reason: " + override);
    }

    private static String refusal(RunPromotion outcome, boolean qualifies, String gate) {
        if (!qualifies) {
            return "Not promoted, since the gate said " + gate
                    + ", so the recipes and the model that were in service stay."
                    + " Set serve.override to a reason to promote it anyway.";
        }
        return (outcome.rolledBack()
                        ? "Not promoted, since this adapter was rolled back."
                        : "Not promoted, since another model is in service.")
                + " To serve it all the same, promote it on the run's page.";
    }

    private RunningEngine load(StageWork work, Role role, ModelChoice choice) {
        try (Phase phase = work.phase(PhaseNames.load(role.label())).watchOnceStarted(() -> engines.pid(role))) {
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
        try (Phase phase = work.phase(PhaseNames.decoding(role.label()))) {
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
