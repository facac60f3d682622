package dev.tadka.ingestion.dedup;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Every row's distinct words, as 64-bit hashes. They lie in a mapped scratch file, so the heap holds the same few bytes
 * for a long recipe as for a short one. Rows are added, then sealed, then read, all on one thread.
 */
final class WordSets implements Closeable {
    private static final Hasher64 HASHER = Hashing.komihash5_0();
    private static final int BUFFER_WORDS = 1 << 15;

    private final FileChannel file;
    private final Arena arena = Arena.ofConfined();
    private final MemorySegment buffer = arena.allocate(ValueLayout.JAVA_LONG, BUFFER_WORDS);
    private final long[] added = new long[Deduplicator.MAX_WORDS];
    private final ScratchSet seen = new ScratchSet();
    private MemorySegment hashes = MemorySegment.NULL;
    private long[] starts = new long[1024];
    private long[] parities = new long[1024];
    private int rows;
    private int buffered;

    WordSets(Path scratchFolder) throws IOException {
        file = FileChannel.open(Files.createTempFile(scratchFolder, "words", ".bin"), READ, WRITE, DELETE_ON_CLOSE);
    }

    void add(List<String> words) throws IOException {
        if (rows + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * starts.length);
            parities = Arrays.copyOf(parities, starts.length);
        }
        // A loop of its own lets the processor fetch several words from memory at once.
        for (int at = 0; at < words.size(); at++) {
            added[at] = HASHER.hashCharsToLong(words.get(at));
        }
        seen.reset(words.size());
        long parity = 0;
        int distinct = 0;
        for (int at = 0; at < words.size(); at++) {
            long hash = added[at];
            if (seen.add(hash)) {
                added[distinct++] = hash;
                parity ^= 1L << (hash >>> 16);
            }
        }
        if (buffered + distinct > BUFFER_WORDS) {
            flush();
        }
        MemorySegment.copy(added, 0, buffer, ValueLayout.JAVA_LONG, (long) buffered * Long.BYTES, distinct);
        buffered += distinct;
        parities[rows] = parity;
        starts[rows + 1] = starts[rows] + distinct;
        rows++;
    }

    void seal() throws IOException {
        flush();
        hashes = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), arena);
    }

    int rows() {
        return rows;
    }

    int size(int row) {
        return (int) (starts[row + 1] - starts[row]);
    }

    /** Each word flips one of 64 bits, so two sets differ in at least as many words as their parities do in bits. */
    long parity(int row) {
        return parities[row];
    }

    /** Copies a row's hashes to the start of an array, and says how many they are. */
    int read(int row, long[] into) {
        int size = size(row);
        MemorySegment.copy(hashes, ValueLayout.JAVA_LONG, starts[row] * Long.BYTES, into, 0, size);
        return size;
    }

    double jaccard(int row, int other) {
        seen.reset(size(row));
        for (long at = starts[row]; at < starts[row + 1]; at++) {
            seen.add(hashes.getAtIndex(ValueLayout.JAVA_LONG, at));
        }
        int shared = 0;
        for (long at = starts[other]; at < starts[other + 1]; at++) {
            if (seen.contains(hashes.getAtIndex(ValueLayout.JAVA_LONG, at))) {
                shared++;
            }
        }
        return (double) shared / (size(row) + size(other) - shared);
    }

    private void flush() throws IOException {
        ByteBuffer bytes = buffer.asByteBuffer().limit(buffered * Long.BYTES);
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
        buffered = 0;
    }

    @Override
    public void close() throws IOException {
        try (file) {
            arena.close();
        }
    }
}
