package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Works through a JSON Lines file of our own on several cores, with few rows in memory and in the file's order. */
public final class ParallelRows {
    private static final int BATCH = 128;
    private static final int WORKERS = Math.min(Runtime.getRuntime().availableProcessors(), 8) * 2;

    private ParallelRows() {}

    @FunctionalInterface
    public interface Receiver<R> {
        /** Called on the caller's thread. Rows are numbered from 0. */
        void accept(int row, R result) throws IOException;
    }

    public static <T, R> void map(Path file, Class<T> type, Function<T, R> work, Receiver<R> receiver)
            throws IOException {
        mapLines(file, line -> work.apply(JsonLines.decode(line, type)), receiver);
    }

    static <R> void mapLines(Path file, Function<byte[], R> work, Receiver<R> receiver) throws IOException {
        try (var lines = new ByteLines(file)) {
            var batches = Stream.generate(() -> batch(lines))
                    .takeWhile(batch -> !batch.isEmpty())
                    .gather(Gatherers.mapConcurrent(
                            WORKERS, batch -> batch.stream().map(work).toList()))
                    .iterator();
            int row = 0;
            while (batches.hasNext()) {
                List<R> results = batches.next();
                for (R result : results) {
                    receiver.accept(row++, result);
                }
            }
        }
    }

    private static List<byte[]> batch(ByteLines lines) {
        var batch = new ArrayList<byte[]>(BATCH);
        try {
            for (byte[] line = lines.next(); line != null; line = batch.size() < BATCH ? lines.next() : null) {
                batch.add(line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return batch;
    }
}
