package dev.tadka.ingestion.read.collection;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.files.FolderWalk;
import java.io.IOException;
import java.nio.file.Path;

/** Reads a file or a folder of recipes in any supported format. Safe to share between threads. */
public final class CollectionReader {

    /** Raised whenever the same bytes could be read differently, so that it can be part of a stage's input key. */
    public static final int VERSION = 5;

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
        FolderWalk.walk(fileOrFolder, limits, sink, readers);
    }
}
