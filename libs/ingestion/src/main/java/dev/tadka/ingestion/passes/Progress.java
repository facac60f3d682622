package dev.tadka.ingestion.passes;

/** Hears how many records a pass has been through. An exception thrown here ends the pass. */
@FunctionalInterface
public interface Progress {
    Progress IGNORED = records -> {};

    void reached(long records);
}
