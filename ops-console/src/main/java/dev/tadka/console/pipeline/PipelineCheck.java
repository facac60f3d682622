package dev.tadka.console.pipeline;

import dev.tadka.console.stage.Answer;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.platform.web.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Has each service judge its own section, so that a slip in the last stage shows before the first has begun. */
@Component
public class PipelineCheck {

    private final StageServices services;

    PipelineCheck(StageServices services) {
        this.services = services;
    }

    /** Refuses the pipeline with a 400 that names each bad key by its path in the file. */
    public void require(Pipeline pipeline) throws InterruptedException {
        List<FieldProblem> problems = new ArrayList<>();
        problems.addAll(problemsIn(Stage.INGEST, pipeline.ingest()));
        problems.addAll(problemsIn(Stage.GENERATE, pipeline.generate()));
        problems.addAll(problemsIn(Stage.TRAIN, pipeline.train()));
        problems.addAll(problemsIn(Stage.EVALUATE, pipeline.evaluate()));
        if ("full".equals(pipeline.train().get("method"))) {
            problems.add(
                    new FieldProblem(
                            "train.method",
                            "must be lora, since a pipeline evaluates and serves adapters; start a full fine-tune with POST /trainings"));
        }
        if (!problems.isEmpty()) {
            throw Problems.badFields(problems);
        }
    }

    private List<FieldProblem> problemsIn(Stage stage, Map<String, Object> section) throws InterruptedException {
        Answer answer = services.call(stage, "POST", stage.route() + "/settings", section, null);
        if (answer.succeeded()) {
            return List.of();
        }
        if (answer.status() >= 500) {
            throw Problems.of(HttpStatus.SERVICE_UNAVAILABLE, "The pipeline cannot be checked: " + answer.detail());
        }
        if (answer.body().path("errors").isEmpty()) {
            return List.of(new FieldProblem(stage.label(), answer.detail()));
        }
        return answer.body()
                .path("errors")
                .valueStream()
                .map(error -> new FieldProblem(
                        path(stage, error.path("field").asString()),
                        error.path("message").asString()))
                .toList();
    }

    private static String path(Stage stage, String field) {
        return field.equals("body") ? stage.label() : stage.label() + "." + field.replaceFirst("^settings\\.", "");
    }
}
