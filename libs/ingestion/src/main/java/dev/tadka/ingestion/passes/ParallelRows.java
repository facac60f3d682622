package dev.tadka.ingestion.passes;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** Works through a JSON Lines file of our own on several cores, with few rows in memory and in the file's order. */
public final class ParallelRows {
    private static final int BATCH = 128;
    private static final int WORKERS = Math.min(Runtime.getRuntime().availableProcessors(), 8) * 2;
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private ParallelRows() {}

    @FunctionalInterface
    public interface Receiver<R> {
        /** Called on the caller's thread. Rows are numbered from 0. */
        void accept(int row, R result) throws IOException;
    }

    public static <T, R> void map(Path file, Class<T> type, Function<T, R> work, Receiver<R> receiver)
            throws IOException {
        ObjectReader parser = JSON.readerFor(type);
        Function<String, R> parseAndWork = line -> work.apply(type.cast(parser.readValue(line)));
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            var batches = lines.lines()
                    .gather(Gatherers.windowFixed(BATCH))
                    .gather(Gatherers.mapConcurrent(
                            WORKERS, batch -> batch.stream().map(parseAndWork).toList()))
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

    public static <T> T parse(String line, Class<T> type) {
        return JSON.readValue(line, type);
    }
}
