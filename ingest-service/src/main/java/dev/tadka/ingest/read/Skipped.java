package dev.tadka.ingest.read;

/** A file that was never meant to hold recipes, such as a photograph or a licence. It is not counted as a record. */
public record Skipped(String file, String reason) {}
