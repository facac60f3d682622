package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/** Puts a load on scratch files from plain threads, where there is no fio. */
final class ThreadedLoad {
    private static final int SIGNIFICANT_DIGITS = 2;

    private final ScratchFiles files;
    private final StorageLoad load;
    private final boolean direct;
    private final CountDownLatch ready;
    private final AtomicLong startedNanos = new AtomicLong(Long.MAX_VALUE);

    ThreadedLoad(ScratchFiles files, StorageLoad load, boolean direct) {
        this.files = files;
        this.load = load;
        this.direct = direct;
        this.ready = new CountDownLatch(load.concurrency());
    }

    LoadResult run() throws IOException, InterruptedException {
        Histogram all = new Histogram(SIGNIFICANT_DIGITS);
        try (ExecutorService threads = Executors.newFixedThreadPool(load.concurrency())) {
            List<Callable<Histogram>> work = IntStream.range(0, load.concurrency())
                    .<Callable<Histogram>>mapToObj(thread -> () -> work(thread))
                    .toList();
            for (Future<Histogram> done : threads.invokeAll(work)) {
                all.add(done.get());
            }
        } catch (ExecutionException fault) {
            throw new IOException("The load on " + files.folder() + " failed: " + fault.getCause(), fault);
        }
        double seconds = (System.nanoTime() - startedNanos.get()) / 1e9;
        return LoadResult.of(load, "built-in", direct, seconds, (double) all.getTotalCount(), latency(all));
    }

    static Latency latency(Histogram nanos) {
        DoubleUnaryOperator millis = percentile -> Figure.rounded(nanos.getValueAtPercentile(percentile) / 1e6);
        return new Latency(
                millis.applyAsDouble(50),
                millis.applyAsDouble(99),
                millis.applyAsDouble(99.9),
                millis.applyAsDouble(100));
    }

    private Histogram work(int thread) throws IOException, InterruptedException {
        List<FileChannel> channels = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer block;
            try {
                block = ScratchFiles.incompressible(arena, load.blockBytes());
                for (int index : ScratchFiles.filesOf(thread, load.concurrency())) {
                    channels.add(files.open(index, direct));
                }
            } finally {
                ready.countDown();
            }
            ready.await();
            return issue(channels, block, new SplittableRandom(thread));
        } finally {
            for (FileChannel channel : channels) {
                channel.close();
            }
        }
    }

    private Histogram issue(List<FileChannel> channels, ByteBuffer block, SplittableRandom random) throws IOException {
        Histogram times = new Histogram(SIGNIFICANT_DIGITS);
        long blocksInFile = files.fileBytes() / load.blockBytes();
        long blocks = blocksInFile * channels.size();
        long now = System.nanoTime();
        long deadline =
                startedNanos.accumulateAndGet(now, Math::min) + load.duration().toNanos();
        do {
            long index = load.access() == Access.RANDOM ? random.nextLong(blocks) : times.getTotalCount() % blocks;
            FileChannel channel = channels.get((int) (index / blocksInFile));
            long position = index % blocksInFile * load.blockBytes();
            block.clear();
            int moved =
                    load.operation() == Operation.READ ? channel.read(block, position) : channel.write(block, position);
            if (moved != load.blockBytes()) {
                throw new IOException("a request for %d bytes moved %d".formatted(load.blockBytes(), moved));
            }
            long before = now;
            now = System.nanoTime();
            times.recordValue(now - before);
        } while (now - deadline < 0);
        return times;
    }
}
