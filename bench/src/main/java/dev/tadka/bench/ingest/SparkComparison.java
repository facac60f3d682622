package dev.tadka.bench.ingest;

import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.Results;
import dev.tadka.bench.ServiceProcess;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The same files through the embedded engine and through Spark on this machine, and from that the size at which a cluster pays. */
final class SparkComparison {
    private static final int FILES = 12;
    private static final int FEW = 100;
    private static final List<Integer> CLUSTER_CORES = List.of(8, 16, 64, 256);

    record EngineRate(String engine, double startSeconds, double recipesPerCoreSecond) {}

    /** @param paysFromRecipes null where it never does */
    record BreakEven(int clusterCores, @Nullable Long paysFromRecipes) {}

    private SparkComparison() {}

    static void run(VariedRecipes text, int recipes, Path scratch, Results results)
            throws IOException, InterruptedException {
        var many = new ArrayList<Path>();
        while (many.size() < FILES) {
            many.add(scratch.resolve("part-" + many.size() + ".jsonl"));
            text.write(recipes / FILES, many.getLast());
        }
        Path few = scratch.resolve("a-few.jsonl");
        text.write(FEW, few);
        var options = new ArrayList<>(ServiceRun.JAVA_OPTIONS);
        options.add("-Dtadka.root=" + BenchmarkFolders.setting("TADKA_ROOT").orElse("."));
        int cores = Runtime.getRuntime().availableProcessors();
        var runs = new ArrayList<ServiceRun>();
        var rates = new ArrayList<EngineRate>();
        try (var ingest = ServiceProcess.start(Service.INGEST, options, scratch.resolve("engines"))) {
            for (String engine : List.of("spark", "embedded")) {

                ServiceRun large = ServiceRun.of(engine, ingest, many, engine);
                ServiceRun small = ServiceRun.of(engine + ", a few", ingest, List.of(few), engine);
                runs.addAll(List.of(large, small));
                rates.add(new EngineRate(
                        engine,
                        small.seconds(),
                        (double) (large.recipes() - small.recipes()) / (large.seconds() - small.seconds()) / cores));
            }
        }
        results.table("engines", runs)
                .table("rates", rates)
                .table(
                        "breakEven",
                        CLUSTER_CORES.stream()
                                .map(cluster -> breakEven(cluster, rates.getFirst(), rates.getLast(), cores))
                                .toList())
                .note(
                        "The break-even is projected: it takes a cluster's cores to be as fast as these, and its storage to keep up. Run ./tadka spark first, or its download is timed too.");
    }

    static BreakEven breakEven(int clusterCores, EngineRate spark, EngineRate embedded, int ownCores) {
        double savedEach =
                1 / (embedded.recipesPerCoreSecond() * ownCores) - 1 / (spark.recipesPerCoreSecond() * clusterCores);
        return new BreakEven(
                clusterCores,
                savedEach > 0 ? Math.round((spark.startSeconds() - embedded.startSeconds()) / savedEach) : null);
    }
}
