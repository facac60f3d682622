package dev.tadka.cli.profile;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.calibration.LoadResult;
import dev.tadka.telemetry.calibration.MemoryBandwidth;
import dev.tadka.telemetry.calibration.SustainedWrite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "calibrate",
        description = "Measure memory bandwidth and a folder's ceiling, for later verdicts and plans.")
public final class CalibrateCommand implements Callable<Integer> {
    private static final long MEMORY_BYTES = 1L << 30;
    private static final Duration MEMORY_TIME = Duration.ofSeconds(2);

    @Option(names = "--dir", paramLabel = "PATH", description = "Default: the artifact root.")
    @Nullable
    Path folder;

    @Option(
            names = "--mebibytes",
            paramLabel = "N",
            description = "The most space to take there (default: ${DEFAULT-VALUE}).")
    int mebibytes = 1024;

    @Option(names = "--seconds", paramLabel = "N", description = "About how long to take (default: ${DEFAULT-VALUE}).")
    int seconds = 30;

    @Option(
            names = "--memory-bandwidth",
            paramLabel = "GB/S",
            description = "Record this instead of measuring, as for a GPU's memory.")
    @Nullable
    Double givenBandwidth;

    @Option(
            names = "--sustained",
            arity = "0..1",
            fallbackValue = "600",
            paramLabel = "SECONDS",
            description =
                    "Also write until the rate has settled, for at most this long (600) and half of the free space.")
    int sustainedSeconds;

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (mebibytes < 16
                || seconds < 3
                || (givenBandwidth != null && !(givenBandwidth > 0 && givenBandwidth < 1e6))) {
            throw new CommandFailed(
                    "--mebibytes must be at least 16, --seconds at least 3, and --memory-bandwidth a rate in GB/s.");
        }
        Path target =
                folder == null ? Files.createDirectories(Home.fromEnvironment().artifactRoot()) : folder;
        terminal.say("Loading %s for about %d s, in at most %d MiB".formatted(target, seconds, mebibytes));
        FolderCeiling burst = FolderCeiling.measure(
                target, (long) mebibytes << 20, Duration.ofSeconds(seconds).minus(MEMORY_TIME));
        SustainedWrite sustained =
                sustainedSeconds > 0 ? SustainedWrite.measure(target, Duration.ofSeconds(sustainedSeconds)) : null;
        FolderCeiling ceiling = sustained == null ? burst : burst.sustaining(sustained.bytesPerSecond());
        double bandwidth =
                givenBandwidth == null ? MemoryBandwidth.measure(MEMORY_BYTES, MEMORY_TIME) : givenBandwidth * 1e9;
        Path home = HomeLayout.fromEnvironment().home();
        Ceilings measured = Ceilings.loadOrNone(home).with(ceiling).withMemory(bandwidth);
        Ceilings ceilings = givenBandwidth == null ? measured : measured.withGpuMemory(bandwidth);
        ceilings.save(home);
        terminal.result(
                ceilings,
                () -> "Memory: %s/s\n%s (%s on %s), in a burst, by %s:\n\n%s\n%s"
                        .formatted(
                                ReadableFigures.bytes((long) bandwidth),
                                ceiling.folder(),
                                ceiling.fileSystem(),
                                ceiling.device(),
                                ceiling.results().getFirst().tool(),
                                table(ceiling),
                                sustained == null
                                        ? "A cache in the drive or the server can hold the whole of this test. --sustained writes past it."
                                        : sustained.summary()));
        return 0;
    }

    private static TextTable table(FolderCeiling ceiling) {
        TextTable table = new TextTable("Load", "Block", "In flight", "Rate", "IOPS", "p50 ms", "p99 ms", "p99.9 ms");
        for (LoadResult result : ceiling.results()) {
            table.row(
                    (result.access() + " " + result.operation()).toLowerCase(Locale.ROOT),
                    ReadableFigures.bytes(result.blockBytes()),
                    Integer.toString(result.concurrency()),
                    ReadableFigures.bytes((long) result.bytesPerSecond()) + "/s",
                    Long.toString(Math.round(result.iops())),
                    Double.toString(result.latency().p50Millis()),
                    Double.toString(result.latency().p99Millis()),
                    Double.toString(result.latency().p999Millis()));
        }
        return table;
    }
}
