package dev.tadka.cli.flip;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.report.PhaseTables;
import dev.tadka.cli.report.Plot;
import dev.tadka.cli.report.PublishedPage;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.FlipCurve;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run's measurements and experiments, as a page to publish. */
record FlipPage(Scorecard scorecard, FlipReport report) {

    private static final List<String> SIX_ROWS =
            List.of("Ingest", "Generate", "LoRA", "Full fine-tune", "Evaluate", "Serve");

    PublishedPage document() {
        PublishedPage page = new PublishedPage("Where storage takes over: " + scorecard.name())
                .paragraph(
                        "What each stage of one run cost, and how slow its storage could be before that mattered. Storage takes over at the speed"
                                + " at which the work takes twice as long. That is predicted for each whole stage from what it moved, and measured for a"
                                + " short piece of it, on a slowed view of its folder and from a cold cache.");
        scorecard.stages().forEach(row -> stage(page, row));
        page.heading(2, "The stages side by side").table(sixRows());
        new TrialSections(report).addTo(page);
        page.heading(2, "The curves");
        for (FlipReport.StageFlip flip : report.stages()) {
            FlipCurve curve = flip.curve();
            page.heading(3, flip.row() + ": " + flip.piece())
                    .plots(List.of(
                            plot("By bandwidth", curve, curve.byBandwidth(), FlipPage::rate),
                            plot("By latency", curve, curve.byLatency(), FlipPage::latency)))
                    .table(points(curve));
        }
        if (!report.notes().isEmpty()) {
            page.heading(2, "Limits of these experiments");
            report.notes().forEach(page::paragraph);
        }
        return page;
    }

    static List<List<String>> points(FlipCurve curve) {
        Stream<List<String>> first = Stream.of(
                List.of("Bandwidth", "Latency", "Time", "Spread", "Against the folder"),
                List.of(
                        "the folder itself",
                        "-",
                        seconds(curve.folderSeconds()),
                        seconds(curve.folderSpreadSeconds()),
                        "-"));
        return Stream.concat(
                        first,
                        curve.points().stream()
                                .map(point -> List.of(
                                        rate(point),
                                        latency(point),
                                        seconds(point.seconds()),
                                        seconds(point.spreadSeconds()),
                                        String.format(
                                                Locale.ROOT,
                                                "%+.0f%%",
                                                100 * (point.seconds() / curve.folderSeconds() - 1)))))
                .toList();
    }

    private void stage(PublishedPage page, StageScore row) {
        page.heading(2, title(row))
                .paragraph("%s It took %s. %s".formatted(row.headline(), row.timeText(), limit(row)))
                .paragraph(Optional.ofNullable(row.takesOverBytesPerSecond())
                                .map(_ -> "As a whole, the stage " + row.flipsAt() + ".")
                                .orElse("No speed is predicted for the whole stage: " + row.flipsAt() + ".")
                        + flipOf(row)
                                .map(flip -> " The piece that was slowed is " + flip.piece() + ". "
                                        + flip.curve().summary())
                                .orElse(""))
                .flow(flow(row))
                .drawer(
                        "The figures, for engineers",
                        () -> row.phases().forEach(phase -> {
                            page.paragraph("%s, %s: %s. %s %s"
                                    .formatted(
                                            phase.name(),
                                            Figure.secondsText(phase.seconds()),
                                            phase.bottleneck(),
                                            phase.reason(),
                                            phase.advice()));
                            if (!phase.evidence().isEmpty()) {
                                page.table(PhaseTables.evidence(phase));
                            }
                        }));
    }

    private static String limit(StageScore row) {
        return row.phases().stream()
                .max(Comparator.comparingDouble(PhaseProfile::seconds))
                .map(phase -> "Its longest phase was \"%s\". %s".formatted(phase.name(), phase.reason()))
                .orElse("");
    }

