package dev.tadka.telemetry.calibration;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DSYNC;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The files that a probe reads and rewrites. They are written in full first, since a hole reads at memory's speed. */
final class ScratchFiles implements AutoCloseable {

    static final int COUNT = 16;
    static final long FEWEST_BYTES = (long) COUNT * StorageLoad.LARGE_BLOCK_BYTES;
    private static final OpenOption DIRECT = directOption();

    private final Path folder;
    private long fileBytes;

    ScratchFiles(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, ".tadka-probe-");
    }

    /** On slow storage the files come out smaller, so that filling them keeps to its time. */
    void fill(long maxBytes, Duration time) throws IOException {
        int block = StorageLoad.LARGE_BLOCK_BYTES;
        fileBytes = maxBytes / COUNT / block * block;
        boolean direct = allowsDirect(block);
        try (Arena arena = Arena.ofConfined()) {
            ByteBuffer data = incompressible(arena, block);
            for (int index = 0; index < COUNT; index++) {
                long deadline = System.nanoTime() + time.toNanos() / COUNT;
                try (FileChannel file = open(index, direct)) {
                    long written = 0;
                    do {
                        data.clear().putLong(0, written + index);
                        while (data.hasRemaining()) {
                            written += file.write(data);
                        }
                    } while (written < fileBytes && (index > 0 || System.nanoTime() - deadline < 0));
                    fileBytes = written;
                    file.force(true);
                }
            }
        }
    }

    Path folder() {
        return folder;
    }

    long fileBytes() {
        return fileBytes;
    }

    /** A thread's own files, while there are enough to go round: sharing one would measure the file's lock. */
    static List<Integer> filesOf(int thread, int threads) {
        return IntStream.iterate(thread % COUNT, index -> index < COUNT, index -> index + threads)
                .boxed()
                .toList();
    }

    boolean allowsDirect(int blockBytes) {
        try (FileChannel _ = open(0, true)) {
            return blockBytes % Files.getFileStore(folder).getBlockSize() == 0;
        } catch (IOException | UnsupportedOperationException refused) {
            return false;
        }
    }

    FileChannel open(int index, boolean direct) throws IOException {
        return FileChannel.open(folder.resolve(Integer.toString(index)), CREATE, READ, WRITE, direct ? DIRECT : DSYNC);
    }

    /** Random, so that a compressing file system gains nothing, and aligned as direct I/O needs. */
    static ByteBuffer incompressible(Arena arena, int bytes) {
        byte[] noise = new byte[bytes];
        new SplittableRandom().nextBytes(noise);
        return arena.allocate(bytes, Integer.lowestOneBit(bytes)).asByteBuffer().put(noise);
    }

    /** So that the next load does not pay for what the last one left in the drive's cache. */
    void sync() throws IOException {
        try (FileChannel file = open(0, false)) {
            file.force(true);
        }
    }

    void deleteFiles() throws IOException {
        for (int index = 0; index < COUNT; index++) {
            Files.deleteIfExists(folder.resolve(Integer.toString(index)));
        }
    }

    @Override
    public synchronized void close() throws IOException {
        deleteFiles();
        Files.deleteIfExists(folder);
    }

    // Every JDK exports this option, but naming its class draws a compiler warning that cannot be suppressed.
    private static OpenOption directOption() {
        try {
            return (OpenOption) Class.forName("com.sun.nio.file.ExtendedOpenOption")
                    .getField("DIRECT")
                    .get(null);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("This Java runtime lacks the module jdk.unsupported.", missing);
        }
    }
}
