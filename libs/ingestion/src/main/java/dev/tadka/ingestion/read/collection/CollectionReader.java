package dev.tadka.ingestion.read.collection;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.files.FolderWalk;
import dev.tadka.ingestion.read.files.Unpacker;
import java.io.IOException;
import java.nio.file.Path;

/** Reads a file or a folder of recipes in any supported format. Safe to share between threads. */
public final class CollectionReader {

    /** Raised whenever the same bytes could be read differently, so that it can be part of a stage's input key. */
    public static final int VERSION = 6;

    private final ReadLimits limits;
    private final FormatReaders readers;

    public CollectionReader(ReadLimits limits) {
        this(limits, Lexicon.builtIn());
    }

    /** The lexicon finds the ingredients of recipes that are written as prose. */
    public CollectionReader(ReadLimits limits, Lexicon lexicon) {
        this.limits = limits;
        this.readers = new FormatReaders(limits, lexicon);
    }

    /**
     * Hands all that is in the file or folder to the sink, in the order of the file names and then of the records.
     *
     * @throws IOException only when {@code fileOrFolder} itself cannot be opened, or the thread is interrupted; what is
     *     wrong inside it goes to the sink
     */
    public void read(Path fileOrFolder, ReadSink sink) throws IOException {
        walk(fileOrFolder, sink, (file, name) -> readFile(file, name, sink));
    }

    /** The first half of {@link #read}: the sink hears only of what is not opened, such as hidden files and links. */
    public void walk(Path fileOrFolder, ReadSink sink, FolderWalk.Visitor visitor) throws IOException {
        FolderWalk.walk(fileOrFolder, limits, sink, visitor);
    }

    /** The second half, for one file of the walk. */
    public void readFile(Path file, String name, ReadSink sink) throws IOException {
        Unpacker.read(file, name, limits, sink, readers);
    }
}
