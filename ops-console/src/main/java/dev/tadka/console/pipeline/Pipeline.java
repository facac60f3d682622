package dev.tadka.console.pipeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.supervisor.ModelChoice;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run's settings. Each stage's section belongs to that stage's service, which says what is valid in it and what
 * the defaults are. The sections and models of stages that are not run may be left out.
 *
 * @param from what to start from, instead of the sources
 * @param until the last stage to run
 */
public record Pipeline(
        @NotBlank @Size(max = 100) String name,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StartingPoint from,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Stage until,
        @Valid Models models,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(implementation = CorpusRequest.class) @Nullable
        Map<String, Object> ingest,

        @Schema(implementation = DatasetSettings.class) Map<String, Object> generate,
        @Schema(implementation = TrainingSettings.class) Map<String, Object> train,
        @Schema(implementation = EvaluationSettings.class) Map<String, Object> evaluate,
        @Valid Promotion serve) {

    public Pipeline {
        models = requireNonNullElse(models, new Models(null, null, null));
        generate = requireNonNullElse(generate, Map.of());
        train = requireNonNullElse(train, Map.of());
        evaluate = requireNonNullElse(evaluate, Map.of());
        serve = requireNonNullElse(serve, new Promotion(null, null, null));
    }

    /** The stages that it runs, in order. */
    public List<Stage> stages() {
        Stage first = from == null ? Stage.INGEST : from.firstStage();
        Stage last = requireNonNullElse(until, Stage.SERVE);
        return Stream.of(Stage.values())
                .filter(stage -> stage.compareTo(first) >= 0 && stage.compareTo(last) <= 0)
                .toList();
    }

    /** The pipeline's check sees to it that a pipeline which needs a teacher has one. */
    public ModelChoice teacher() {
        return requireNonNull(models.teacher());
    }

    /** Likewise. */
    public ModelChoice student() {
        return requireNonNull(models.student());
    }

    /** A stage's section as the record that its service reads it into. */
    public <T> T section(Stage stage, Class<T> settings) {
        Object written = switch (stage) {
            case INGEST -> requireNonNullElse(ingest, Map.of());
            case GENERATE -> generate;
            case TRAIN -> train;
            case EVALUATE -> evaluate;
            case SERVE -> serve;
        };
        return StoredJson.MAPPER.convertValue(written, settings);
    }

    public Pipeline startingFrom(StartingPoint start, @Nullable ModelChoice student) {
        Models chosen = new Models(models.teacher(), student, models.judge());
        return new Pipeline(name, start, until, chosen, ingest, generate, train, evaluate, serve);
    }

    public record Models(
            @Nullable @Valid ModelChoice teacher,
            @Nullable @Valid ModelChoice student,
            @Nullable @Valid ModelChoice judge) {}

    /**
     * What becomes of the run's adapter.
     *
     * @param override the reason, kept on record, for routing {@code tuned} to an adapter that did not pass its gate
     * @param onlyWhereEmpty leaves in service whatever is there
     * @param sample a request to put to the adapter before the run ends, while its student is still loaded
     */
    public record Promotion(
            @Nullable @Size(min = 1, max = 500) String override,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean onlyWhereEmpty,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable @Size(min = 1, max = 500)
            String sample) {}
}
