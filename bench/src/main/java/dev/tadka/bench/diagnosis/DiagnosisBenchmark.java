package dev.tadka.bench.diagnosis;

import dev.tadka.bench.BackgroundServer;
import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.launch.Launch;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Profile;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.FlipCurve;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.SlowedFolder;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "diagnosis",
        description =
                "Runs workloads whose limit is known through ./tadka profile, and checks predicted flips against measured ones.")
public final class DiagnosisBenchmark extends Benchmark {
    private static final Duration SERVER_DELAY = Duration.ofMillis(300);
    private static final int DATA_BYTES = 16 << 20;
    private static final List<Map.Entry<String, Bottleneck>> WORKLOADS = List.of(
            Map.entry("one busy thread", Bottleneck.SINGLE_CORE),
            Map.entry("threads behind one lock", Bottleneck.SINGLE_CORE),
            Map.entry("short processes in turn", Bottleneck.SINGLE_CORE),
            Map.entry("a busy thread that also reads", Bottleneck.SINGLE_CORE),
            Map.entry("a busy thread that also logs", Bottleneck.SINGLE_CORE),
            Map.entry("all cores busy", Bottleneck.COMPUTE),
            Map.entry("one small synchronous writer", Bottleneck.IO_LATENCY),
            Map.entry("one small direct reader", Bottleneck.IO_LATENCY),
            Map.entry("sixteen direct writers", Bottleneck.STORAGE),
            Map.entry("sixteen direct readers", Bottleneck.STORAGE),
            Map.entry("a sleeper", Bottleneck.WAITING),
            Map.entry("a client of a slow server", Bottleneck.BACKEND));

    /** @param bytesPerSecond of the view that it runs on */
    private record Slowed(String workload, double bytesPerSecond, double latencySeconds, Bottleneck limit) {}

    private static final List<Slowed> SLOWED = List.of(
            new Slowed("four buffered writers", 20e6, 0, Bottleneck.STORAGE),
            new Slowed("sixteen direct writers", 50e6, 0, Bottleneck.STORAGE),
            new Slowed("one streaming reader", 20e6, 0, Bottleneck.STORAGE),
            new Slowed("one small direct reader", Double.POSITIVE_INFINITY, 0.01, Bottleneck.IO_LATENCY),
            new Slowed("two large direct writers", Double.POSITIVE_INFINITY, 0.05, Bottleneck.IO_LATENCY));

    record Row(
            String workload,
            Bottleneck limit,
            Bottleneck verdict,
            boolean right,
            double busiestThreadPercent,
            double storageWaitPercent,
            double diskBusyPercent,
            double inFlight,
            double samplingPercent) {}

    @Option(
            names = "--dir",
            paramLabel = "PATH",
            description = "A folder on a local drive. Default: the artifact root.")
    Path folder = BenchmarkFolders.workRoot();

