package dev.tadka.bench.command;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.cooking.CookingBenchmark;
import dev.tadka.bench.diagnosis.DiagnosisBenchmark;
import dev.tadka.bench.diet.DietBenchmark;
import dev.tadka.bench.engine.KvCacheBenchmark;
import dev.tadka.bench.engine.LoadersBenchmark;
import dev.tadka.bench.faults.FaultsBenchmark;
import dev.tadka.bench.gateway.GatewayBenchmark;
import dev.tadka.bench.generate.GenerateBenchmark;
import dev.tadka.bench.guard.GuardBenchmark;
import dev.tadka.bench.ingest.IngestBenchmark;
import dev.tadka.bench.search.SearchBenchmark;
import dev.tadka.bench.sense.SenseBenchmark;
import dev.tadka.bench.startup.StartUpBenchmark;
import dev.tadka.bench.storage.CheckpointBenchmark;
import dev.tadka.bench.storage.StorageBenchmark;
import dev.tadka.bench.train.TrainBenchmark;
import dev.tadka.contract.http.CallRefused;
import java.io.IOException;
import java.io.UncheckedIOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** {@code ./tadka bench NAME}. */
@Command(
        name = "tadka bench",
        description = "Measures one part of Tadka against its targets.",
        synopsisSubcommandLabel = "NAME",
        subcommands = {
            DietBenchmark.class,
            IngestBenchmark.class,
            SearchBenchmark.class,
            GuardBenchmark.class,
            SenseBenchmark.class,
            CookingBenchmark.class,
            GatewayBenchmark.class,
            StartUpBenchmark.class,
            LoadersBenchmark.class,
            KvCacheBenchmark.class,
            GenerateBenchmark.class,
            TrainBenchmark.class,
            CheckpointBenchmark.class,
            StorageBenchmark.class,
            DiagnosisBenchmark.class,
            FaultsBenchmark.class
        })
public final class Bench {
    private static final int COULD_NOT_RUN = 3;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Bench() {}

    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    public static CommandLine commandLine() {
        return new CommandLine(new Bench()).setExecutionExceptionHandler(Bench::explain);
    }

    private static int explain(Exception failure, CommandLine command, ParseResult parsed) {
        if (failure instanceof BenchmarkFailed || failure instanceof CallRefused) {
            command.getErr().println(failure.getMessage());
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            command.getErr().println(failure);
        } else {
            failure.printStackTrace(command.getErr());
        }
        return COULD_NOT_RUN;
    }
}
