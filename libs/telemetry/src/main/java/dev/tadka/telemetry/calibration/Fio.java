package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import dev.tadka.telemetry.sources.Tool;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Puts a load on scratch files through fio 3, in the same shape as {@link ThreadedLoad}. */
final class Fio {

    private static final Duration GRACE = Duration.ofSeconds(60);

    private static final int MOST_WAITING_THREADS = 32;
    private static final int QUEUEING_THREADS = 4;

    private Fio() {}

    static LoadResult run(Tool fio, ScratchFiles files, StorageLoad load, boolean direct)
            throws IOException, InterruptedException {
        return runFor(fio, files, load, direct, "--time_based", "--allow_file_create=0");
    }

    /** Writes each file once, or for as long as the load lasts, and then syncs. */
    static LoadResult writeOnce(Tool fio, ScratchFiles files, StorageLoad load, boolean direct)
            throws IOException, InterruptedException {
        String size = "--filesize=" + files.fileBytes() / load.blockBytes() * load.blockBytes();
        return runFor(fio, files, load, direct, size, "--create_on_open=1", "--fallocate=none", "--end_fsync=1");
    }

    private static LoadResult runFor(Tool fio, ScratchFiles files, StorageLoad load, boolean direct, String... extent)
            throws IOException, InterruptedException {
        return parse(
                fio.run(
                                arguments(load, direct, extent),
                                files.folder(),
                                load.duration().plus(GRACE))
                        .text(),
                load,
                direct);
    }

    /** For a folder that holds the scratch files. */
    static List<String> arguments(StorageLoad load, boolean direct, String... extent) {
        // Hundreds of threads would measure the scheduler, so a deep queue is kept by a few that do not wait.
        boolean queued = direct
                && load.concurrency() > MOST_WAITING_THREADS
                && System.getProperty("os.name", "").equals("Linux");
        int threads = queued ? QUEUEING_THREADS : load.concurrency();
        List<String> arguments = new ArrayList<>(List.of(
                "--output-format=json",
                queued ? "--ioengine=libaio" : "--ioengine=psync",
                "--iodepth=" + load.concurrency() / threads,
                "--thread",
                "--group_reporting",
                "--file_service_type=" + (load.access() == Access.RANDOM ? "random" : "sequential"),
                "--runtime=" + load.duration().toMillis() + "ms",
                "--bs=" + load.blockBytes(),
                "--rw=" + (load.access() == Access.RANDOM ? "rand" : "") + direction(load),
                direct ? "--direct=1" : "--sync=1"));
        arguments.addAll(List.of(extent));
        for (int thread = 0; thread < threads; thread++) {
            arguments.add("--name=thread" + thread);
            arguments.add(ScratchFiles.filesOf(thread, threads).stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(":", "--filename=", "")));
        }
        return arguments;
    }

    /** Warnings can stand before and after the JSON. */
    static LoadResult parse(String output, StorageLoad load, boolean direct) throws IOException {
        JsonNode job;
        try {
            job = JsonMapper.shared()
                    .readTree(output.substring(Math.max(0, output.indexOf('{')), output.lastIndexOf('}') + 1))
                    .at("/jobs/0");
        } catch (JacksonException notJson) {
            throw new IOException("fio printed no report: " + firstLine(output), notJson);
        }
        JsonNode side = job.path(direction(load));
        JsonNode times = side.path("clat_ns");
        if (job.path("error").asInt(0) != 0 || side.path("runtime").asLong(0) == 0 || !times.has("percentile")) {
            throw new IOException("fio failed, or is older than version 3: " + firstLine(output));
        }
        return LoadResult.of(
                load,
                "fio",
                direct,
                side.path("runtime").asDouble() / 1e3,
                side.path("io_bytes").asDouble() / load.blockBytes(),
                new Latency(
                        millis(times.at("/percentile/50.000000")),
                        millis(times.at("/percentile/99.000000")),
                        millis(times.at("/percentile/99.900000")),
                        millis(times.path("max"))));
    }

    private static String direction(StorageLoad load) {
        return load.operation() == Operation.READ ? "read" : "write";
    }

    private static double millis(JsonNode nanos) {
        return Figure.rounded(nanos.asDouble() / 1e6);
    }

    private static String firstLine(String output) {
        return output.lines().findFirst().orElse("it printed nothing");
    }
}
