package dev.tadka.bench.storage;

import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * Puts the count of accelerators to DLIO, on which MLPerf Storage is built. It trains one emulated accelerator on 3D
 * U-Net with samples a tenth the size, from a cold cache, at a pace at which we say that the folder keeps it half busy.
 */
record DlioCheck(Path folder, double readBytesPerSecond) {

    private static final String DLIO = "dlio-benchmark==2.0.0";
    // Its own list also has TensorFlow and DALI, which this workload never loads. PyTorch is the worker's.
    private static final List<String> NEEDED =
            List.of("hydra-core", "mpi4py", "mpich", "pandas", "psutil", "pillow", "h5py");
    private static final long SAMPLE_BYTES = 14_660_063;
    private static final int BATCH = 2;
    private static final double SECONDS = 20;
    private static final double MOST_BYTES = 8e9;

    record Compared(double stepSeconds, double accelerators, double byDlio, double dlioBusyPercent) {}

    void addTo(Results results) throws IOException, InterruptedException {
        double step = BATCH * SAMPLE_BYTES / (2 * readBytesPerSecond);
        long files = Math.max(16, Math.round(Math.min(MOST_BYTES, SECONDS * readBytesPerSecond) / SAMPLE_BYTES));
        try (var data = ScratchFolder.under(folder);
                var output = ScratchFolder.under(BenchmarkFolders.cache().resolve("bench"))) {
            Path installed = install(output.folder());
            List<String> workload = List.of(
                    "workload=unet3d_h100",
                    "hydra.run.dir=" + output.folder(),
                    "++workload.workflow.checkpoint=False",
                    "++workload.dataset.data_folder=" + data.folder(),
                    "++workload.dataset.num_files_train=" + files,
                    "++workload.dataset.record_length=" + SAMPLE_BYTES,
                    "++workload.dataset.record_length_stdev=0",
                    "++workload.dataset.record_length_resize=1024",
                    "++workload.reader.batch_size=" + BATCH,
                    "++workload.train.epochs=1",
                    "++workload.train.computation_time=" + step);
            run(
                    installed,
                    output.folder(),
                    workload,
                    "++workload.workflow.generate_data=True",
                    "++workload.workflow.train=False");
            StoragePython.fromEnvironment().evict(List.of(data.folder()));
            run(installed, output.folder(), workload);
            double busy = JsonMapper.shared()
                    .readTree(output.folder().resolve("summary.json"))
                    .at("/metric/train_au_mean_percentage")
                    .asDouble();
            var compared = new Compared(step, 0.5 / TrainingWorkload.BUSY, busy / 100 / TrainingWorkload.BUSY, busy);
            results.table("againstDlio", List.of(compared))
                    .target(BenchmarkTarget.atMost(
                            "accelerators against DLIO's, % off",
                            100 * Math.abs(compared.accelerators() / compared.byDlio() - 1), 20));
        }
    }

    private static Path install(Path scratch) throws IOException, InterruptedException {
        Path target = BenchmarkFolders.cache().resolve("bench/dlio");
        for (List<String> packages : List.of(NEEDED, List.of("--no-deps", DLIO))) {
            List<String> words = new ArrayList<>(List.of(
                    BenchmarkFolders.uv(),
                    "pip",
                    "install",
                    "-p",
                    BenchmarkFolders.python(),
                    "--target",
                    target.toString()));
            words.addAll(packages);
            Programs.run("install DLIO", new ProcessBuilder(words), scratch.resolve("install.log"));
        }
        return target;
    }

    private static void run(Path installed, Path output, List<String> workload, String... more)
            throws IOException, InterruptedException {
        var dlio = new ProcessBuilder(Stream.of(
                                List.of(BenchmarkFolders.python(), "-m", "dlio_benchmark.main"),
                                workload,
                                List.of(more))
                        .flatMap(List::stream)
                        .toList())
                .directory(output.toFile());
        dlio.environment().put("PYTHONPATH", installed.toString());
        dlio.environment().put("LD_LIBRARY_PATH", installed.resolve("lib").toString());
        Programs.run("run DLIO", dlio, output.resolve("run.log"));
    }
}
