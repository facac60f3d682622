package dev.tadka.bench.startup;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.DisposableInstall;
import dev.tadka.bench.Quantiles;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "start-up", description = "The time of a warm ./tadka up, and of a client command.")
public final class StartUpBenchmark extends Benchmark {

    private static final List<String> CLIENT_COMMANDS = List.of("status", "models", "runs");

    /** Medians. */
    record Row(String copy, double upSeconds, double slowestCommandSeconds) {}

    private record Copy(
            String name,
            DisposableInstall install,
            List<String> clientCommands,
            List<Double> ups,
            List<Double> commands) {

        Copy(String name, DisposableInstall install, List<String> clientCommands) {
            this(name, install, clientCommands, new ArrayList<>(), new ArrayList<>());
        }

        Row row() {
            return new Row(name, median(ups), median(commands));
        }

        private static double median(List<Double> seconds) {
            return new Quantiles(seconds.stream().mapToDouble(Double::doubleValue)).median();
        }
    }

    @Option(names = "--baseline", paramLabel = "FOLDER", description = "A checkout of commit e01b19b, to compare with.")
    @Nullable
    Path baseline;

    @Option(names = "--rounds", description = "Timed starts of each copy. Default: ${DEFAULT-VALUE}.")
    int rounds = 3;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (rounds < 1) {
            throw new BenchmarkFailed("--rounds must be at least 1.");
        }
        if (baseline != null && !Files.isExecutable(baseline.resolve("tadka"))) {
            throw new BenchmarkFailed(baseline + " is no checkout of Tadka: it has no ./tadka.");
        }
        try (var scratch = ScratchFolder.under(BenchmarkFolders.workRoot());
                var ours = new DisposableInstall(
                        DisposableInstall.ROOT, scratch.folder().resolve("ours"));
                var theirs = baseline == null
                        ? null
                        : new DisposableInstall(
                                baseline.toAbsolutePath(), scratch.folder().resolve("baseline"))) {
            var copies = new ArrayList<>(List.of(new Copy("Tadka", ours, CLIENT_COMMANDS)));
            if (theirs != null) {
                copies.add(new Copy("baseline", theirs, List.of("status")));
            }
            return results(timeInTurns(copies));
        }
    }

    private List<Row> timeInTurns(List<Copy> copies) throws IOException, InterruptedException {
        say("Warming up: two starts of each copy, which are not timed");
        for (int start = 0; start < 2; start++) {
            for (Copy copy : copies) {
                startAndAsk(copy.install());
                copy.install().tadka("down");
            }
        }
        for (int round = 1; round <= rounds; round++) {
            say("Round " + round + " of " + rounds);
            for (Copy copy : copies) {
                copy.ups().add(startAndAsk(copy.install()));
                copy.commands().add(slowestCommand(copy));
                copy.install().tadka("down");
            }
        }
        return copies.stream().map(Copy::row).toList();
    }

    /** Each request reads the service's database. The gateway's goes through JPA. */
    private static double startAndAsk(DisposableInstall install) throws IOException, InterruptedException {
        long started = System.nanoTime();
        install.tadka("up");
        for (Service service : Service.values()) {
            install.get(
                    service,
                    switch (service) {
                        case GATEWAY -> "/models";
                        case CONSOLE -> "/runs";
                        case INGEST, GEN, TRAIN, EVAL -> "/jobs";
                    });
        }
        return (System.nanoTime() - started) / 1e9;
    }

    private static double slowestCommand(Copy copy) throws IOException, InterruptedException {
        double slowest = 0;
        for (String command : copy.clientCommands()) {
            long started = System.nanoTime();
            copy.install().tadka(command);
            slowest = Math.max(slowest, (System.nanoTime() - started) / 1e9);
        }
        return slowest;
    }

    private static Results results(List<Row> rows) {
        Row ours = rows.getFirst();
        Results results = new Results()
                .table("copies", rows)
                .target(BenchmarkTarget.atMost(
                        "seconds for a client command (at most)", ours.slowestCommandSeconds(), 1))
                .note("A start is timed until each service has answered a request. The commands are "
                        + String.join(", ", CLIENT_COMMANDS) + "; the baseline has only the first.");
        return rows.size() == 1
                ? results.note("Give --baseline to compare the start with that of commit e01b19b.")
                : results.target(BenchmarkTarget.atMost(
                        "start-up over the baseline's (at most)",
                        ours.upSeconds() / rows.getLast().upSeconds(),
                        0.5));
    }
}
