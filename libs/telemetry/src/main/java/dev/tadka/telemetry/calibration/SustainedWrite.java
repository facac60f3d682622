package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.Figure;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * A folder's write rate once its caches are full. A drive writes into fast cells first, hundreds of gigabytes of them,
 * and only new data fills those. So files are added until the rate has fallen and stays flat, or time or room runs out.
 *
 * @param rates of each window in turn, in bytes a second
 * @param fell whether it ended well under the burst. If not, there is no cache, or it is larger than what was written
 */
public record SustainedWrite(
        double bytesPerSecond, double burstBytesPerSecond, long writtenBytes, boolean fell, List<Double> rates) {

    private static final int FLAT_WINDOWS = 6;
    private static final double FLAT = 0.15;
    private static final double FALLEN = 0.7;
    private static final int STREAMS = 4;
    private static final int BLOCK_BYTES = 4 << 20;

    /** It takes at most half of the free space, and gives it back. */
    public static SustainedWrite measure(Path folder, Duration longest) throws IOException, InterruptedException {
        long room = Files.getFileStore(folder).getUsableSpace() / 2;
        long windowNanos = Math.min(Duration.ofSeconds(5).toNanos(), longest.toNanos() / (2 * FLAT_WINDOWS));
        long deadline = System.nanoTime() + longest.toNanos();
        List<Double> rates = new ArrayList<>();
        AtomicLong written = new AtomicLong();
        try (StorageProbe probe = StorageProbe.open(folder, ScratchFiles.FEWEST_BYTES);
                ExecutorService streams = Executors.newFixedThreadPool(STREAMS)) {
            do {
                long began = System.nanoTime();
                long before = written.get();
                BooleanSupplier goesOn = () -> System.nanoTime() - began < windowNanos && written.get() < room;
                for (Future<Void> stream : streams.invokeAll(IntStream.range(0, STREAMS)
                        .<Callable<Void>>mapToObj(index -> () -> append(probe.files(), index, written, goesOn))
                        .toList())) {
                    stream.get();
                }
                rates.add(Math.rint((written.get() - before) * 1e9 / (System.nanoTime() - began)));
            } while (written.get() < room && System.nanoTime() - deadline < 0 && !hasSettled(rates));
        } catch (ExecutionException fault) {
            throw new IOException("Writing to " + folder + " failed: " + fault.getCause(), fault);
        }
        return of(rates, written.get());
    }

    static SustainedWrite of(List<Double> rates, long writtenBytes) {
        double last = latest(rates).getAverage();
        double burst = Collections.max(rates);
        return new SustainedWrite(Math.rint(last), burst, writtenBytes, last < FALLEN * burst, List.copyOf(rates));
    }

    /** A rate that is flat from the start may still be the cache's. */
    static boolean hasSettled(List<Double> rates) {
        DoubleSummaryStatistics last = latest(rates);
        return rates.size() > FLAT_WINDOWS
                && of(rates, 0).fell()
                && last.getMax() - last.getMin() < FLAT * last.getAverage();
    }

    public String summary() {
        return "Writes began at up to %s and ended at %s, after %s.%s"
                .formatted(
                        Figure.rateText(burstBytesPerSecond),
                        Figure.rateText(bytesPerSecond),
                        Figure.bytesText((double) writtenBytes),
                        fell ? "" : " The rate did not fall, so any write cache is larger than that.");
    }

    private static DoubleSummaryStatistics latest(List<Double> rates) {
        return rates.stream()
                .skip(Math.max(0, rates.size() - FLAT_WINDOWS))
                .mapToDouble(rate -> rate)
                .summaryStatistics();
    }

    private static Void append(ScratchFiles files, int index, AtomicLong written, BooleanSupplier goesOn)
            throws IOException {
        try (Arena arena = Arena.ofConfined();
                FileChannel file = files.open(index, files.allowsDirect(StorageLoad.LARGE_BLOCK_BYTES))) {
            ByteBuffer block = ScratchFiles.incompressible(arena, BLOCK_BYTES);
            file.position(file.size());
            do {
                block.clear().putLong(0, written.get());
                while (block.hasRemaining()) {
                    written.addAndGet(file.write(block));
                }
            } while (goesOn.getAsBoolean());
            file.force(false);
        }
        return null;
    }
}
