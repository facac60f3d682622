package dev.tadka.console.pages;

import dev.tadka.console.pages.Chart.Band;
import dev.tadka.console.pages.Chart.Sample;
import dev.tadka.console.pages.Chart.Series;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.PhaseProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A stage's phases on one time axis. Phases that overlap ran in different processes, so their use adds up. */
final class StageCharts {
    private static final int SLICES = 125;

    private final List<PhaseProfile> phases;
    private final long startMillis;
    private final double seconds;

    private StageCharts(List<PhaseProfile> phases) {
        this.phases = phases;
        this.startMillis =
                moments(phases).mapToLong(Moment::startEpochMillis).min().orElse(0);
        this.seconds = moments(phases)
                .mapToDouble(moment -> begin(moment) + moment.seconds())
                .max()
                .orElse(0);
    }

    static List<Chart> of(List<PhaseProfile> phases) {
        StageCharts charts = new StageCharts(phases);
        return charts.seconds == 0 ? List.of() : List.of(charts.processors(), charts.storage());
    }

    private Chart processors() {
        int cores = phases.stream()
                .mapToInt(phase -> phase.timeline().cores())
                .max()
                .orElse(0);
        List<Series> series = new ArrayList<>(List.of(
                limit("cores available", cores),
                new Series(
                        "all cores", "first", samples(Moment::coresBusy, (one, other) -> Math.min(cores, one + other))),
                new Series("busiest thread", "second", samples(Moment::busiestThread, Math::max))));
        if (moments(phases).anyMatch(moment -> moment.gpuBusy() != null)) {
            series.add(new Series(
                    "GPU busy (1 = always)",
                    "third",
                    samples(moment -> Objects.requireNonNullElse(moment.gpuBusy(), 0.0), Math::max)));
        }
        return chart("Busiest thread against all cores", "cores", series);
    }

    private Chart storage() {
        List<Series> series = new ArrayList<>(List.of(
                new Series("read", "first", samples(Moment::readBytesPerSecond, Double::sum)),
                new Series("written", "second", samples(Moment::writtenBytesPerSecond, Double::sum))));
        phases.stream()
                .flatMap(phase -> Stream.ofNullable(phase.timeline().storageCeilingBytesPerSecond()))
                .min(Double::compare)
                .ifPresent(ceiling -> series.add(limit("calibrated ceiling", ceiling)));
        return chart("Storage throughput", "B/s", series);
    }

    private Chart chart(String title, String unit, List<Series> series) {
        List<Band> stalls = moments(phases.stream()
                        .filter(phase -> phase.name().equals("save"))
                        .toList())
                .map(moment -> new Band(begin(moment), moment.seconds()))
                .toList();
        return Chart.of(
                title,
                value -> Figure.measured("", value, unit).text(),
                seconds,
                at -> Figure.measured("", at, "s").text(),
                series,
                stalls);
    }

    private Series limit(String name, double value) {
        return new Series(name, "limit", List.of(new Sample(0, value), new Sample(seconds, value)));
    }

    private List<Sample> samples(ToDoubleFunction<Moment> rate, DoubleBinaryOperator together) {
        double width = seconds / SLICES;
        return IntStream.range(0, SLICES)
                .mapToObj(slice -> new Sample(
                        (slice + 0.5) * width,
                        phases.stream()
                                .mapToDouble(phase -> phase.timeline().moments().stream()
                                        .mapToDouble(moment -> rate.applyAsDouble(moment)
                                                * overlap(moment, slice * width, width)
                                                / width)
                                        .sum())
                                .reduce(0, together)))
                .toList();
    }

    private double overlap(Moment moment, double from, double width) {
        return Math.max(0, Math.min(begin(moment) + moment.seconds(), from + width) - Math.max(begin(moment), from));
    }

    private double begin(Moment moment) {
        return (moment.startEpochMillis() - startMillis) / 1000.0;
    }

    private static Stream<Moment> moments(List<PhaseProfile> phases) {
        return phases.stream().flatMap(phase -> phase.timeline().moments().stream());
    }
}
