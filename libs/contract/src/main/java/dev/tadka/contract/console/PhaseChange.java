package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How one phase differs between two runs. It is judged by its rate, since more work takes longer and is no slower.
 *
 * @param unit {@code s} where the phase has no rate, and only its time can be compared
 * @param slowdown the time that the second takes for the same work, over the first's
 * @param why empty where the difference is too small to need one
 */
public record PhaseChange(String phase, double first, double second, String unit, double slowdown, String why) {

    private static final double WORTH_EXPLAINING = 1.15;
    private static final double SHORTEST_SECONDS = 0.5;
    private static final List<Signal> CAUSES = List.of(
            Signal.CPU_THROTTLED,
            Signal.OTHERS_BUSY,
            Signal.STOLEN,
            Signal.STORAGE_WAIT,
            Signal.DATA_WAIT,
            Signal.MEMORY_PRESSURE,
            Signal.GPU_BUSY,
            Signal.CORES_BUSY);

    /** Of the phases that both have, the one that lost most time first. */
    public static List<PhaseChange> between(List<PhaseProfile> first, List<PhaseProfile> second) {
        Map<PhaseChange, Double> lost = new LinkedHashMap<>();
        for (PhaseProfile later : second) {
            first.stream()
                    .filter(earlier -> earlier.name().equals(later.name()))
                    .filter(earlier -> earlier.seconds() > 0
                            && later.seconds() > 0
                            && Math.max(earlier.seconds(), later.seconds()) >= SHORTEST_SECONDS)
                    .findFirst()
                    .map(earlier -> of(earlier, later))
                    .ifPresent(change -> lost.put(change, later.seconds() * (1 - 1 / change.slowdown)));
        }
        return lost.entrySet().stream()
                .sorted(Map.Entry.<PhaseChange, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Such as {@code steps slowed from 109 to 21 tokens/s}. */
    @JsonProperty
    public String text() {
        String from = Figure.measured("", first, unit).text();
        String to = Figure.measured("", second, unit).text();
        if (why.isEmpty()) {
            return "%s is much the same: %s and %s.".formatted(phase, from, to);
        }
        return "%s %s from %s to %s. %s"
                .formatted(phase, unit.equals("s") ? "went" : slowdown > 1 ? "slowed" : "sped up", from, to, why);
    }

    private static PhaseChange of(PhaseProfile first, PhaseProfile second) {
        for (Signal rate : List.of(Signal.TRAINED_TOKENS, Signal.TOKENS)) {
            if (rate.in(first) > 0 && rate.in(second) > 0) {
                return of(first, second, rate.in(first), rate.in(second), "tokens/s");
            }
        }
        return byteRate(first) > 0 && byteRate(second) > 0
                ? of(first, second, byteRate(first), byteRate(second), "B/s")
                : of(first, second, first.seconds(), second.seconds(), "s");
    }

    private static double byteRate(PhaseProfile phase) {
        double ofASave = Signal.SAVE_BYTES.in(phase) / Signal.SAVE_SECONDS.in(phase);
        return Double.isFinite(ofASave) ? ofASave : Signal.STORAGE_BYTES.in(phase) / phase.seconds();
    }

    private static PhaseChange of(PhaseProfile first, PhaseProfile second, double one, double other, String unit) {
        double slowdown = unit.equals("s") ? other / one : one / other;
        String why = Math.max(slowdown, 1 / slowdown) < WORTH_EXPLAINING
                ? ""
                : slowdown > 1 ? why(second, first) : why(first, second);
        return new PhaseChange(
                first.name(), Figure.rounded(one), Figure.rounded(other), unit, Figure.rounded(slowdown), why);
    }

    private static String why(PhaseProfile slower, PhaseProfile faster) {
        if (slower.bottleneck() != faster.bottleneck()
                || slower.bottleneck() == Bottleneck.CONTENDED
                || slower.bottleneck() == Bottleneck.THROTTLED) {
            return "The slower one was %s, and the other %s. %s"
                    .formatted(slower.bottleneck(), faster.bottleneck(), slower.reason());
        }
        return CAUSES.stream()
                .filter(signal ->
                        Math.abs(signal.in(slower) - signal.in(faster)) >= 0.15 * Math.max(1, signal.in(faster)))
                .findFirst()
                .map(signal -> "The slower one had %s: %s, against %s."
                        .formatted(
                                signal.label(),
                                signal.figure(signal.in(slower)).text(),
                                signal.figure(signal.in(faster)).text()))
                .orElse("Both were " + slower.bottleneck()
                        + ", and no reading tells them apart: look at the settings and the engine's build.");
    }
}
