package dev.tadka.bench.engine;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.engines.local.KvOffload;
import dev.tadka.inference.Completion;
import dev.tadka.launch.Launch;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "kv-cache", description = "The first token of a long prompt: recomputed, against restored from disk.")
public final class KvCacheBenchmark extends Benchmark {
    private static final List<String> FOODS =
            List.of("lentils", "onions", "spinach", "rice", "tomatoes", "peas", "okra");
    private static final int TOKENS_A_LINE = 14;
    private static final int COMPARED_TOKENS = 16;
    private static final long MEMORY_TIER_BYTES = 4L << 30;

    /** vLLM writes blocks to disk behind its answer, and does not say when it is done. */
    private static final Duration WRITE_BEHIND = Duration.ofSeconds(10);

    /** @param restoredSeconds reading the cache from a cold file, and then the first token */
    record Row(
            String folder,
            int promptTokens,
            double cacheMegabytes,
            double recomputedSeconds,
            double restoredSeconds,
            double speedUp,
            boolean sameOutput) {}

    @Mixin
    EngineOptions engine = new EngineOptions();

    @Option(
            names = "--tokens",
            paramLabel = "COUNT",
            description = "Roughly the prompt's length. Default: ${DEFAULT-VALUE}.")
    int tokens = 1500;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (tokens < 100 || tokens > 200_000) {
            throw new BenchmarkFailed("--tokens must be from 100 to 200000.");
        }
        say("Preparing " + engine.model);
        Weights weights = engine.weights();
        var rows = new ArrayList<Row>();
        for (Path folder : engine.folders) {
            try (var cache = ScratchFolder.under(folder);
                    var scratch = ScratchFolder.under(BenchmarkFolders.cache().resolve("bench"))) {
                rows.add(compare(folder, weights, cache.folder(), scratch.folder()));
            }
        }
        return new Results()
                .table("firstToken", rows)
                .target(BenchmarkTarget.atMost(
                        "restored answers that differ (at most)",
                        (double) rows.stream().filter(row -> !row.sameOutput()).count(),
                        0));
    }

    /** The engine is started anew in between, so that only the disk can hold the cache. */
    private Row compare(Path folder, Weights weights, Path cache, Path scratch)
            throws IOException, InterruptedException {
        say("Computing the prompt");
        Completion recomputed;
        try (Engine server = engine(weights, cache, scratch)) {
            server.awaitLoaded();
            recomputed = server.complete(prompt(), COMPARED_TOKENS);
            if (engine.vllm) {
                Thread.sleep(WRITE_BEHIND);
            } else {
                server.slot("save");
            }
        }
        List<Path> files = filesIn(cache);
        say("Restoring it from " + folder);
        try (Engine server = engine(weights, cache, scratch)) {
            server.awaitLoaded();
            StoragePython.fromEnvironment().evict(files);
            long started = System.nanoTime();
            if (!engine.vllm) {
                server.slot("restore");
            }
            long reading = System.nanoTime() - started;
            Completion restored = server.complete(prompt(), COMPARED_TOKENS);
            double restoredSeconds = (reading + restored.timeToFirstToken().toNanos()) / 1e9;
            double recomputedSeconds = recomputed.timeToFirstToken().toNanos() / 1e9;
            return new Row(
                    folder.toString(),
                    recomputed.usage().promptTokens(),
                    files.stream().mapToLong(file -> file.toFile().length()).sum() / 1e6,
                    recomputedSeconds,
                    restoredSeconds,
                    recomputedSeconds / restoredSeconds,
                    !restored.text().isBlank() && restored.text().equals(recomputed.text()));
        }
    }

    private Engine engine(Weights weights, Path cache, Path scratch) throws IOException {
        UnaryOperator<Launch> offload = engine.vllm
                ? new KvOffload(cache, MEMORY_TIER_BYTES, Long.MAX_VALUE, Duration.ofDays(1))::addTo
                : Engine.withOptions("--slot-save-path", cache.toString());
        return new Engine(weights, "auto", tokens + tokens / 2 + 256, offload, scratch);
    }

    private String prompt() {
        var random = new Random(1);
        var text = new StringBuilder("This is my pantry.\n");
        for (int line = 0; line < tokens / TOKENS_A_LINE; line++) {
            text.append("Shelf %d has %d jars of %s.\n"
                    .formatted(100 + line % 900, 2 + random.nextInt(8), FOODS.get(random.nextInt(FOODS.size()))));
        }
        return text.append("Say in one sentence what I should cook.").toString();
    }

    private static List<Path> filesIn(Path cache) throws IOException {
        try (Stream<Path> all = Files.walk(cache)) {
            List<Path> files = all.filter(Files::isRegularFile).toList();
            if (files.isEmpty()) {
                throw new BenchmarkFailed("The engine wrote no cache to " + cache + ".");
            }
            return files;
        }
    }
}
