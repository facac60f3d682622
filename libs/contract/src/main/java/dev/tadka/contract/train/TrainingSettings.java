package dev.tadka.contract.train;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.HostPatterns;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Every setting has a default. See docs/training.md for what each one does. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TrainingSettings(
        Method method,
        Device device,
        Precision precision,
        @Min(1) @Max(64) Integer ranks,
        @Min(1) @Max(10_000_000) @Nullable Integer steps,
        @Positive @DecimalMax("1000") @Nullable Double epochs,
        @Min(1) @Max(65_536) Integer batchSize,
        @Min(1) @Max(65_536) @Nullable Integer microBatchSize,
        @Positive @DecimalMax("1") Double learningRate,
        Schedule schedule,
        @DecimalMin("0") @DecimalMax("1") Double warmupFraction,
        @DecimalMin("0") @DecimalMax("1") Double weightDecay,
        @Positive @DecimalMax("1000000") Double maxGradientNorm,
        @Min(8) @Max(1_048_576) Integer maxTokens,
        @Min(1) @Max(1_000_000) Integer validationRows,
        Long seed,
        Boolean activationCheckpointing,
        @Min(0) @Max(64) Integer loaderWorkers,

        @Pattern(regexp = ABSOLUTE_PATH, message = NOT_ABSOLUTE) @Nullable
        String stagingFolder,

        @Valid Lora lora,
        @Valid Checkpoints checkpoints,
        @Valid Recovery recovery,
        @Valid @Nullable Tracking tracking,

        @Size(max = 64)
        List<@NotNull @Pattern(regexp = HostPatterns.HOST, message = HostPatterns.NOT_A_HOST) String> hosts,

        @Valid @Nullable Cluster kubernetes,

        @Pattern(regexp = HostPatterns.IMAGE, message = HostPatterns.NOT_AN_IMAGE) @Nullable
        String image,

        @Pattern(regexp = "[\\w/][^\\x00-\\x1F\\x7F]{0,1000}", message = "must be a program's name or absolute path")
        @Nullable
        String python,

        @Valid TrainingNetwork network,

        @Pattern(regexp = "[0-9a-f]{64}", message = "must be the id of an adapter or a tuned model") @Nullable
        String startFrom,

        @Valid @Nullable Preference preference) {

    static final String ABSOLUTE_PATH = "/[^\\x00-\\x1F\\x7F]{0,1000}";
    static final String NOT_ABSOLUTE = "must be an absolute path of up to 1,000 characters";

    public TrainingSettings {
        if (steps != null && epochs != null) {
            throw new IllegalArgumentException("takes steps or epochs, not both");
        }
        if (steps == null && epochs == null) {
            epochs = 2.0;
        }
        method = requireNonNullElse(method, Method.LORA);
        device = requireNonNullElse(device, Device.AUTO);
        precision = requireNonNullElse(precision, Precision.AUTO);
        ranks = requireNonNullElse(ranks, 1);
        batchSize = requireNonNullElse(batchSize, 8);
        learningRate = requireNonNullElse(learningRate, method == Method.LORA ? 2e-4 : 1e-5);
        schedule = requireNonNullElse(schedule, Schedule.COSINE);
        warmupFraction = requireNonNullElse(warmupFraction, 0.05);
        weightDecay = requireNonNullElse(weightDecay, 0.0);
        maxGradientNorm = requireNonNullElse(maxGradientNorm, 1.0);
        maxTokens = requireNonNullElse(maxTokens, 2048);
        validationRows = requireNonNullElse(validationRows, 64);
        seed = requireNonNullElse(seed, 0L);
        activationCheckpointing = requireNonNullElse(activationCheckpointing, false);
        loaderWorkers = requireNonNullElse(loaderWorkers, 0);
        lora = requireNonNullElseGet(lora, () -> defaultsOf(Lora.class));
        checkpoints = requireNonNullElseGet(checkpoints, () -> defaultsOf(Checkpoints.class));
        recovery = requireNonNullElseGet(recovery, () -> defaultsOf(Recovery.class));
        hosts = requireNonNullElse(hosts, List.of());
        preference = preference == null ? null : preference.pacedFor(method);
        network = requireNonNullElseGet(network, () -> defaultsOf(TrainingNetwork.class));
        requireOnePlace(hosts, kubernetes, image);
        if (Boolean.TRUE.equals(checkpoints.localTier()) && stagingFolder == null) {
            throw new IllegalArgumentException("needs a stagingFolder to go with checkpoints.localTier");
        }
    }

    /** How many machines train, each with {@link #ranks} ranks. */
    public int nodes() {
        return kubernetes != null ? kubernetes.nodes() : Math.max(1, hosts.size());
    }

    public boolean runsElsewhere() {
        return kubernetes != null || !hosts.isEmpty();
    }

    public static TrainingSettings defaults() {
        return defaultsOf(TrainingSettings.class);
    }

    /** The training that comes before its preference tuning. */
    public TrainingSettings supervised() {
        ObjectNode all = StoredJson.MAPPER.valueToTree(this);
        return StoredJson.MAPPER.treeToValue(all.without("preference"), TrainingSettings.class);
    }

    /** Its preference tuning of that tuned model, with the section's own length and pace in place of the others. */
    public TrainingSettings preferringFrom(String tunedId) {
        ObjectNode all = StoredJson.MAPPER.valueToTree(this);
        ObjectNode own = StoredJson.MAPPER.valueToTree(requireNonNull(preference));
        all.without(List.of("steps", "epochs"))
                .put("startFrom", tunedId)
                .setAll(own.retain("steps", "epochs", "batchSize", "learningRate"));
        // With dropout, the model would differ from its own start before it has learned anything.
        all.withObject("lora").put("dropout", 0.0);
        return StoredJson.MAPPER.treeToValue(all, TrainingSettings.class);
    }

    /**
     * The settings that decide what is learned. The others decide only how the work is done, so a run may change them
     * and still resume or be reused. A setting added later must stay out of this while it has its default.
     */
    public JsonNode thatShapeTheResult() {
        ObjectNode all = StoredJson.MAPPER.valueToTree(this);
        all.retain(
                "method",
                "device",
                "precision",
                "steps",
                "epochs",
                "batchSize",
                "learningRate",
                "schedule",
                "warmupFraction",
                "weightDecay",
                "maxGradientNorm",
                "maxTokens",
                "validationRows",
                "seed",
                "lora",
                "startFrom",
                "preference");
        return method == Method.LORA ? all : all.without("lora");
    }

    private static void requireOnePlace(List<String> hosts, @Nullable Cluster kubernetes, @Nullable String image) {
        if (kubernetes != null && !hosts.isEmpty()) {
            throw new IllegalArgumentException("takes hosts or kubernetes, not both");
        }
        if (kubernetes != null && image == null) {
            throw new IllegalArgumentException("needs an image to go with kubernetes");
        }
        if (image != null && kubernetes == null && hosts.isEmpty()) {
            throw new IllegalArgumentException("takes an image only with hosts or kubernetes");
        }
        if (hosts.stream().distinct().count() < hosts.size()) {
            throw new IllegalArgumentException("names one of its hosts twice; for two ranks on a host, set ranks");
        }
    }

    private static <T> T defaultsOf(Class<T> section) {
        return StoredJson.MAPPER.convertValue(Map.of(), section);
    }

    /**
     * Direct preference optimisation on the dataset's pairs.
     *
     * @param beta the larger, the nearer the model stays to its start
     * @param supervisedWeight of the chosen answers' cross-entropy, which keeps them from growing less likely too
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Preference(
            @Min(1) @Max(10_000_000) @Nullable Integer steps,
            @Positive @DecimalMax("1000") @Nullable Double epochs,
            @Min(1) @Max(65_536) Integer batchSize,
            @Positive @DecimalMax("1") @Nullable Double learningRate,
            @Positive @DecimalMax("100") Double beta,
            @DecimalMin("0") @DecimalMax("100") Double supervisedWeight) {
        public Preference {
            if (steps != null && epochs != null) {
                throw new IllegalArgumentException("takes steps or epochs, not both");
            }
            if (steps == null && epochs == null) {
                epochs = 1.0;
            }
            batchSize = requireNonNullElse(batchSize, 4);
            beta = requireNonNullElse(beta, 0.1);
            supervisedWeight = requireNonNullElse(supervisedWeight, 1.0);
        }

        private Preference pacedFor(Method method) {
            double rate = requireNonNullElse(learningRate, method == Method.LORA ? 5e-4 : 2e-6);
            return new Preference(steps, epochs, batchSize, rate, beta, supervisedWeight);
        }
    }

    public record Lora(
            @Min(1) @Max(512) Integer rank,
            @Min(1) @Max(4096) Integer alpha,
            @DecimalMin("0") @DecimalMax("0.9") Double dropout) {

        public Lora {
            rank = requireNonNullElse(rank, 16);
            alpha = requireNonNullElse(alpha, 2 * Math.clamp(rank, 1, 512));
            dropout = requireNonNullElse(dropout, 0.0);
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Checkpoints(
            @Min(1) Integer everySteps,
            @Min(1) @Max(1000) Integer keep,
            Boolean keepBest,
            Boolean asynchronous,
            @Nullable Boolean localTier,
            @Min(1) @Max(64) Integer writerThreads,

            @Pattern(regexp = ABSOLUTE_PATH, message = NOT_ABSOLUTE) @Nullable
            String folder) {

        public Checkpoints {
            everySteps = requireNonNullElse(everySteps, 100);
            keep = requireNonNullElse(keep, 2);
            keepBest = requireNonNullElse(keepBest, false);
            asynchronous = requireNonNullElse(asynchronous, true);
            writerThreads = requireNonNullElse(writerThreads, 2);
        }
    }

    public record Recovery(
            @Min(0) @Max(100) Integer restarts,
            @Min(5) @Max(3600) Integer stallSeconds) {

        public Recovery {
            restarts = requireNonNullElse(restarts, 3);
            stallSeconds = requireNonNullElse(stallSeconds, 600);
        }
    }

    public enum Method {
        @JsonProperty("lora")
        LORA,
        @JsonProperty("full")
        FULL;

        public ArtifactKind artifactKind() {
            return this == LORA ? ArtifactKind.ADAPTER : ArtifactKind.MODEL;
        }
    }

    public enum Device {
        @JsonProperty("auto")
        AUTO,
        @JsonProperty("cpu")
        CPU,
        @JsonProperty("cuda")
        CUDA
    }

    public enum Precision {
        @JsonProperty("auto")
        AUTO,
        @JsonProperty("fp32")
        FP32,
        @JsonProperty("bf16")
        BF16
    }

    public enum Schedule {
        @JsonProperty("cosine")
        COSINE,
        @JsonProperty("linear")
        LINEAR,
        @JsonProperty("constant")
        CONSTANT
    }
}