    /** What it needs from a cold cache, which is more than a warm one lets the counters see. */
    private static List<String> flow(StageScore row) {
        double weights = row.phases().stream()
                .filter(phase -> phase.name().startsWith("load"))
                .mapToDouble(Signal.STORAGE_BYTES::in)
                .filter(Double::isFinite)
                .sum();
        double saved = row.phase(PhaseNames.SAVE)
                .map(Signal.STORAGE_BYTES::in)
                .filter(Double::isFinite)
                .orElse(0.0);
        double all = row.phases().stream()
                .mapToDouble(Signal.STORAGE_BYTES::in)
                .filter(Double::isFinite)
                .sum();
        // A first load converts the weights, which is no part of what the stage makes.
        long converted = row.phases().stream()
                .filter(phase -> phase.name().startsWith("load"))
                .mapToLong(phase -> requireNonNullElse(phase.writtenBytes(), 0L))
                .sum();
        double written = saved > 0
                ? saved
                : Optional.ofNullable(row.writtenBytes())
                        .map(bytes -> (double) Math.max(0, bytes - converted))
                        .orElse(Double.NaN);
        double read = row.stage() == Stage.INGEST ? Math.max(0, all - written) : weights;
        List<String> boxes = switch (row.stage()) {
            case INGEST -> List.of("source files", "three passes", "corpus");
            case GENERATE -> List.of("teacher's weights", "teacher", "dataset");
            case TRAIN -> List.of("student's weights", "trainer", "checkpoints");
            case EVALUATE -> List.of("weights", "student and graders", "report and loaded adapter");
            case SERVE -> List.of("student's weights", "engine", "logs");
        };
        return List.of(
                boxes.get(0),
                read > 0 ? Figure.bytesText(read) : row.stage() == Stage.EVALUATE ? "counted under Serve" : "not seen",
                boxes.get(1),
                written >= 0 ? Figure.bytesText(written) : "not seen",
                boxes.get(2));
    }

    private List<List<String>> sixRows() {
        List<List<String>> rows = new ArrayList<>(List.of(List.of(
                "Stage", "Time", "Real limit", "Storage's share", "The stage, predicted", "Its piece, measured")));
        for (String name : SIX_ROWS) {
            List<StageScore> matching = scorecard.stages().stream()
                    .filter(row -> title(row).equals(name))
                    .toList();
            if (matching.isEmpty()) {
                rows.add(List.of(name, "not in this run", "-", "-", "-", "-"));
            }
            matching.forEach(row -> rows.add(List.of(
                    name,
                    row.timeText(),
                    row.bottleneck().toString(),
                    row.storageShareText(),
                    String.valueOf(row.flipsAt()),
                    flipOf(row)
                            .map(flip -> Optional.ofNullable(flip.curve().takesOverBytesPerSecond())
                                    .map(rate -> "flips below " + Figure.rateText(rate))
                                    .orElse("hidden by the view's cost"))
                            .orElse("not measured"))));
        }
        return rows;
    }

    private static String title(StageScore row) {
        return switch (row.stage()) {
            case INGEST -> "Ingest";
            case GENERATE -> "Generate";
            case TRAIN -> row.resultAs(TrainingResult.class).kind() == ArtifactKind.ADAPTER ? "LoRA" : "Full fine-tune";
            case EVALUATE -> "Evaluate";
            case SERVE -> "Serve";
        };
    }

    private Optional<FlipReport.StageFlip> flipOf(StageScore row) {
        return report.stages().stream()
                .filter(flip -> flip.row().equals(row.key()))
                .findFirst();
    }

    /** The steps are equal ratios, so the points stand at equal distances. */
    private static Plot plot(
            String title,
            FlipCurve curve,
            List<FlipCurve.CurvePoint> points,
            Function<FlipCurve.CurvePoint, String> label) {
        SortedMap<Double, String> ticks = new TreeMap<>();
        List<Plot.Spot> spots = new ArrayList<>();
        for (FlipCurve.CurvePoint point : points) {
            ticks.put((double) spots.size(), label.apply(point));
            spots.add(new Plot.Spot(spots.size(), point.seconds()));
        }
        double twice = 2 * curve.folderSeconds();
        return new Plot(
                title,
                FlipPage::seconds,
                ticks,
                List.of(
                        new Plot.Line("time", false, spots),
                        new Plot.Line(
                                "twice as long",
                                true,
                                List.of(new Plot.Spot(0, twice), new Plot.Spot(ticks.lastKey(), twice)))));
    }

    private static String rate(FlipCurve.CurvePoint point) {
        return Optional.ofNullable(point.bytesPerSecond()).map(Figure::rateText).orElse("no limit");
    }

    private static String latency(FlipCurve.CurvePoint point) {
        return point.latencySeconds() == 0 ? "none" : FlipCurve.latencyText(point.latencySeconds());
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.2f s", seconds);
    }
}
