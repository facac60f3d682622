package dev.tadka.train.checkpoint;

import java.time.Instant;

/** The file that makes a folder a checkpoint. It holds a copy of the receipt, so either shows damage to the other. */
record CommitMarker(int formatVersion, Instant committedAt, SaveReport receipt) {

    static final String FILE_NAME = "committed.json";
}
