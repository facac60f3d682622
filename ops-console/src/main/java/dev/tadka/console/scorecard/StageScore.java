package dev.tadka.console.scorecard;

import dev.tadka.console.stage.Stage;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One row of a scorecard. CPU and I/O cover the stage's service, its children and its model server; they are null where
 * the machine does not supply them. The verdict is that of the longest phase.
 *
 * @param artifactId what the stage made or, for serving, the adapter that it was given
 * @param peakMemoryBytes the highest resident memory of any one phase
 */
public record StageScore(
        Stage stage,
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
        List<PhaseProfile> phases) {

    public static StageScore of(Stage stage, JsonNode result, Duration time, List<PhaseProfile> phases) {
        Optional<PhaseProfile> longest = phases.stream().max(Comparator.comparingDouble(PhaseProfile::seconds));
        return new StageScore(
                stage,
                result.path("id").asString(),
                result.path("reused").asBoolean(false),
                result.path("headline").asString(""),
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
                result,
                List.copyOf(phases));
    }

    private static <T> Stream<T> known(List<PhaseProfile> phases, Function<PhaseProfile, @Nullable T> counter) {
        return phases.stream().flatMap(phase -> Stream.ofNullable(counter.apply(phase)));
    }
}
