package dev.tadka.console.pipeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.console.RehearsalChoice;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.inference.ModelRole;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One run's settings. Each stage's section belongs to that stage's service, which says what is valid in it and what
 * the defaults are. The sections and models of stages that are not run may be left out.
 *
 * @param from what to start from, instead of the sources
 * @param until the last stage to run
 * @param feedback what the household thought of its answers, for the dataset
 * @param train one training, or a list of arms
 * @param flip whether to end with the experiments
 * @param flipOf the run whose experiments are all that this one does
 */
public record Pipeline(
        @NotBlank @Size(max = 100) String name,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable StartingPoint from,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Stage until,
        @Valid Models models,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(implementation = CorpusRequest.class) @Nullable
        Map<String, Object> ingest,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Pattern(regexp = "latest|[0-9a-f]{64}", message = "must be latest or the id of a feedback export")
        @Nullable
        String feedback,

        @Schema(implementation = DatasetSettings.class) Map<String, Object> generate,

        @Schema(implementation = TrainingSettings.class, description = "Or a list of these, one for each arm")
        JsonNode train,

        @Schema(implementation = EvaluationSettings.class) Map<String, Object> evaluate,
        @Valid Promotion serve,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RehearsalChoice rehearse,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean flip,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(accessMode = Schema.AccessMode.READ_ONLY) @Nullable
        UUID flipOf) {

    public Pipeline {
        models = requireNonNullElse(models, new Models(null, null, null));
        generate = requireNonNullElse(generate, Map.of());
        train = train == null || train.isNull() ? StoredJson.MAPPER.createObjectNode() : train;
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
            case TRAIN -> throw new IllegalArgumentException("Each arm has a section of its own");
            case EVALUATE -> evaluate;
            case SERVE -> serve;
        };
        return StoredJson.MAPPER.convertValue(written, settings);
    }

    public Pipeline startingFrom(StartingPoint start, @Nullable ModelChoice student) {
        Models chosen = new Models(models.teacher(), student, models.judge());
        return new Pipeline(
                name, start, until, chosen, ingest, feedback, generate, train, evaluate, serve, rehearse, flip, flipOf);
    }

    public Pipeline training(JsonNode section) {
        return new Pipeline(
                name, from, until, models, ingest, feedback, generate, section, evaluate, serve, rehearse, flip,
                flipOf);
    }

    /** @param run null for a pipeline that does its stages itself */
    public Pipeline flipping(@Nullable UUID run) {
        return new Pipeline(
                name,
                from,
                until,
                models,
                ingest,
                feedback,
                generate,
                train,
                evaluate,
                serve,
                rehearse,
                run == null ? flip : Boolean.TRUE,
                run);
    }

    /** Its trainings, in order. A run that starts from a tuned model has that one. */
    public List<Arm> arms() {
        if (!train.isArray() || (from != null && from.firstStage() == Stage.EVALUATE)) {
            return List.of(new Arm(null, "train", train));
        }
        List<Arm> arms = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (JsonNode section : train) {
            String method = section.path("method").stringValue("lora");
            int number = counts.merge(method, 1, Integer::sum);
            String name = number == 1 ? method : method + "-" + number;
            arms.add(new Arm(train.size() == 1 ? null : name, "train[" + arms.size() + "]", section));
        }
        return arms;
    }

    /** The models that its stages have a server for, in the order in which they are needed. */
    public Map<ModelRole, ModelChoice> servedModels() {
        Map<ModelRole, ModelChoice> served = new EnumMap<>(ModelRole.class);
        if (stages().contains(Stage.GENERATE)
                && section(Stage.GENERATE, DatasetSettings.class).rows().byTeacher() > 0) {
            served.put(ModelRole.TEACHER, teacher());
        }
        if (stages().contains(Stage.EVALUATE)) {
            served.put(ModelRole.STUDENT, student());
            Optional.ofNullable(models.judge()).ifPresent(judge -> served.put(ModelRole.JUDGE, judge));
        }
        return served;
    }

    /**
     * @param name null where it is the only one
     * @param key its path in the file
     */
    public record Arm(@Nullable String name, String key, JsonNode section) {

        public TrainingSettings settings() {
            return StoredJson.MAPPER.treeToValue(section, TrainingSettings.class);
        }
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
