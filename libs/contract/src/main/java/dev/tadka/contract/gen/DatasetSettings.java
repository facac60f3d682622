package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Size;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline's generation section, with every default filled in.
 *
 * @param mix the weight of each task; when it is given, a task that it leaves out gets no rows
 * @param grounded whether the student is shown a similar recipe of the training split beside each request
 * @param tailored whether a recipe is named for its request, and lists the foods asked for first
 * @param pairs how many preference pairs to make by rule
 * @param concurrency requests in flight at each endpoint
 * @param retries how many more times a rejected row is asked for
 * @param timeoutSeconds how long an endpoint may stay silent before it is set aside
 */
public record DatasetSettings(
        Long seed,
        @Valid RowCounts rows,
        Map<Task, Double> mix,
        Boolean grounded,
        Boolean tailored,
        @Min(0) @Max(100_000) Integer pairs,
        @Min(1) @Max(1024) Integer concurrency,
        @DecimalMin("0") @DecimalMax("2") Double temperature,
        @Min(0) @Max(20) Integer retries,
        @Min(1) @Max(86_400) Integer timeoutSeconds,
        @Valid TokenLimits maxTokens,
        @Valid SplitShares split,
        @Size(max = 100) List<@Valid ImportSource> imports,
        DatasetTemplates templates) {
    private static final int HEAVIEST = 1_000_000;

    public DatasetSettings(
            @Nullable Long seed,
            @Nullable RowCounts rows,
            @Nullable Map<Task, Double> mix,
            @Nullable Boolean grounded,
            @Nullable Boolean tailored,
            @Nullable Integer pairs,
            @Nullable Integer concurrency,
            @Nullable Double temperature,
            @Nullable Integer retries,
            @Nullable Integer timeoutSeconds,
            @Nullable TokenLimits maxTokens,
            @Nullable SplitShares split,
            @Nullable List<ImportSource> imports,
            @Nullable DatasetTemplates templates) {
        this.seed = requireNonNullElse(seed, 1L);
        this.rows = requireNonNullElse(rows, RowCounts.DEFAULT);
        this.mix = weights(mix);
        this.grounded = requireNonNullElse(grounded, false);
        this.tailored = requireNonNullElse(tailored, false);
        this.pairs = requireNonNullElse(pairs, 0);
        this.concurrency = requireNonNullElse(concurrency, 32);
        this.temperature = requireNonNullElse(temperature, 0.7);
        this.retries = requireNonNullElse(retries, 2);
        this.timeoutSeconds = requireNonNullElse(timeoutSeconds, 600);
        this.maxTokens = requireNonNullElseGet(maxTokens, () -> new TokenLimits(null, null, null));
        this.split = requireNonNullElseGet(split, () -> new SplitShares(null, null));
        this.imports = imports == null
                ? List.of()
                : imports.stream().map(each -> requireNonNull(each, "imports")).toList();
        this.templates = requireNonNullElseGet(templates, () -> new DatasetTemplates(null, null, null, null, null));
        requireSomethingToPlan(this.rows, this.mix, this.imports);
    }

    public static DatasetSettings defaults() {
        return new DatasetSettings(null, null, null, null, null, null, null, null, null, null, null, null, null, null);
    }

    /** A few rows of each kind, each asked for once, and nothing imported. */
    public DatasetSettings forPreview(int rowsOfEachKind) {
        RowCounts few = rows.eachAtMost(rowsOfEachKind);
        return new DatasetSettings(
                seed,
                few,
                mix,
                grounded,
                tailored,
                0,
                concurrency,
                temperature,
                0,
                timeoutSeconds,
                maxTokens,
                split,
                null,
                templates);
    }

    public DatasetSettings alsoImporting(ImportSource source) {
        List<ImportSource> all =
                Stream.concat(imports.stream(), Stream.of(source)).distinct().toList();
        return new DatasetSettings(
                seed,
                rows,
                mix,
                grounded,
                tailored,
                pairs,
                concurrency,
                temperature,
                retries,
                timeoutSeconds,
                maxTokens,
                split,
                all,
                templates);
    }

    private static Map<Task, Double> weights(@Nullable Map<Task, Double> given) {
        var weights = new EnumMap<Task, Double>(Task.class);
        for (Task task : Task.values()) {
            double weight = given == null ? task.defaultWeight() : requireNonNullElse(given.get(task), 0.0);
            if (!(weight >= 0 && weight <= HEAVIEST)) {
                throw new IllegalArgumentException("mix.%s must lie between 0 and %d".formatted(task, HEAVIEST));
            }
            weights.put(task, weight);
        }
        return Collections.unmodifiableMap(weights);
    }

    private static void requireSomethingToPlan(RowCounts rows, Map<Task, Double> mix, List<ImportSource> imports) {
        if (rows.total() == 0 && imports.isEmpty()) {
            throw new IllegalArgumentException("rows asks for no row, and there are no imports");
        }
        if (rows.drawn() > RowCounts.MOST) {
            throw new IllegalArgumentException("rows must add up to at most " + RowCounts.MOST);
        }
        for (RowKind kind : RowKind.values()) {
            if (rows.of(kind) > 0 && kind.tasks().stream().allMatch(task -> mix.getOrDefault(task, 0.0) == 0)) {
                throw new IllegalArgumentException(
                        "mix must give a weight to one of %s, which rows.%s is made of".formatted(kind.tasks(), kind));
            }
        }
    }
}
