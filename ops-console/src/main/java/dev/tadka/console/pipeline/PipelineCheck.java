package dev.tadka.console.pipeline;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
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
            try {
                problems.addAll(problemsIn(stage, pipeline));
            } catch (CallRefused refusal) {
                problems.addAll(named(stage, refusal.problem()));
            }
        }
        boolean evaluates = stages.contains(Stage.EVALUATE);
        if (evaluates || stages.contains(Stage.TRAIN)) {
            problems.addAll(problemsOf(ModelRole.STUDENT, pipeline.models().student(), evaluates));
        }
        if (evaluates && pipeline.models().judge() != null) {
            problems.addAll(problemsOf(ModelRole.JUDGE, pipeline.models().judge(), true));
        }
        if (!problems.isEmpty()) {
            throw Problems.badFields(problems);
        }
    }

    /** Each service judges its own section. */
    private List<FieldProblem> problemsIn(Stage stage, Pipeline pipeline) throws InterruptedException {
        JsonNode section = pipeline.section(stage, JsonNode.class);
        switch (stage) {
            case INGEST -> {
                if (pipeline.ingest() == null) {
                    return List.of(new FieldProblem("ingest", "must be given, unless from names what to start from"));
                }
                services.ingest().checkSettings(section);
            }
            case GENERATE -> {
                if (services.gen().checkSettings(section).rows().byTeacher() > 0) {
                    return problemsOf(ModelRole.TEACHER, pipeline.models().teacher(), true);
                }
            }
            case TRAIN -> {
                if (services.train().checkSettings(section).method() != TrainingSettings.Method.LORA) {
                    return List.of(new FieldProblem(
                            "train.method",
                            "must be lora, since a pipeline evaluates and serves adapters;"
                                    + " start a full fine-tune with POST /trainings"));
                }
            }
            case EVALUATE -> services.eval().checkSettings(section);
            case SERVE -> {}
        }
        return List.of();
    }

    private List<FieldProblem> problemsOf(ModelRole role, @Nullable ModelChoice choice, boolean isServed) {
        String key = "models." + role.label();
        if (choice == null) {
            return List.of(new FieldProblem(key, "must be given, since the chosen stages need it"));
        }
        return engines.obstacleTo(role, choice, isServed).stream()
                .map(obstacle -> new FieldProblem(key + ".model", obstacle))
                .toList();
    }

    private static List<FieldProblem> named(Stage stage, Problem problem) {
        if (problem.status() >= 500) {
            throw Problems.of(HttpStatus.SERVICE_UNAVAILABLE, "The pipeline cannot be checked: " + problem.detail());
        }
        if (problem.errors().isEmpty()) {
            return List.of(new FieldProblem(stage.label(), problem.detail()));
        }
        return problem.errors().stream()
                .map(error -> new FieldProblem(path(stage, error.field()), error.message()))
                .toList();
    }

    private static String path(Stage stage, String field) {
        return field.equals("body") ? stage.label() : stage.label() + "." + field.replaceFirst("^settings\\.", "");
    }
}
