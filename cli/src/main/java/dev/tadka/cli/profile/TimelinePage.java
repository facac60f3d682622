package dev.tadka.cli.profile;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.report.PhaseTables;
import dev.tadka.cli.report.Plot;
import dev.tadka.cli.report.PublishedPage;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.PhaseProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A command's phases over time, as one page. */
final class TimelinePage {

    private TimelinePage() {}

    static PublishedPage of(String command, List<PhaseProfile> phases) {
        PublishedPage page = new PublishedPage(command);
        List<Moment> moments = phases.stream()
                .flatMap(phase -> phase.timeline().moments().stream())
                .toList();
        List<List<String>> rows = new ArrayList<>(List.of(List.of("From", "Phase", "Time", "Bottleneck", "Why")));
        SortedMap<Double, String> ticks = new TreeMap<>();
        double seconds = 0;
        for (PhaseProfile phase : phases) {
            ticks.put(seconds, Figure.secondsText(seconds));
            rows.add(List.of(
                    Figure.secondsText(seconds),
                    phase.name(),
                    Figure.secondsText(phase.seconds()),
                    phase.bottleneck().toString(),
                    phase.reason()));
            seconds += phase.seconds();
        }
        ticks.put(seconds, Figure.secondsText(seconds));
        page.table(rows)
                .plots(List.of(
                        new Plot(
                                "Cores",
                                cores -> String.format(Locale.ROOT, "%.1f", cores),
                                ticks,
                                List.of(
                                        line("all threads", moments, Moment::coresBusy),
                                        line("the busiest", moments, Moment::busiestThread))),
                        new Plot(
                                "Drives",
                                Figure::rateText,
                                ticks,
                                List.of(
                                        line("read", moments, Moment::readBytesPerSecond),
                                        line("written", moments, Moment::writtenBytesPerSecond))),
                        new Plot(
                                "Share of the time",
                                share -> Math.round(100 * share) + "%",
                                ticks,
                                Stream.of(
                                                line("waiting for storage", moments, Moment::storageWait),
                                                line(
                                                        "GPU busy",
                                                        moments.stream()
                                                                .filter(moment -> moment.gpuBusy() != null)
                                                                .toList(),
                                                        moment -> requireNonNull(moment.gpuBusy())))
                                        .filter(line -> !line.spots().isEmpty())
                                        .toList())));
        for (PhaseProfile phase : phases) {
            page.heading(2, phase.name() + ": " + phase.bottleneck())
                    .paragraph(phase.reason() + " " + phase.advice())
                    .drawer("Evidence, and what was ruled out", () -> {
                        PhaseTables.exclusions(phase).forEach(page::paragraph);
                        page.table(PhaseTables.evidence(phase));
                    });
        }
        return page;
    }

    /** In steps, since each value is the mean of its moment. */
    private static Plot.Line line(String name, List<Moment> moments, ToDoubleFunction<Moment> value) {
        List<Plot.Spot> spots = new ArrayList<>();
        double at = 0;
        for (Moment moment : moments) {
            spots.add(new Plot.Spot(at, value.applyAsDouble(moment)));
            at += moment.seconds();
            spots.add(new Plot.Spot(at, value.applyAsDouble(moment)));
        }
        return new Plot.Line(name, false, spots);
    }
}
