package dev.tadka.cookbook;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The lines of several files as one stream. {@code flatMap} would hold a whole file as soon as the stream is iterated. */
public final class LinesOfFiles extends Spliterators.AbstractSpliterator<LinesOfFiles.Line> {
    public record Line(String text, Path file, long number) {}

    private final Iterator<Path> files;
    private BufferedReader reader = new BufferedReader(Reader.nullReader(), 1);
    private Path file = Path.of("");
    private long number;

    private LinesOfFiles(List<Path> files) {
        super(Long.MAX_VALUE, Spliterator.ORDERED);
        this.files = files.iterator();
    }

    /** Close the stream. The first file is opened at once. */
    public static Stream<Line> of(List<Path> files) {
        var lines = new LinesOfFiles(files);
        lines.openNext();
        return StreamSupport.stream(lines, false).onClose(lines::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super Line> action) {
        do {
            String text = readLine();
            if (text != null) {
                action.accept(new Line(text, file, ++number));
                return true;
            }
        } while (openNext());
        return false;
    }

    private @Nullable String readLine() {
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    private boolean openNext() {
        if (!files.hasNext()) {
            return false;
        }
        close();
        file = files.next();
        number = 0;
        try {
            reader = Files.newBufferedReader(file);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
        return true;
    }

    private void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
