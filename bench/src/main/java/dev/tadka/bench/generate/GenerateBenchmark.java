package dev.tadka.bench.generate;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.bench.ServiceProcess;
import dev.tadka.bench.ingest.SyntheticRecipes;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.RowCounts;
import dev.tadka.contract.gen.Task;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.models.ModelAt;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Runs the real gen-service against scripted teachers of fixed latency.")
public final class GenerateBenchmark extends Benchmark {
    private static final Duration LATENCY = Duration.ofSeconds(1);
    private static final int WAVES = 40;

    /** More than a plan draws on, so that the heap holds all the dishes that it ever would. */
    private static final int RECIPES = 40_000;

    /** Of the tasks with short answers, this one has the most requests to give. */
    private static final Map<Task, Double> MIX = Map.of(Task.NUTRITION, 1.0);

    record Row(
            String run,
            int teachers,
            long latencyMillis,
            int rowsPlanned,
            long rowsKept,
            double seconds,
            double rowsPerSecond,
            double slotsBusyPercent) {}

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "The size of the run in a 512 MiB heap. Default: ${DEFAULT-VALUE}.")
    int manyRows = 105_000;

    private long seed;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        try (ScratchFolder scratch = ScratchFolder.under(BenchmarkFolders.workRoot())) {
            CorpusId corpus = ingestRecipes(scratch.folder());
            try (ServiceProcess gen = ServiceProcess.start(Service.GEN, List.of("-Xmx512m"), scratch.folder())) {
                Row many = run("many rows", gen, corpus, 1, Duration.ZERO, manyRows);
                Row one = run("one teacher", gen, corpus, 1, LATENCY, WAVES * SteadyTeacher.SLOTS);
                Row two = run("two teachers", gen, corpus, 2, LATENCY, 2 * WAVES * SteadyTeacher.SLOTS);
                return new Results()
                        .table("runs", List.of(many, one, two))
                        .target(BenchmarkTarget.atLeast("slots busy at 64 in flight, %", one.slotsBusyPercent(), 95))
                        .target(BenchmarkTarget.atLeast(
                                "two teachers over one", two.rowsPerSecond() / one.rowsPerSecond(), 1.9))
                        .target(BenchmarkTarget.atLeast(
                                "rows kept in a 512 MiB heap", (double) many.rowsKept(), 100_000))
                        .note(
                                "Time runs from a teacher's first request to the last answer. Every row is checked and stored in PostgreSQL.");
            }
        }
    }

    private CorpusId ingestRecipes(Path home) throws IOException, InterruptedException {
        say("Ingesting %,d synthetic recipes".formatted(RECIPES));
        Path recipes = home.resolve("recipes.jsonl");
        new SyntheticRecipes().write(RECIPES, recipes);
        try (ServiceProcess ingest =
                ServiceProcess.start(Service.INGEST, List.of("-Dtadka.ingest.roots=" + home), home)) {
            var source = new CorpusSource(null, recipes.toString(), null, null, null, null, null, null, null, null);
            var request = new CorpusRequest(List.of(source), null);
            return ingest.runJob(tadka -> tadka.ingest().start(request, null), CorpusResult.class)
                    .id();
        }
    }

    private Row run(String name, ServiceProcess gen, CorpusId corpus, int count, Duration latency, int rows)
            throws IOException, InterruptedException {
        say("Generating %,d rows: %s".formatted(rows, name));
        List<SteadyTeacher> teachers = new ArrayList<>();
        try {
            while (teachers.size() < count) {
                teachers.add(new SteadyTeacher(latency));
            }
            List<String> endpoints =
                    teachers.stream().map(SteadyTeacher::address).toList();
            var request = new DatasetRequest(corpus, new ModelAt(SteadyTeacher.MODEL, null, endpoints), settings(rows));
            DatasetResult result = gen.runJob(tadka -> tadka.gen().start(request, null), DatasetResult.class);
            double seconds = SteadyTeacher.seconds(teachers);
            long answers = teachers.stream().mapToLong(SteadyTeacher::answers).sum();
            long kept = result.summary().rows();
            return new Row(
                    name,
                    count,
                    latency.toMillis(),
                    rows,
                    kept,
                    seconds,
                    kept / seconds,
                    answers * (double) latency.toMillis() / 10 / seconds / count / SteadyTeacher.SLOTS);
        } finally {
            teachers.forEach(SteadyTeacher::close);
        }
    }

    /** Each run has a seed of its own, so that none reuses another's dataset. */
    private DatasetSettings settings(int answers) {
        var rows = new RowCounts(0, 0, answers, 0, 0);
        return new DatasetSettings(
                ++seed, rows, MIX, null, null, null, SteadyTeacher.SLOTS, null, null, null, null, null, null, null);
    }
}
