package dev.tadka.telemetry.flip;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.diagnosis.StorageNeed;
import dev.tadka.telemetry.flip.FlipCurve.CurvePoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs some work on ever slower views of its folder, each time from a cold cache, until it takes twice as long. */
public final class FlipExperiment {

    private static final double NOTICEABLE = 1.1;
    private static final double TAKES_OVER = 2;
    /** A view that is slower than this when it limits nothing makes up much of any later slowing too. */
    private static final double HIDES_ALL = 1.5;

    private static final int MOST_POINTS = 8;
    private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

    /** @param latencies whether to try rising latencies too */
    public record Effort(int rounds, boolean latencies) {}

    private final StoragePython python;
    private final Path folder;
    private final FolderWork work;
    private final Effort effort;
    private final Consumer<String> say;
    private final Path mount;
    private final Path touched;
    private SlowedFolder.Served served = new SlowedFolder.Served(0, 0, 0);

    private FlipExperiment(StoragePython python, Path folder, FolderWork work, Effort effort, Consumer<String> say)
            throws IOException {
        this.python = python;
        this.folder = folder;
        this.work = work;
        this.effort = effort;
        this.say = say;
        // Inside the folder, the view would show itself, and a command that walks it would never end.
        Path real = folder.toRealPath();
        Path parent = Path.of(System.getProperty("java.io.tmpdir")).toRealPath().startsWith(real)
                ? Path.of("/dev/shm")
                : Path.of(System.getProperty("java.io.tmpdir"));
        if (parent.startsWith(real)) {
            throw new FlipFailed(
                    folder + " holds every place where its view could be mounted. Name a folder inside it.");
        }
        this.mount = Files.createTempDirectory(parent, "tadka-slowed-");
        this.touched = Files.createTempFile("tadka-touched-", "");
        Stream.of(mount, touched).forEach(path -> path.toFile().deleteOnExit());
    }

    public static FlipCurve of(StoragePython python, Path folder, FolderWork work, Effort effort, Consumer<String> say)
            throws IOException, InterruptedException {
        var experiment = new FlipExperiment(python, folder, work, effort, say);
        try {
            return experiment.measure();
        } finally {
            Files.deleteIfExists(experiment.touched);
            Files.deleteIfExists(experiment.mount);
        }
    }

    private FlipCurve measure() throws IOException, InterruptedException {
        // Not timed: it shows which files to keep cold, and brings the programs themselves into memory.
        onView(NO_LIMIT, 0);
        List<FolderWork.Trial> plain = new ArrayList<>();
        List<Double> unlimited = new ArrayList<>();
        for (int round = 0; round <= effort.rounds(); round++) {
            plain.add(work.runOn(folder));
            python.evictListed(touched);
            if (round < effort.rounds()) {
                unlimited.add(onView(NO_LIMIT, 0));
            }
        }
        CurvePoint real =
                point(NO_LIMIT, 0, plain.stream().map(FolderWork.Trial::seconds).toList());
        CurvePoint open = point(NO_LIMIT, 0, unlimited);
        say.accept(String.format(
                Locale.ROOT,
                "%.2f s on the folder, and %.2f s on a view with no limit",
                real.seconds(),
                open.seconds()));
        SlowedFolder.Served moved = served;
        double bytes = (double) (moved.readBytes() + moved.writtenBytes());
        // Where the view's own cost is large, the curve shows something only beyond that.
        double scale = open.seconds() > HIDES_ALL * real.seconds() ? open.seconds() : real.seconds();
        List<CurvePoint> byBandwidth = new ArrayList<>(List.of(open));
        List<CurvePoint> byLatency = new ArrayList<>(List.of(open));
        // Each series begins where storage would add an eighth, if nothing overlapped.
        for (double added = scale / 8; bytes > 0 && goesOn(byBandwidth, scale); added *= 2) {
            byBandwidth.add(timed(Math.max(1, Math.rint(bytes / added)), 0));
        }
        for (double added = scale / 8;
                effort.latencies() && moved.requests() > 0 && goesOn(byLatency, scale);
                added *= 3) {
            byLatency.add(timed(NO_LIMIT, Figure.rounded(added / (double) moved.requests())));
        }
        Function<CurvePoint, Double> slowness = point -> 1 / requireNonNullElse(point.bytesPerSecond(), NO_LIMIT);
        boolean hidden = open.seconds() > HIDES_ALL * real.seconds();
        double twice = hidden ? NO_LIMIT : TAKES_OVER * real.seconds();
        double longer = hidden ? NO_LIMIT : NOTICEABLE * Math.max(real.seconds(), open.seconds());
        return new FlipCurve(
                Stream.concat(byBandwidth.stream(), byLatency.stream().skip(1)).toList(),
                crossing(byBandwidth, slowness, longer)
                        .map(slow -> Math.rint(1 / slow))
                        .orElse(null),
                crossing(byBandwidth, slowness, twice)
                        .map(slow -> Math.rint(1 / slow))
                        .orElse(null),
                crossing(byLatency, CurvePoint::latencySeconds, longer)
                        .map(Figure::rounded)
                        .orElse(null),
                crossing(byLatency, CurvePoint::latencySeconds, twice)
                        .map(Figure::rounded)
                        .orElse(null),
                predicted(plain),
                real.seconds(),
                real.spreadSeconds(),
                Figure.rounded(open.seconds() / real.seconds() - 1),
                moved.readBytes(),
                moved.writtenBytes(),
                moved.requests(),
                notes(real, open, byBandwidth.getLast(), bytes));
    }

