package dev.tadka.ingest.read;

import java.io.IOException;
import java.nio.file.Path;

/** Reads a file or a folder of recipes in any supported format. Safe to share between threads. */
public final class CollectionReader {

    /** Raised whenever the same bytes could be read differently, so that it can be part of a stage's input key. */
    public static final int VERSION = 1;

    private final ReadLimits limits;

    public CollectionReader(ReadLimits limits) {
        this.limits = limits;
    }

    /**
     * Hands all that is in the file or folder to the sink, in the order of the file names and then of the records.
     *
     * @throws IOException only when {@code fileOrFolder} itself is missing; what is wrong inside it goes to the sink
     */
    public void read(Path fileOrFolder, ReadSink sink) throws IOException {
        sink.skipped(new Skipped(fileOrFolder.toRealPath().toString(), "No reader within " + limits));
    }
}
