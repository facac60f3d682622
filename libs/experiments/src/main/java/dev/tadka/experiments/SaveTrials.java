package dev.tadka.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.launch.ssh.Hosts;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.launch.ssh.SshLauncher;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * Saves and restores a sharded state through training's own saver, with ranks on this machine or one on each host.
 *
 * @param python the one here, which has the worker
 * @param pythonThere the hosts' own; by default the same, or in a container the image's
 * @param localFolder where to try a local tier as well
 */
public record SaveTrials(
        String python,
        Ssh ssh,
        List<String> hosts,
        @Nullable String image,
        @Nullable String pythonThere,
        @Nullable Path localFolder) {

    public static final String SYNCHRONOUS = "synchronous";
    public static final String RESTORE = "cold restore";

    private static final Duration LONGEST_RUN = Duration.ofHours(2);
    private static final Duration GRACE = Duration.ofSeconds(10);

    /** @param diskBusy of the drive under the folder; a network file system has none */
    public record Timing(
            String operation,
            double seconds,
            double bytes,
            @Nullable Double stallSeconds,
            @Nullable Double diskBusy) {

        public double bytesPerSecond() {
            return bytes / seconds;
        }
    }

    /** @param scratch an empty folder that every host sees */
    public List<Timing> run(Path scratch, int writers, long bytes, int threads, int rounds)
            throws IOException, InterruptedException {
        Launcher launcher = new LocalLauncher(scratch.resolve("processes"));
        Map<String, String> environment = Map.of();
        String program = python;
        if (!hosts.isEmpty()) {
            ShortProgram.Ended packed = ShortProgram.run(
                    List.of(
                            python,
                            "-m",
                            "tadka_worker.nodes.pack",
                            scratch.toString(),
                            scratch.resolve("failure.json").toString()),
                    Duration.ofMinutes(5));
            if (packed.status() != 0) {
                throw new IOException("The worker could not be copied: " + packed.text());
            }
            launcher = new SshLauncher(
                    launcher,
                    ssh,
                    Hosts.named(hosts.subList(0, writers), image)
                            .withFolders(
                                    List.of(scratch),
                                    Stream.ofNullable(localFolder).toList()));
            environment = Map.of("PYTHONPATH", scratch.toString());
            program = requireNonNullElse(pythonThere, image == null ? python : "python3");
        }
        List<String> command = new ArrayList<>(
                List.of(program, "-m", "tadka_worker.nodes", (hosts.isEmpty() ? "--ranks=" : "--nodes=") + writers));
        if (image != null) {
            command.add("--install");
        }
        Stream.of(scratch, "tadka_worker.checkpoints.benchmark", scratch, bytes, threads, rounds)
                .map(String::valueOf)
                .forEach(command::add);
        if (localFolder != null) {
            command.add(localFolder.toAbsolutePath().toString());
        }
        Launched ranks =
                launcher.start(new Launch("checkpoint", command, environment, scratch, scratch.resolve("ranks.log")));
        Thread onExit = new Thread(() -> ranks.stop(GRACE));
        Runtime.getRuntime().addShutdownHook(onExit);
        try {
            if (!ranks.awaitExit(LONGEST_RUN) || ranks.exitCode().orElse(-1) != 0) {
                throw new IOException("The writers failed:\n" + ranks.logTail(30));
            }
        } finally {
            ranks.remove(GRACE);
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
        return List.of(JsonMapper.shared().readValue(scratch.resolve("timings.json"), Timing[].class));
    }
}
