package dev.tadka.gen.imports;

import dev.hardwood.InputFile;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.row.FieldAccessor;
import dev.hardwood.row.PqList;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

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
        try (ParquetFileReader parquet = reading(name, () -> ParquetFileReader.open(InputFile.of(file)));
                RowReader rows = reading(name, parquet::rowReader)) {
            for (int number = 1; reading(name, rows::hasNext); number++) {
                JsonNode record = reading(name, () -> {
                    rows.next();
                    return tree(rows);
                });
                sink.record(record, name + ", row " + number);
            }
        }
    }

    /** Keeps a fault of the file apart from one of the sink, such as the job being cancelled. */
    private static <T> T reading(String name, Callable<T> step) {
        try {
            return step.call();
        } catch (Exception e) {
            throw new JobFailed(name + " cannot be read as Parquet: " + e.getMessage(), e);
        }
    }

    /** Only text, lists and groups can be part of a chat. */
    private static JsonNode tree(@Nullable Object value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (value) {
            case String text -> nodes.stringNode(text);
            case PqList list ->
                nodes.arrayNode()
                        .addAll(list.values().stream()
                                .map(ImportedRecords::tree)
                                .toList());
            case FieldAccessor fields -> {
                ObjectNode object = nodes.objectNode();
                IntStream.range(0, fields.getFieldCount())
                        .mapToObj(fields::getFieldName)
                        .forEach(field -> object.set(field, tree(fields.getValue(field))));
                yield object;
            }
            case null, default -> nodes.nullNode();
        };
    }
}