    /**
     * Where the times pass a bound for good, on a straight line between two points. Empty where they never do, or the
     * first point is beyond it already.
     */
    static Optional<Double> crossing(List<CurvePoint> series, Function<CurvePoint, Double> position, double seconds) {
        if (series.getFirst().seconds() >= seconds || series.getLast().seconds() < seconds) {
            return Optional.empty();
        }
        int index = series.size() - 1;
        while (series.get(index - 1).seconds() >= seconds) {
            index--;
        }
        CurvePoint below = series.get(index - 1);
        CurvePoint above = series.get(index);
        double share = (seconds - below.seconds()) / (above.seconds() - below.seconds());
        return Optional.of(position.apply(below) + share * (position.apply(above) - position.apply(below)));
    }

    private static List<String> notes(CurvePoint real, CurvePoint open, CurvePoint slowest, double bytes) {
        List<String> notes = new ArrayList<>();
        String cost = String.format(
                Locale.ROOT,
                "The view's own cost adds %.0f%% when it limits nothing, ",
                100 * (open.seconds() / real.seconds() - 1));
        if (bytes == 0) {
            notes.add("It moved no bytes in the folder, so no bandwidth can slow it.");
        } else if (open.seconds() > HIDES_ALL * real.seconds()) {
            notes.add(cost + "which hides the answer: the work wants storage faster than the view, which gave it "
                    + Figure.rateText(bytes / open.seconds()) + ".");
        } else if (open.seconds() >= NOTICEABLE * real.seconds()) {
            notes.add(cost + "so 10% longer is counted from the view's time, and the true speed may be higher.");
        } else if (slowest.seconds() < TAKES_OVER * real.seconds()) {
            notes.add("No bandwidth that was tried doubled its time.");
        }
        if (real.spreadSeconds() > (NOTICEABLE - 1) * real.seconds()) {
            notes.add(String.format(
                    Locale.ROOT,
                    "Its time on the folder varied by %.0f%%, so 10%% longer lies within the noise.",
                    100 * real.spreadSeconds() / real.seconds()));
        }
        return notes;
    }

    private static @Nullable Double predicted(List<FolderWork.Trial> trials) {
        List<Double> speeds = trials.stream()
                .flatMap(trial -> StorageNeed.of(trial.phases(), trial.seconds()).stream())
                .map(StorageNeed::takesOverBytesPerSecond)
                .toList();
        return speeds.isEmpty() ? null : Math.rint(median(speeds));
    }

    private static boolean goesOn(List<CurvePoint> series, double scale) {
        return series.size() <= MOST_POINTS && series.getLast().seconds() < TAKES_OVER * scale;
    }

    private CurvePoint timed(double bytesPerSecond, double latencySeconds) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        for (int round = 0; round < effort.rounds(); round++) {
            times.add(onView(bytesPerSecond, latencySeconds));
        }
        CurvePoint point = point(bytesPerSecond, latencySeconds, times);
        say.accept(String.format(
                Locale.ROOT,
                "%.2f s at %s",
                point.seconds(),
                latencySeconds > 0
                        ? FlipCurve.latencyText(latencySeconds) + " a request"
                        : Figure.rateText(bytesPerSecond)));
        return point;
    }

    private double onView(double bytesPerSecond, double latencySeconds) throws IOException, InterruptedException {
        try (var view = new SlowedFolder(python, folder, mount, bytesPerSecond, latencySeconds, touched)) {
            double seconds = work.runOn(view.path()).seconds();
            served = view.finish();
            return seconds;
        } finally {
            // This is also the flush that the view left out.
            python.evictListed(touched);
        }
    }

    private static CurvePoint point(double bytesPerSecond, double latencySeconds, List<Double> times) {
        return new CurvePoint(
                Double.isInfinite(bytesPerSecond) ? null : bytesPerSecond,
                latencySeconds,
                Figure.rounded(median(times)),
                Figure.rounded(Collections.max(times) - Collections.min(times)));
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }
}
