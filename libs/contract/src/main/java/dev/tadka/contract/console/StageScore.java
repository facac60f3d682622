package dev.tadka.contract.console;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.StageResult;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.StorageNeed;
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
 * @param flipsAt where storage would take over, in words
 * @param takesOverBytesPerSecond the predicted storage speed at which it would take twice as long
 * @param folderBytesPerSecond what its folder delivered when it ended
 * @param measuredIn of a reused stage, the run that did the work. The figures are that run's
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
        @Nullable String flipsAt,
        @Nullable Double takesOverBytesPerSecond,
        @Nullable Double folderBytesPerSecond,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Maker measuredIn) {

    public record Maker(RunId runId, long number) {}

    public StageScore {
        if (flipsAt == null) {
            takesOverBytesPerSecond = StorageNeed.of(phases, seconds)
                    .map(StorageNeed::takesOverBytesPerSecond)
                    .orElse(null);
            flipsAt = flipText(phases, takesOverBytesPerSecond, folderBytesPerSecond);
        }
    }

    public static StageScore of(
            Stage stage, @Nullable String arm, StageResult result, Duration time, List<PhaseProfile> phases) {

        return new StageScore(
                        stage,
                        arm,
                        result.id().toString(),
                        result.reused(),
                        result.headline(),
                        0,
                        null,
                        null,
                        null,
                        null,
                        Bottleneck.INCONCLUSIVE,
                        "",
                        StoredJson.MAPPER.valueToTree(result),
                        List.of(),
                        null,
                        null,
                        null,
                        null,
                        null)
                .measuredAs(time.toMillis() / 1000.0, phases, null, null);
    }

    public StageScore beside(@Nullable Double folderRate) {
        return measuredAs(seconds, phases, folderRate, measuredIn);
    }

    public StageScore withPhase(PhaseProfile phase) {
        return measuredAs(
                seconds + phase.seconds(),
                Stream.concat(Stream.of(phase), phases.stream()).toList(),
                folderBytesPerSecond,
                measuredIn);
    }

    public StageScore withoutPhase(PhaseProfile phase) {
        return measuredAs(
                Math.max(0, seconds - phase.seconds()),
                phases.stream().filter(other -> !other.equals(phase)).toList(),
                folderBytesPerSecond,
                measuredIn);
    }

    /** This row with the measurements of the run that did its work. */
    public StageScore measuredBy(StageScore earlier, Maker maker) {
        return measuredAs(
                earlier.seconds,
                earlier.phases,
                earlier.folderBytesPerSecond,
                requireNonNullElse(earlier.measuredIn, maker));
    }

    private StageScore measuredAs(
            double time, List<PhaseProfile> all, @Nullable Double folderRate, @Nullable Maker maker) {
        Optional<PhaseProfile> longest = all.stream().max(Comparator.comparingDouble(PhaseProfile::seconds));
        // Where most of the work was not seen, the counters of the rest would pass for the whole.
        List<PhaseProfile> seen =
                longest.filter(phase -> phase.cpuSeconds() != null).isPresent() ? all : List.of();
        return new StageScore(
                stage,
                arm,
                artifactId,
                reused || maker != null,
                headline,
                Figure.rounded(time),
                known(seen, PhaseProfile::cpuSeconds)
                        .reduce(Double::sum)
                        .map(Figure::rounded)
                        .orElse(null),
                known(seen, PhaseProfile::readBytes).reduce(Long::sum).orElse(null),
                known(seen, PhaseProfile::writtenBytes).reduce(Long::sum).orElse(null),
                known(seen, PhaseProfile::peakMemoryBytes).reduce(Long::max).orElse(null),
                longest.map(PhaseProfile::bottleneck).orElse(Bottleneck.INCONCLUSIVE),
                longest.map(PhaseProfile::advice).orElse("No work was done, so none was measured."),
                result,
                List.copyOf(all),
                known(seen, phase -> phase.storageShare() == null ? null : phase.storageShare() * phase.seconds())
                        .reduce(Double::sum)
                        .map(waited -> Figure.rounded(Math.min(1, waited / Math.max(0.001, time))))
                        .orElse(null),
                null,
                null,
                folderRate,
                maker);
    }

    private static String flipText(List<PhaseProfile> phases, @Nullable Double need, @Nullable Double folderRate) {
        if (need == null) {
            boolean unseen = phases.stream()
                    .max(Comparator.comparingDouble(PhaseProfile::seconds))
                    .filter(phase -> phase.readBytes() != null)
                    .isEmpty();
            return unseen ? "its storage was not seen" : "too small to project from";
        }
        String flips = "flips below " + Figure.rateText(need);
        if (folderRate == null) {
            return flips;
        }
        double times = folderRate / need;
        return flips
                + String.format(
                        Locale.ROOT, times < 10 ? "; you have %.1f times that" : "; you have %,.0f times that", times);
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
        return Figure.secondsText(seconds);
    }

    public String verdictText() {
        if (measuredIn != null) {
            return bottleneck + " (run " + measuredIn.number() + ")";
        }
        return reused ? "(reused)" : bottleneck.toString();
    }

    public String storageShareText() {
        return storageShare == null ? "-" : Math.round(100 * storageShare) + "%";
    }

    private static <T> Stream<T> known(List<PhaseProfile> phases, Function<PhaseProfile, @Nullable T> counter) {
        return phases.stream().flatMap(phase -> Stream.ofNullable(counter.apply(phase)));
    }
}
