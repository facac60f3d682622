package dev.tadka.cli.flip;

import dev.tadka.cli.report.Plot;
import dev.tadka.cli.report.PublishedPage;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.telemetry.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The experiments that tell storage's fault from another's, as sections of a page. */
record TrialSections(FlipReport report) {

    void addTo(PublishedPage page) {
        if (!report.loads().isEmpty()) {
            loads(page);
        }
        if (report.writers().size() > 1) {
            writers(page);
        }
        report.decoding().stream()
                .map(FlipReport.DecodingTrial::role)
                .distinct()
                .forEach(role -> decoding(page, role));
    }

    private void loads(PublishedPage page) {
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("Model", "Loader", "Cold", "Warm", "Storage's part of the cold load")));
        for (FlipReport.LoadTrial load : report.loads()) {
            Optional<Double> cold = Optional.ofNullable(load.coldSeconds());
            rows.add(List.of(
                    load.role(),
                    load.loader(),
                    cold.map(FlipPage::seconds).orElse("-"),
                    FlipPage.seconds(load.warmSeconds()),
                    cold.map(seconds -> percent(Math.max(0, 1 - load.warmSeconds() / seconds)))
                            .orElse("-")));
        }
        page.heading(2, "Cold against warm")
                .paragraph(
                        "Each time is one load, from the launch to the first token. A warm load reads from memory, so no storage can do better.")
                .table(rows);
    }

    private void writers(PublishedPage page) {
        double gain = report.writers().getLast().saveBytesPerSecond()
                / report.writers().getFirst().saveBytesPerSecond();
        String lesson = gain >= 1.25
                ? "so one writer does not fill this storage. Add writers before buying any."
                : report.writers().getFirst().onHosts()
                        ? "so the storage is at its ceiling."
                        : "so either the storage is at its ceiling, or the cores that both share are.";
        page.heading(2, "One writer against two")
                .paragraph(String.format(Locale.ROOT, "Two writers saved %.2f times as fast as one, %s", gain, lesson))
                .table(Stream.concat(
                                Stream.of(List.of("Writers", "Save", "Cold restore")),
                                report.writers().stream()
                                        .map(trial -> List.of(
                                                Integer.toString(trial.writers()),
                                                Figure.rateText(trial.saveBytesPerSecond()),
                                                Figure.rateText(trial.restoreBytesPerSecond()))))
                        .toList());
    }

    private void decoding(PublishedPage page, String role) {
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("Requests at once", "Tokens a second", "The memory wall", "Reached", "KV cache", "Limit")));
        SortedMap<Double, String> ticks = new TreeMap<>();
        List<Plot.Spot> measured = new ArrayList<>();
        List<Plot.Spot> wall = new ArrayList<>();
        for (FlipReport.DecodingTrial trial : report.decoding().stream()
                .filter(each -> each.role().equals(role))
                .toList()) {
            double place = measured.size();
            Optional<Double> most = Optional.ofNullable(trial.wallTokensPerSecond());
            ticks.put(place, Integer.toString(trial.requests()));
            measured.add(new Plot.Spot(place, trial.tokensPerSecond()));
            most.ifPresent(rate -> wall.add(new Plot.Spot(place, rate)));
            rows.add(List.of(
                    Integer.toString(trial.requests()),
                    number(trial.tokensPerSecond()),
                    most.map(TrialSections::number).orElse("-"),
                    most.map(rate -> percent(trial.tokensPerSecond() / rate)).orElse("-"),
                    Optional.ofNullable(trial.kvCacheShare())
                            .map(TrialSections::percent)
                            .orElse("-"),
                    trial.bottleneck().toString()));
        }
        page.heading(2, "The " + role + " against the memory wall")
                .paragraph(
                        "One pass reads all the weights and gives each request a token, so memory's rate sets a wall that rises with the requests."
                                + " Where the curve leaves it, something else is the limit. Storage plays no part in either.")
                .plots(List.of(new Plot(
                        "Tokens a second, by requests at once",
                        TrialSections::number,
                        ticks,
                        List.of(
                                new Plot.Line("measured", false, measured),
                                new Plot.Line("the memory wall", true, wall)))))
                .table(rows);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
