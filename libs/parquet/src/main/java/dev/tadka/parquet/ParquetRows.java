package dev.tadka.parquet;

import dev.hardwood.InputFile;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.reader.RowReader;
import dev.hardwood.row.FieldAccessor;
import dev.hardwood.row.PqList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The rows of a Parquet file as JSON objects, one at a time. Bytes, dates and maps are read as null. */
public final class ParquetRows {
    private ParquetRows() {}

    /** A fault of the file, as against one of the receiver. */
    public static final class Damaged extends IOException {
        private static final long serialVersionUID = 1;

        Damaged(Exception cause) {
            super(cause.getMessage(), cause);
        }
    }

    /** Rows are numbered from 1. */
    public static void read(Path file, ObjLongConsumer<JsonNode> receiver) throws IOException {
        try (ParquetFileReader parquet = reading(() -> ParquetFileReader.open(InputFile.of(file)));
                RowReader rows = reading(parquet::rowReader)) {
            for (long number = 1; reading(rows::hasNext); number++) {
                JsonNode record = reading(() -> {
                    rows.next();
                    return tree(rows);
                });
                receiver.accept(record, number);
            }
        }
    }

    private static <T> T reading(Callable<T> step) throws Damaged {
        try {
            return step.call();
        } catch (Exception e) {
            throw new Damaged(e);
        }
    }

    private static JsonNode tree(@Nullable Object value) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return switch (value) {
            case String text -> nodes.stringNode(text);
            case Number number -> nodes.numberNode(number.doubleValue());
            case Boolean truth -> nodes.booleanNode(truth);
            case PqList list ->
                nodes.arrayNode()
                        .addAll(list.values().stream().map(ParquetRows::tree).toList());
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
