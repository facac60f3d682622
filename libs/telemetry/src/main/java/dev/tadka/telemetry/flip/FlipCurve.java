package dev.tadka.telemetry.flip;

import dev.tadka.telemetry.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How long some work takes as its storage slows. A speed is null where the experiment cannot tell, and a note says why.
 *
 * @param points by falling bandwidth, and then by rising latency. The first is the view with no limit
 * @param noticeableBytesPerSecond at which the work takes 10% longer than with no limit
 * @param takesOverBytesPerSecond at which it takes twice as long as on the folder itself
 *
 * @param predictedBytesPerSecond the same, as the scorecard predicts it without an experiment
 * @param folderSeconds its median time on the folder itself, from a cold cache
 * @param viewCost the share that the view adds to that when it limits nothing
 */
public record FlipCurve(
        List<CurvePoint> points,
        @Nullable Double noticeableBytesPerSecond,
        @Nullable Double takesOverBytesPerSecond,
        @Nullable Double noticeableLatencySeconds,
        @Nullable Double takesOverLatencySeconds,
        @Nullable Double predictedBytesPerSecond,
        double folderSeconds,
        double folderSpreadSeconds,
        double viewCost,
        long readBytes,
        long writtenBytes,
        long requests,
        List<String> notes) {

    /**
     * @param bytesPerSecond null for no limit
     * @param seconds the median of its rounds
     * @param spreadSeconds the longest of them less the shortest
     */
    public record CurvePoint(
            @Nullable Double bytesPerSecond, double latencySeconds, double seconds, double spreadSeconds) {}

    public List<CurvePoint> byBandwidth() {
        return points.stream().filter(point -> point.latencySeconds() == 0).toList();
    }

    public List<CurvePoint> byLatency() {
        return points.stream().filter(point -> point.bytesPerSecond() == null).toList();
    }

    /** The result, in sentences. */
    public String summary() {
        List<String> sentences = new ArrayList<>(List.of(String.format(
                Locale.ROOT,
                "On the folder itself it takes %.2f s. It reads %s and writes %s, in %,d requests.",
                folderSeconds,
                Figure.bytesText((double) readBytes),
                Figure.bytesText((double) writtenBytes),
                requests)));
        sentence(noticeableBytesPerSecond, takesOverBytesPerSecond, rate -> "at " + Figure.rateText(rate))
                .ifPresent(sentences::add);
        sentence(
                        noticeableLatencySeconds,
                        takesOverLatencySeconds,
                        latency -> "at " + latencyText(latency) + " a request")
                .ifPresent(sentences::add);
        sentences.addAll(notes);
        return String.join(" ", sentences);
    }

    public static String latencyText(double seconds) {
        return Figure.measured("", seconds * 1e3, "ms").text();
    }

    private static Optional<String> sentence(
            @Nullable Double noticeable, @Nullable Double twice, Function<Double, String> text) {
        String parts = Stream.of(
                        Optional.ofNullable(noticeable).map(value -> "10% longer " + text.apply(value)),
                        Optional.ofNullable(twice).map(value -> "twice as long " + text.apply(value)))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", and "));
        return parts.isEmpty() ? Optional.empty() : Optional.of("It takes " + parts + ".");
    }
}
