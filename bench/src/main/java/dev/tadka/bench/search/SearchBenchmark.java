package dev.tadka.bench.search;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "search", description = "Index a million recipes in the gateway's heap, and time searches of them.")
public final class SearchBenchmark extends Benchmark {
    private static final int HEAP_MEBIBYTES = 512;
    private static final int MOST_MILLISECONDS = 50;

    @Option(names = "--recipes", paramLabel = "COUNT", description = "Default: ${DEFAULT-VALUE}.")
    int size = 1_000_000;

    @Option(
            names = "--folder",
            paramLabel = "FOLDER",
            description = "Where to work; about 2 GB for a million recipes. Default: the artifact root.")
    @Nullable
    Path folder;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (size < 1) {
            throw new BenchmarkFailed("--recipes must be at least 1.");
        }
        try (ScratchFolder scratch = ScratchFolder.under(folder == null ? BenchmarkFolders.workRoot() : folder)) {
            say("Writing " + size + " recipes");
            SyntheticCorpus.write(size, scratch.folder());
            say("Indexing and searching them with a heap of " + HEAP_MEBIBYTES + " MiB");
            var jvm = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Xmx" + HEAP_MEBIBYTES + "m",
                    "-XX:+UseSerialGC",
                    "-XX:+UseCompactObjectHeaders",
                    "-XX:+ExitOnOutOfMemoryError",
                    "--enable-native-access=ALL-UNNAMED",
                    "-cp",
                    System.getProperty("java.class.path"),
                    SearchRun.class.getName(),
                    scratch.folder().toString());
            Programs.run(
                    "index and search " + size + " recipes",
                    jvm,
                    scratch.folder().resolve("run.log"));
            var run = JsonMapper.shared().readValue(scratch.folder().resolve(SearchRun.RESULT), SearchRun.class);
            var results = new Results().table("index", List.of(run.index())).table("searches", run.searches());
            run.searches()
                    .forEach(row -> results.target(BenchmarkTarget.atMost(
                            "95th percentile of " + row.search() + ", ms (at most)", row.p95Ms(), MOST_MILLISECONDS)));
            return results.note("The recipes are synthetic. Searches run one at a time, after a warm-up.");
        }
    }
}
