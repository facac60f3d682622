package dev.tadka.console.pipeline;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.local.LocalEngine;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.web.Problems;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Judges each chosen stage and its models, so that a slip in the last stage shows before the first has begun. */
@Component
public class PipelineCheck {

    private static final int MOST_ARMS = 8;
    private static final String NEEDS_OWN_SERVER =
            "a full fine-tune needs a server that Tadka starts, and the student's is run"
                    + " by someone else. Leave out its endpoints, or stop with until: train";

    private interface SectionCheck {
        List<FieldProblem> problems() throws InterruptedException;
    }

    private final TadkaClient services;
    private final Engines engines;

    PipelineCheck(TadkaClient services, Engines engines) {
        this.services = services;
        this.engines = engines;
    }

    /** Refuses the pipeline with a 400 that names each bad key by its path in the file. */
    public void require(Pipeline pipeline) throws InterruptedException {
        List<Stage> stages = pipeline.stages();
        if (stages.isEmpty()) {
            StartingPoint from = requireNonNull(pipeline.from());
            throw Problems.badField(
                    "until", "must not come before " + from.firstStage() + ", which reads the " + from.kind());
        }
        List<FieldProblem> problems = new ArrayList<>();
        for (Stage stage : stages) {
            problems.addAll(refusalsOf(stage.label(), () -> problemsIn(stage, pipeline)));
        }
        boolean evaluates = stages.contains(Stage.EVALUATE);
        boolean trains = stages.contains(Stage.TRAIN);
        if (evaluates || trains) {
            problems.addAll(problemsOf(ModelRole.STUDENT, pipeline.models().student(), evaluates, trains));
        }
        if (evaluates && pipeline.models().judge() != null) {
            problems.addAll(problemsOf(ModelRole.JUDGE, pipeline.models().judge(), true, false));
        }
        if (evaluates && pipeline.from() != null && pipeline.from().model() != null && isServedByOthers(pipeline)) {
            problems.add(new FieldProblem("from.model", NEEDS_OWN_SERVER));
        }
        if (!problems.isEmpty()) {
            throw Problems.badFields(problems);
        }
    }

    /** Each service judges its own section. */
    private List<FieldProblem> problemsIn(Stage stage, Pipeline pipeline) throws InterruptedException {
        switch (stage) {
            case INGEST -> {
                if (pipeline.ingest() == null) {
                    return List.of(new FieldProblem("ingest", "must be given, unless from names what to start from"));
                }
                services.ingest().checkSettings(pipeline.section(stage, JsonNode.class));
            }
            case GENERATE -> {
                if (services.gen()
                                .checkSettings(pipeline.section(stage, JsonNode.class))
                                .rows()
                                .byTeacher()
                        > 0) {
                    return problemsOf(ModelRole.TEACHER, pipeline.models().teacher(), true, false);
                }
            }
            case TRAIN -> {
                return problemsOfArms(pipeline);
            }
            case EVALUATE -> services.eval().checkSettings(pipeline.section(stage, JsonNode.class));
            case SERVE -> {}
        }
        return List.of();
    }

    private List<FieldProblem> problemsOfArms(Pipeline pipeline) throws InterruptedException {
        List<Pipeline.Arm> arms = pipeline.arms();
        if (arms.isEmpty()
                || arms.size() > MOST_ARMS
                || !arms.stream().allMatch(arm -> arm.section().isObject())) {
            return List.of(new FieldProblem(
                    "train", "must be one training's settings, or a list of 1 to " + MOST_ARMS + " arms"));
        }
        List<FieldProblem> problems = new ArrayList<>();
        for (Pipeline.Arm arm : arms) {
            // Arms share most settings, and a fault of their machines is told once.
            refusalsOf(arm.key(), () -> problemsOf(arm, pipeline)).stream()
                    .filter(found ->
                            problems.stream().noneMatch(told -> told.message().equals(found.message())))
                    .toList()
                    .forEach(problems::add);
        }
        return problems;
    }

    private List<FieldProblem> problemsOf(Pipeline.Arm arm, Pipeline pipeline) throws InterruptedException {
        TrainingSettings settings = services.train().checkSettings(arm.section());
        services.train().checkMachines(settings);
        if (settings.preference() != null && pipeline.stages().contains(Stage.GENERATE) && makesNoPairs(pipeline)) {
            return List.of(
                    new FieldProblem(arm.key() + ".preference", "needs pairs: set generate.pairs, such as to 500"));
        }
        ModelChoice student = pipeline.models().student();
        if (student == null || !pipeline.stages().contains(Stage.EVALUATE)) {
            return List.of();
        }
        boolean byOthers = isServedByOthers(pipeline);
        if (settings.method() == TrainingSettings.Method.FULL) {
            return byOthers ? List.of(new FieldProblem(arm.key() + ".method", NEEDS_OWN_SERVER)) : List.of();
        }
        return !byOthers
                        && student.engineOrDefault() == EngineKind.VLLM
                        && settings.lora().rank() > LocalEngine.LARGEST_RANK
                ? List.of(new FieldProblem(
                        arm.key() + ".lora.rank",
                        "must be at most " + LocalEngine.LARGEST_RANK + " for vLLM to serve it"))
                : List.of();
    }

    /** Feedback gives pairs too, once there is some. */
    private static boolean makesNoPairs(Pipeline pipeline) {
        JsonNode generate = pipeline.section(Stage.GENERATE, JsonNode.class);
        return generate.path("pairs").asInt(0) == 0
                && pipeline.feedback() == null
                && generate.findValue("feedback") == null;
    }

    private boolean isServedByOthers(Pipeline pipeline) {
        ModelChoice student = pipeline.models().student();
        return student != null
                && !engines.outsideEndpoints(ModelRole.STUDENT, student).isEmpty();
    }

    private List<FieldProblem> problemsOf(
            ModelRole role, @Nullable ModelChoice choice, boolean isServed, boolean isTrained) {
        String key = "models." + role.label();
        if (choice == null) {
            return List.of(new FieldProblem(key, "must be given, since the chosen stages need it"));
        }
        return engines.preparations().obstacleTo(role, choice, isServed, isTrained).stream()
                .map(obstacle -> new FieldProblem(
                        obstacle.key().isEmpty() ? key : key + "." + obstacle.key(), obstacle.reason()))
                .toList();
    }

    /** A service's refusal becomes problems under this key. */
    private static List<FieldProblem> refusalsOf(String key, SectionCheck check) throws InterruptedException {
        try {
            return check.problems();
        } catch (CallRefused refusal) {
            Problem problem = refusal.problem();
            if (problem.status() >= 500) {
                throw Problems.of(
                        HttpStatus.SERVICE_UNAVAILABLE, "The pipeline cannot be checked: " + problem.detail());
            }
            if (problem.errors().isEmpty()) {
                return List.of(new FieldProblem(key, problem.detail()));
            }
            return problem.errors().stream()
                    .map(error -> new FieldProblem(path(key, error.field()), error.message()))
                    .toList();
        }
    }

    private static String path(String key, String field) {
        return field.equals("body") ? key : key + "." + field.replaceFirst("^settings\\.", "");
    }
}
