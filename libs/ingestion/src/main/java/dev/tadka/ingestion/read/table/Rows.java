package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.BoundedLines;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a delimited file. The parser is fed one line at a time and the lines of the current row are kept, so when
 * a stray quote swallows its neighbours, only the first line is lost and the parser starts again on the second.
 */
final class Rows {

    /** A row's cells, or why it has none. */
    record Row(String place, List<String> cells, @Nullable String fault) {}

    private final BoundedLines lines;
    private final Header header;
    private final Source source;
    private final Deque<String> again = new ArrayDeque<>();
    private final List<String> current = new ArrayList<>();
    private long currentChars;
    private long line;
    private Iterator<CSVRecord> parser = Collections.emptyIterator();

    Rows(Reader text, Header header, Source source) throws IOException {
        this.lines = new BoundedLines(text, source.limits().maxRecordChars());
        this.header = header;
        this.source = source;
        for (; line <= header.line(); line++) {
            lines.next();
        }
        restart();
    }

    /** Forgives quotes that are out of place. */
    static List<String> cellsOfLine(String line, char delimiter) {
        CSVFormat lenient =
                format(delimiter).setTrailingData(true).setLenientEof(true).get();
        try (CSVParser parser = CSVParser.parse(line, lenient)) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Nullable
    Row next() throws IOException {
        current.clear();
        currentChars = 0;
        String start = "line " + (line + 1);
        try {
            if (!parser.hasNext()) {
                return null;
            }
            line += current.size();
            return new Row(start, parser.next().toList(), null);
        } catch (UncheckedIOException e) {
            if (!(e.getCause() instanceof CSVException)) {
                throw e.getCause();
            }
            return recover(start);
        }
    }

    private Row recover(String start) throws IOException {
        String first = current.getFirst();
        current.subList(1, current.size()).reversed().forEach(again::addFirst);
        line++;
        restart();
        if (currentChars > source.limits().maxRecordChars()) {
            return new Row(start, List.of(), source.recordTooLong());
        }
        List<String> cells = cellsOfLine(first, header.delimiter());
        return cells.size() == header.columns().size()
                ? new Row(start, cells, null)
                : new Row(start, List.of(), "A quote is not closed or not doubled in " + Source.quoted(first));
    }

    private void restart() throws IOException {
        parser = format(header.delimiter()).get().parse(new LineFeeder()).iterator();
    }

    private static CSVFormat.Builder format(char delimiter) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true);
    }

    private final class LineFeeder extends Reader {

        private String text = "";
        private int position;

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            if (position == text.length()) {
                String next = again.isEmpty() ? lines.next() : again.removeFirst();
                if (next == null) {
                    return -1;
                }
                current.add(next);
                currentChars += next.length() + 1;
                if (currentChars > source.limits().maxRecordChars()) {
                    throw new CSVException("The row is too long");
                }
                text = next + "\n";
                position = 0;
            }
            int count = Math.min(length, text.length() - position);
            text.getChars(position, position + count, target, offset);
            position += count;
            return count;
        }

        @Override
        public void close() {}
    }
}
