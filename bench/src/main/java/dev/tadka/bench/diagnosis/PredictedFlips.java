package dev.tadka.bench.diagnosis;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.bench.ingest.SyntheticRecipes;
import dev.tadka.engines.local.ModelFiles;
import dev.tadka.engines.local.Quantization;
import dev.tadka.experiments.Pieces;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.flip.FlipCurve;
import dev.tadka.telemetry.flip.FlipExperiment;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.FolderWork;
import dev.tadka.telemetry.flip.SlowedFolder;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Sets the scorecard's prediction of where storage takes over against the experiment, for three real pieces of work. */
record PredictedFlips(Path folder, Consumer<String> say) {

    private static final String MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct";
    private static final int RECIPES = 30_000;
    private static final long SAVED_BYTES = 400_000_000;
    private static final double SLOWER_BYTES_PER_SECOND = 300e6;
    private static final double MOST_ERROR_PERCENT = 20;

    record Row(
            String work,
            double megabytes,
            double seconds,
            double viewCostPercent,
            double predictedMBps,
            double measuredMBps,
            double errorPercent) {}

    Results addTo(Results results) throws IOException, InterruptedException {
        var pieces = new Pieces(BenchmarkFolders.home(), StoragePython.fromEnvironment());
        List<Row> rows = new ArrayList<>();
        try (var scratch = ScratchFolder.under(folder)) {
            var files = new ModelFiles(new ModelWorker(BenchmarkFolders.python(), BenchmarkFolders.cache()));
            Path model = files.fetch(MODEL, null).folder();
            Files.copy(files.gguf(model, Quantization.Q8_0), scratch.folder().resolve("model.gguf"));
            String server = BenchmarkFolders.setting("TADKA_LLAMA_SERVER").orElse("llama-server");
            rows.add(row(
                    "a model load",
                    scratch.folder(),
                    pieces.load(server, model, "model.gguf", Quantization.Q8_0, "Hello", 1)));
            try (Pieces.Piece save = pieces.save(SAVED_BYTES, 2)) {
                Row onTheFolder = row("a checkpoint", scratch.folder(), save);
                rows.add(
                        Double.isNaN(onTheFolder.measuredMBps())
                                ? onASlowerFolder(scratch.folder(), save)
                                : onTheFolder);
            }
            new SyntheticRecipes().write(RECIPES, scratch.folder().resolve("recipes.jsonl"));
            rows.add(row("an ingest", scratch.folder(), pieces.ingest("recipes.jsonl")));
        } catch (FlipFailed | ModelUnavailable failure) {
            throw new BenchmarkFailed(String.valueOf(failure.getMessage()));
        }
        rows.forEach(row -> results.target(BenchmarkTarget.atMost(
                "error of the predicted flip of " + row.work() + ", %",
                Math.abs(row.errorPercent()),
                MOST_ERROR_PERCENT)));
        return results.table("flips", rows);
    }

    /** A fast drive takes a save faster than any view can. A slowed folder then stands for the storage that is there. */
    private Row onASlowerFolder(Path real, FolderWork save) throws IOException, InterruptedException {
        Path mount = Files.createTempDirectory("tadka-slowed-");
        try (var base = new SlowedFolder(
                StoragePython.fromEnvironment(), real, mount, SLOWER_BYTES_PER_SECOND, 0, Path.of("/dev/null"))) {
            return row("a checkpoint to " + Figure.rateText(SLOWER_BYTES_PER_SECOND), base.path(), save);
        } finally {
            Files.delete(mount);
        }
    }

    private Row row(String name, Path on, FolderWork work) throws IOException, InterruptedException {
        FlipCurve curve = FlipExperiment.of(
                StoragePython.fromEnvironment(),
                on,
                work,
                new FlipExperiment.Effort(3, false),
                said -> say.accept(name + ": " + said));
        double predicted = requireNonNullElse(curve.predictedBytesPerSecond(), Double.NaN);
        double measured = requireNonNullElse(curve.takesOverBytesPerSecond(), Double.NaN);
        return new Row(
                name,
                (double) (curve.readBytes() + curve.writtenBytes()) / 1e6,
                curve.folderSeconds(),
                100 * curve.viewCost(),
                predicted / 1e6,
                measured / 1e6,
                100 * (predicted / measured - 1));
    }
}
