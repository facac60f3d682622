package dev.tadka.bench.train;

import static java.util.Objects.requireNonNull;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.train.TrainingSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "train",
        description = "Trains the same LoRA adapter with Tadka's defaults and with TRL's SFTTrainer.",
        sortOptions = false)
public final class TrainBenchmark extends Benchmark {
    private static final String TRL = "trl==1.20.0";
    private static final String DATASETS = "datasets==5.2.0";
    private static final List<String> TRL_SETTINGS =
            List.of("TRL, a row at a time", "TRL, padded pairs", "TRL, padding-free pairs", "TRL, one padded batch");
    private static final double GIB = 1 << 30;

    record Work(List<Double> tokens, List<Double> flops, double flopsPerSecond) {}

    record Trained(
            List<Double> seconds,
            List<Double> losses,
            long peakBytes,
            @Nullable Long predictedBytes) {}

    record Row(
            String trainer,
            double tokensPerSecond,
            double percentOfMatrixRate,
            double lastLoss,
            double largestLossGap,
            double peakGib) {}

    @Option(names = "--model", description = "A Hub id or a folder. Default: ${DEFAULT-VALUE}.")
    String model = "HuggingFaceTB/SmolLM2-135M-Instruct";

    @Option(
            names = "--dataset",
            paramLabel = "FOLDER",
            description = "With train.jsonl and validation.jsonl. Default: this install's newest.")
    @Nullable
    Path dataset;

    @Option(names = "--bf16", description = "Train in bf16, not fp32.")
    boolean bf16;

    @Option(names = "--steps", paramLabel = "N", description = "Timed, after one that is not. Default: 1.")
    int steps = 1;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (steps < 1) {
            throw new BenchmarkFailed("--steps must be above 0.");
        }
        Path rowsFolder = dataset != null ? dataset.toAbsolutePath() : newestDataset();
        try (ScratchFolder scratch = ScratchFolder.under(BenchmarkFolders.cache())) {
            Path folder = scratch.folder();
            setUp(folder, rowsFolder);
            Work work = run(folder, "work", Work.class);
            Trained ours = run(folder, "Tadka", Trained.class);
            List<Row> rows = new ArrayList<>(List.of(row("Tadka", ours, ours, work)));
            for (String setting : TRL_SETTINGS) {
                rows.add(row(setting, run(folder, setting, Trained.class), ours, work));
            }
            return judge(rows, ours, work);
        }
    }

    private Results judge(List<Row> rows, Trained ours, Work work) {
        Row tadka = rows.getFirst();
        Row peer = rows.stream()
                .skip(1)
                .max(Comparator.comparingDouble(Row::tokensPerSecond))
                .orElseThrow();
        double ratio = tadka.tokensPerSecond() / peer.tokensPerSecond();
        double estimate = 100.0 * requireNonNull(ours.predictedBytes()) / ours.peakBytes();
        return new Results()
                .table("trainers", rows)
                .target(
                        peer.percentOfMatrixRate() > 70
                                ? BenchmarkTarget.atLeast(
                                        "share of the matrix rate, %", tadka.percentOfMatrixRate(), 85)
                                : BenchmarkTarget.atLeast("tokens a second, over TRL's best", ratio, 1.3))
                .target(BenchmarkTarget.atMost("loss gap to TRL's best", peer.largestLossGap(), bf16 ? 0.02 : 0.001))
                .target(BenchmarkTarget.atMost("memory estimate off the peak, %", Math.abs(estimate - 100), 10))
                .note(("Tadka is %.2f times as fast as TRL's best. The machine multiplies matrices at %.0f GFLOP/s."
                                + " Each share counts the work of a plain step, some of which Tadka leaves out.")
                        .formatted(ratio, work.flopsPerSecond() / 1e9));
    }

    private static Row row(String name, Trained trained, Trained ours, Work work) {
        double seconds = timed(trained.seconds());
        double gap = IntStream.range(0, ours.losses().size())
                .mapToDouble(step ->
                        Math.abs(trained.losses().get(step) - ours.losses().get(step)))
                .max()
                .orElseThrow();
        return new Row(
                name,
                timed(work.tokens()) / seconds,
                100 * timed(work.flops()) / seconds / work.flopsPerSecond(),
                trained.losses().getLast(),
                gap,
                trained.peakBytes() / GIB);
    }

    private static double timed(List<Double> ofEachStep) {
        return ofEachStep.stream().skip(1).mapToDouble(Double::doubleValue).sum();
    }

    private void setUp(Path folder, Path rowsFolder) throws IOException, InterruptedException {
        Path peers = BenchmarkFolders.cache().resolve("bench/trl");
        // TRL comes without its dependencies, so that it runs on the worker's own PyTorch.
        for (List<String> wanted : List.of(List.of("--no-deps", TRL), List.of(DATASETS))) {
            List<String> install = new ArrayList<>(List.of(
                    BenchmarkFolders.uv(), "pip", "install", "-p", BenchmarkFolders.python(), "--target=" + peers));
            install.addAll(wanted);
            Programs.run("install TRL", new ProcessBuilder(install), folder.resolve("log"));
        }
        try (InputStream script = requireNonNull(TrainBenchmark.class.getResourceAsStream("contest.py"))) {
            Files.copy(script, folder.resolve("contest.py"));
        }
        Map<String, Object> given = Map.of(
                "steps",
                steps + 1,
                "precision",
                bf16 ? "bf16" : "fp32",
                "schedule",
                "constant",
                "warmupFraction",
                0,
                "validationRows",
                1);
        Map<String, Object> contest = Map.of(
                "model", model,
                "datasetFolder", rowsFolder.toString(),
                "peerFolder", peers.toString(),
                "settings", JsonMapper.shared().convertValue(given, TrainingSettings.class));
        JsonMapper.shared().writeValue(folder.resolve("contest.json"), contest);
    }

    private <T> T run(Path folder, String contender, Class<T> type) throws IOException, InterruptedException {
        say("Measuring " + contender);
        Path result = Files.createTempDirectory(folder, "contender").resolve("result.json");
        var program = new ProcessBuilder(
                BenchmarkFolders.python(),
                folder.resolve("contest.py").toString(),
                folder.resolve("contest.json").toString(),
                contender,
                result.toString());
        Programs.run("measure " + contender, program, folder.resolve("log"));
        return JsonMapper.shared().readValue(result, type);
    }

    private static Path newestDataset() {
        return new ArtifactStore(HomeLayout.fromEnvironment().artifactRoot())
                .list(ArtifactKind.DATASET).stream()
                        .findFirst()
                        .map(Artifact::folder)
                        .orElseThrow(() -> new BenchmarkFailed(
                                "This install has no dataset. Run ./tadka demo first, or give --dataset."));
    }
}
