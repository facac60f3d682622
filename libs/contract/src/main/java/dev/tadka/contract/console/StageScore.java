package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.jobs.StageResult;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One row of a scorecard. CPU and I/O cover the stage's service, its children and its model server; they are null where
 * the machine does not supply them. The verdict is that of the longest phase.
 *
 * @param arm where a pipeline trains several, each has a row for its training and one for its evaluation
 * @param artifactId what the stage made or, for serving, the adapter that it was given
 * @param peakMemoryBytes the highest resident memory of any one phase
 * @param storageShare the part of its time, from 0 to 1, that went to waiting for storage
 * @param flipsAt where storage would take over. It is projected when the scorecard is read, and not stored
 */
public record StageScore(
        Stage stage,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String arm,
        String artifactId,
        boolean reused,
        String headline,
        double seconds,
        @Nullable Double cpuSeconds,
        @Nullable Long readBytes,
        @Nullable Long writtenBytes,
        @Nullable Long peakMemoryBytes,
        Bottleneck bottleneck,
        String advice,
        JsonNode result,
        List<PhaseProfile> phases,
        @Nullable Double storageShare,
        @Nullable String flipsAt) {

    public static StageScore of(
            Stage stage, @Nullable String arm, StageResult result, Duration time, List<PhaseProfile> phases) {
        Optional<PhaseProfile> longest = phases.stream().max(Comparator.comparingDouble(PhaseProfile::seconds));
        return new StageScore(
                stage,
                arm,
                result.id().toString(),
                result.reused(),
                result.headline(),
                time.toMillis() / 1000.0,
                known(phases, PhaseProfile::cpuSeconds)
                        .reduce(Double::sum)
                        .map(sum -> Math.round(sum * 1000) / 1000.0)
                        .orElse(null),
                known(phases, PhaseProfile::readBytes).reduce(Long::sum).orElse(null),
                known(phases, PhaseProfile::writtenBytes).reduce(Long::sum).orElse(null),
                known(phases, PhaseProfile::peakMemoryBytes).reduce(Long::max).orElse(null),
                longest.map(PhaseProfile::bottleneck).orElse(Bottleneck.INCONCLUSIVE),
                longest.map(PhaseProfile::advice).orElse("No work was done, so none was measured."),
                StoredJson.MAPPER.valueToTree(result),
                List.copyOf(phases),
                known(phases, phase -> phase.storageShare() == null ? null : phase.storageShare() * phase.seconds())
                        .reduce(Double::sum)
                        .map(waited -> Figure.rounded(Math.min(1, 1000 * waited / Math.max(1, time.toMillis()))))
                        .orElse(null),
                null);
    }

    public StageScore flippingAt(@Nullable String where) {
        return new StageScore(
                stage,
                arm,
                artifactId,
                reused,
                headline,
                seconds,
                cpuSeconds,
                readBytes,
                writtenBytes,
                peakMemoryBytes,
                bottleneck,
                advice,
                result,
                phases,
                storageShare,
                where);
    }

    /** The stage's result as the record that its service wrote it from. */
    public <T> T resultAs(Class<T> type) {
        return StoredJson.MAPPER.treeToValue(result, type);
    }

    public Optional<PhaseProfile> phase(String name) {
        return phases.stream().filter(phase -> phase.name().equals(name)).findFirst();
    }

    /** Such as {@code train (full)}. */
    public String title() {
        return title(stage, arm);
    }

    public static String title(Stage stage, @Nullable String arm) {
        return stage.label() + (arm == null ? "" : " (" + arm + ")");
    }

    /** Tells the row from the others of its run. */
    public String key() {
        return key(stage, arm);
    }

    public static String key(Stage stage, @Nullable String arm) {
        return stage.label() + (arm == null ? "" : "-" + arm);
    }

    public String timeText() {
        long whole = Math.round(seconds);
        return whole < 60
                ? String.format(Locale.ROOT, "%.1f s", seconds)
                : String.format(Locale.ROOT, "%d min %02d s", whole / 60, whole % 60);
    }

    public String verdictText() {
        return reused ? "(reused)" : bottleneck.toString();
    }

    public String storageShareText() {
        return storageShare == null ? "-" : Math.round(100 * storageShare) + "%";
    }

    private static <T> Stream<T> known(List<PhaseProfile> phases, Function<PhaseProfile, @Nullable T> counter) {
        return phases.stream().flatMap(phase -> Stream.ofNullable(counter.apply(phase)));
    }
}
