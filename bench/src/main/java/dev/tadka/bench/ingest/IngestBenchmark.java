package dev.tadka.bench.ingest;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ServiceProcess;
import dev.tadka.contract.install.Service;
import dev.tadka.experiments.ThreePasses;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "ingest",
        description =
                "Real text through the service, de-duplication beside datasketch and rensa, and the three passes at scale.")
public final class IngestBenchmark extends Benchmark {
    private static final int FULL_SIZE = 1_000_000;
    private static final int HEAP_MEBIBYTES = 1024;
    private static final int ADDED = 100;
    private static final int SMALLEST = 1000;
    private static final int SIDE_BY_SIDE_SHARE = 20;

    @Option(
            names = "--recipes",
            paramLabel = "COUNT",
            description =
                    "The larger scale run. The smaller and the service take a tenth, and the comparison with the peers a"
                            + " twentieth. Default: ${DEFAULT-VALUE}.")
    int size = FULL_SIZE;

    @Option(
            names = "--folder",
            paramLabel = "FOLDER",
            description = "Where to work; about 7 GB for a million recipes. Default: the artifact root.")
    @Nullable
    Path folder;

    @Option(
            names = "--baseline",
            paramLabel = "FOLDER",
            description = "The jars of commit e01b19b, to take the same text through their service.")
    @Nullable
    Path baseline;

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Some of: ${COMPLETION-CANDIDATES}. Spark is fetched and run only when it is named.")
    Set<Part> parts = EnumSet.complementOf(EnumSet.of(Part.SPARK));

    enum Part {
        SERVICE,
        PEERS,
        SCALE,
        SPARK;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (size < SMALLEST || size > Deduplicator.MAX_ROWS) {
            throw new BenchmarkFailed("--recipes must be from " + SMALLEST + " to " + Deduplicator.MAX_ROWS + ".");
        }
        Path scratch = Files.createTempDirectory(Files.createDirectories(workRoot()), "bench-ingest");
        try {
            Results results = new Results();
            SyntheticRecipes recipes = new SyntheticRecipes();
            if (parts.contains(Part.SERVICE)) {
                throughTheService(scratch, results);
            }
            if (parts.contains(Part.SPARK)) {
                say("Taking " + size / 10 + " recipes through both engines");
                Path data = referenceData()
                        .orElseThrow(
                                () -> new BenchmarkFailed("Spark is timed on real text: set TADKA_REFERENCE_DATA."));
                SparkComparison.run(VariedRecipes.of(data), size / 10, scratch, results);
            }
            if (parts.contains(Part.PEERS)) {
                compare(recipes, scratch, results);
                scoreForks(scratch, results);
            }
            if (parts.contains(Part.SCALE)) {
                scale(recipes, scratch, results);
            }
            return results;
        } finally {
            DurableFiles.deleteTree(scratch);
        }
    }

    private void throughTheService(Path scratch, Results results) throws IOException, InterruptedException {
        Optional<Path> data = referenceData();
        if (data.isEmpty()) {
            results.note("No real text was taken through the service: set TADKA_REFERENCE_DATA.");
            return;
        }
        VariedRecipes text = VariedRecipes.of(data.get());
        Path many = scratch.resolve("many.jsonl");
        Path few = scratch.resolve("few.jsonl");
        text.write(size / 10, many);
        text.write(ADDED, few);
        var runs = new ArrayList<ServiceRun>();
        // The older service comes first, since the newer one migrates the database.
        if (baseline != null) {
            say("Taking " + size / 10 + " recipes through the baseline's service");
            try (var ingest = ServiceProcess.start(
                    Service.INGEST, baseline, ServiceRun.BASELINE_OPTIONS, scratch.resolve("baseline"))) {
                runs.add(ServiceRun.of("baseline", ingest, List.of(many), null));
            }
        }
        say("Taking " + size / 10 + " recipes through the service");
        try (var ingest = ServiceProcess.start(Service.INGEST, ServiceRun.JAVA_OPTIONS, scratch.resolve("home"))) {
            runs.add(ServiceRun.of("Tadka", ingest, List.of(many), null));
            runs.add(ServiceRun.of("with a file added", ingest, List.of(many, few), null));
        }
        results.table("service", runs).note(text.describe() + " One recipe in ten is a planted copy.");
        if (baseline != null) {
            results.target(BenchmarkTarget.atLeast(
                    "rate over the baseline's (at least)",
                    runs.get(1).recipesPerSecond() / runs.getFirst().recipesPerSecond(),
                    3));
        }
    }

    private void compare(SyntheticRecipes recipes, Path scratch, Results results)
            throws IOException, InterruptedException {
        say("Installing datasketch and rensa");
        Peers peers =
                Peers.install(BenchmarkFolders.cache(), BenchmarkFolders.uv(), BenchmarkFolders.python(), scratch);
        say("De-duplicating side by side");
        List<SideBySide.Row> rows = new SideBySide(recipes, size / SIDE_BY_SIDE_SHARE).run(peers, scratch);
        double ours = seconds(rows, SideBySide.TADKA);
        results.table("sideBySide", rows)
                .target(BenchmarkTarget.atLeast(
                        "speed over datasketch's (at least)", seconds(rows, "datasketch") / ours, 20))
                .target(BenchmarkTarget.atMost("time over rensa's (at most)", ours / seconds(rows, "rensa"), 2))
                .note("rensa rho is a sparser sketch than MinHash, so it is shown for comparison and sets no target.");
    }

    private void scoreForks(Path scratch, Results results) throws IOException {
        Optional<Path> data = referenceData();
        if (data.isEmpty()) {
            results.note("The forks of based.cooking were not scored: set TADKA_REFERENCE_DATA.");
            return;
        }
        say("Scoring the forks of based.cooking");
        ForkScore score = ForkScore.of(data.get(), scratch);
        results.table("forks", List.of(score))
                .target(BenchmarkTarget.atLeast("recall on the forks (at least)", score.recall(), 0.98))
                .target(BenchmarkTarget.atLeast("precision on the forks (at least)", score.precision(), 0.99));
    }

    private void scale(SyntheticRecipes recipes, Path scratch, Results results)
            throws IOException, InterruptedException {
        say("Taking " + size / 10 + " recipes through the three passes");
        ThreePasses small = ScaleRun.timed(recipes, size / 10, HEAP_MEBIBYTES, scratch);
        say("Taking " + size + " recipes through the three passes");
        ThreePasses large = ScaleRun.timed(recipes, size, HEAP_MEBIBYTES, scratch);
        results.table("scale", List.of(small, large))
                .target(BenchmarkTarget.atMost(
                        "time for ten times the recipes (at most)", large.seconds() / small.seconds(), 12));
        if (size < FULL_SIZE) {
            results.note("The target of a million recipes in a 1 GiB heap was not tried: leave out --recipes.");
        } else {
            results.target(
                    BenchmarkTarget.atLeast("recipes in a 1 GiB heap (at least)", (double) large.recipes(), FULL_SIZE));
        }
    }

    private static double seconds(List<SideBySide.Row> rows, String library) {
        return rows.stream()
                .filter(row -> row.library().equals(library))
                .findFirst()
                .orElseThrow()
                .seconds();
    }

    private Path workRoot() {
        return folder != null ? folder : BenchmarkFolders.workRoot();
    }
}
