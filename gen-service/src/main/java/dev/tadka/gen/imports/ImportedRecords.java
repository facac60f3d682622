package dev.tadka.gen.imports;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.parquet.ParquetRows;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** The records of a file of JSON Lines, of one JSON list, or of Parquet, one at a time. */
final class ImportedRecords {
    private static final int LONGEST_LINE = 200_000;

    interface Sink {
        /** @param place such as "rows.jsonl, line 3" */
        void record(JsonNode record, String place);

        void unreadable(String why);
    }

    private ImportedRecords() {}

    static void read(Path file, Sink sink) throws IOException {
        String name = String.valueOf(file.getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(".parquet")) {
            readParquet(file, name, sink);
        } else if (isList(file)) {
            readList(file, name, sink);
        } else {
            readLines(file, name, sink);
        }
    }

    private static boolean isList(Path file) {
        try (JsonParser parser = StoredJson.MAPPER.createParser(file)) {
            return parser.nextToken() == JsonToken.START_ARRAY;
        } catch (JacksonException firstLineIsBroken) {
            return false;
        }
    }

    private static void readList(Path file, String name, Sink sink) {
        int number = 0;
        try (JsonParser parser = StoredJson.MAPPER.createParser(file)) {
            parser.nextToken();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                JsonNode record = StoredJson.MAPPER
                        .reader()
                        .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                        .readTree(parser);
                sink.record(record, name + ", record " + ++number);
            }
        } catch (JacksonException e) {
            // No record after a fault can be found, and a dataset of those before it would look whole.
            throw new JobFailed(
                    "%s is not JSON after its record %d: %s".formatted(name, number, e.getOriginalMessage()), e);
        }
    }

    private static void readLines(Path file, String name, Sink sink) throws IOException {
        try (var lines = new TextLines(file, LONGEST_LINE)) {
            int number = 0;
            for (String line = lines.next(); line != null; line = lines.next()) {
                String place = name + ", line " + ++number;
                if (line.length() > LONGEST_LINE) {
                    sink.unreadable(place + " is longer than " + LONGEST_LINE + " characters.");
                } else if (!line.isBlank()) {
                    parsed(line)
                            .ifPresentOrElse(
                                    record -> sink.record(record, place),
                                    () -> sink.unreadable(place + " is not JSON."));
                }
            }
        }
    }

    private static Optional<JsonNode> parsed(String line) {
        try {
            return Optional.of(StoredJson.MAPPER.readTree(line));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    private static void readParquet(Path file, String name, Sink sink) throws IOException {
        try {
            ParquetRows.read(file, (record, number) -> sink.record(record, name + ", row " + number));
        } catch (ParquetRows.Damaged e) {
            throw new JobFailed(name + " cannot be read as Parquet: " + e.getMessage(), e);
        }
    }
}
