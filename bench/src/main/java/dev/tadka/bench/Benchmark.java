package dev.tadka.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every benchmark shares: its options, its two forms of output and its exit status. */
public abstract class Benchmark implements Callable<Integer> {
    private static final int TARGET_MISSED = 1;

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli injects it before call().
    private CommandSpec command;

    @Option(names = "--json", description = "Print JSON instead of tables.")
    boolean json;

    @Option(
            names = "--reference-data",
            paramLabel = "FOLDER",
            defaultValue = "${env:TADKA_REFERENCE_DATA}",
            description = "The folder that holds data/. Default: TADKA_REFERENCE_DATA.")
    private @Nullable Path referenceData;

    protected abstract Results measure() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        Results results = measure();
        PrintWriter out = command.commandLine().getOut();
        out.println(json ? results.toJson(command.name()) : results.toText());
        out.flush();
        return results.allMet() ? 0 : TARGET_MISSED;
    }

    /** Progress goes to standard error, so that standard output holds the results alone. */
    protected final void say(String progress) {
        command.commandLine().getErr().println(progress);
    }

    /** The folder of outside data sets, one subfolder each, if the operator named one. */
    protected final Optional<Path> referenceData() {
        if (referenceData == null || referenceData.toString().isEmpty()) {
            return Optional.empty();
        }
        Path data = referenceData.resolve("data");
        if (!Files.isDirectory(data)) {
            throw new BenchmarkFailed("The reference data has no folder " + data + ".");
        }
        return Optional.of(data);
    }
}
