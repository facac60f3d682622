package dev.tadka.console.pipeline;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.engines.supervisor.ModelChoice;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run's settings. Each stage's section belongs to that stage's service, which says what is valid in it and what
 * the defaults are.
 */
public record Pipeline(
        @NotBlank @Size(max = 100) String name,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StartingPoint from,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Stage until,
        @NotNull @Valid Models models,
        @NotNull Map<String, Object> ingest,
        Map<String, Object> generate,
        Map<String, Object> train,
        Map<String, Object> evaluate,
        @Valid Promotion serve) {

    public Pipeline {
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

    public record Models(
            @NotNull @Valid ModelChoice teacher,
            @NotNull @Valid ModelChoice student,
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