    @Option(
            names = "--only",
            paramLabel = "verdicts|flips",
            description = "One half. The flips need PyTorch and a model.")
    @Nullable
    String only;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (only != null && !List.of("verdicts", "flips").contains(only)) {
            throw new BenchmarkFailed("--only takes verdicts or flips.");
        }
        Results results = "flips".equals(only) ? new Results() : verdicts();
        return "verdicts".equals(only) ? results : new PredictedFlips(folder, this::say).addTo(results);
    }

    private Results verdicts() throws IOException, InterruptedException {
        List<Row> rows = new ArrayList<>();
        try (ScratchFolder scratch = ScratchFolder.under(folder);
                ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                InputStream script = DiagnosisBenchmark.class.getResourceAsStream("workloads.py")) {
            Files.copy(script, scratch.folder().resolve("workloads.py"));
            byte[] data = new byte[DATA_BYTES];
            new SplittableRandom(1).nextBytes(data);
            Files.write(scratch.folder().resolve("data"), data, StandardOpenOption.CREATE, StandardOpenOption.SYNC);
            Thread.ofVirtual().start(() -> answerSlowly(server));
            for (Map.Entry<String, Bottleneck> workload : WORKLOADS) {

                rows.add(row(
                        workload.getKey(),
                        workload.getValue(),
                        profile(workload.getKey(), scratch.folder(), scratch.folder(), server.getLocalPort())));
            }
            try (var _ = new BackgroundServer(
                    new Launch(
                            "hog",
                            List.of(
                                    "python3",
                                    scratch.folder().resolve("workloads.py").toString(),
                                    "a hog",
                                    "",
                                    "0"),
                            Map.of(),
                            scratch.folder(),
                            scratch.folder().resolve("hog.log")),
                    scratch.folder())) {
                rows.add(row(
                        "one busy thread, beside a hog",
                        Bottleneck.CONTENDED,
                        profile("one busy thread", scratch.folder(), scratch.folder(), 0)));
            }
            Path mount = Files.createTempDirectory("tadka-slowed-");
            for (Slowed slowed : SLOWED) {
                try (var view = new SlowedFolder(
                        StoragePython.fromEnvironment(),
                        scratch.folder(),
                        mount,
                        slowed.bytesPerSecond(),
                        slowed.latencySeconds(),
                        scratch.folder().resolve("touched"))) {
                    String limit = slowed.latencySeconds() > 0
                            ? FlipCurve.latencyText(slowed.latencySeconds())
                            : Figure.rateText(slowed.bytesPerSecond());
                    rows.add(row(
                            slowed.workload() + ", at " + limit,
                            slowed.limit(),
                            profile(slowed.workload(), scratch.folder(), view.path(), 0)));
                } catch (FlipFailed noFuse) {
                    throw new BenchmarkFailed(String.valueOf(noFuse.getMessage()));
                }
            }
            Files.delete(mount);
        }
        return new Results()
                .table("workloads", rows)
                .target(BenchmarkTarget.atLeast(
                        "verdicts right, %",
                        100.0 * rows.stream().filter(Row::right).count() / rows.size(), 90))
                .target(BenchmarkTarget.atMost(
                        "wrongly called storage",
                        (double) rows.stream()
                                .filter(row -> !row.right() && row.verdict() == Bottleneck.STORAGE)
                                .count(),
                        0))
                .target(BenchmarkTarget.atMost(
                        "sampling, mean % of a core",
                        rows.stream()
                                .mapToDouble(Row::samplingPercent)
                                .average()
                                .orElseThrow(),
                        2))
                .note(
                        "No ceiling was calibrated. Sampling is at its dearest here: a new JVM, in a phase's first seconds.");
    }

    private static Row row(String workload, Bottleneck limit, PhaseProfile phase) {
        return new Row(
                workload,
                limit,
                phase.bottleneck(),
                phase.bottleneck() == limit,
                figure(phase, Signal.BUSIEST_THREAD),
                figure(phase, Signal.STORAGE_WAIT),
                figure(phase, Signal.DISK_BUSY),
                figure(phase, Signal.IN_FLIGHT),
                figure(phase, Signal.SAMPLING));
    }

    /** Of its longest phase. */
    private PhaseProfile profile(String workload, Path scratch, Path data, int port)
            throws IOException, InterruptedException {
        say("Profiling " + workload);
        String root = BenchmarkFolders.setting("TADKA_ROOT")
                .orElseThrow(() -> new BenchmarkFailed("Run this through ./tadka bench."));
        var tadka = new ProcessBuilder(
                root + "/tadka",
                "profile",
                "--json",
                "--",
                "python3",
                scratch.resolve("workloads.py").toString(),
                workload,
                data.toString(),
                Integer.toString(port));
        tadka.environment().put("TADKA_HOME", scratch.resolve("home").toString());
        tadka.environment().remove("TADKA_AGENTS");
        Path output = scratch.resolve("profile.json");
        Programs.run("profile " + workload, tadka, output);
        String text = Files.readString(output);
        return JsonMapper.shared().readValue(text.substring(text.indexOf('{')), Profile.class).phases().stream()
                .max(Comparator.comparingDouble(PhaseProfile::seconds))
                .orElseThrow();
    }

    private static double figure(PhaseProfile phase, Signal signal) {
        return phase.figure(signal.label()).map(Figure::value).orElse(Double.NaN);
    }

    private static void answerSlowly(ServerSocket server) {
        try (Socket client = server.accept()) {
            while (client.getInputStream().read() >= 0) {
                Thread.sleep(SERVER_DELAY);
                client.getOutputStream().write('!');
            }
        } catch (IOException | InterruptedException ended) {
            // The client has gone, or the benchmark is over.
        }
    }
}
