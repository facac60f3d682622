package dev.tadka.ingestion.read;

/**
 * How much one reading takes. What is past a limit is rejected with the limit's name, and the reading goes on.
 *
 * @param maxFileBytes one file, after it is unpacked
 * @param maxDocumentBytes one file of a format that is read whole: Markdown, a web page, Cooklang, wikitext, a book
 * @param maxDocumentMemory the bytes of heap that one document or record may be expected to take once it is parsed
 * @param maxRecordChars one record of a format that streams: a JSON value, a row, a wiki page
 * @param maxNesting levels inside a JSON, YAML or XML record, and of folders
 * @param maxArchiveDepth archives and compression inside each other; a {@code .tar.gz} counts two
 * @param maxArchiveEntries entries of one archive, those of the archives inside it included
 * @param maxExpansion unpacked bytes for each packed byte, counted once 16 MiB are unpacked
 */
public record ReadLimits(
        long maxFileBytes,
        int maxDocumentBytes,
        long maxDocumentMemory,
        int maxRecordChars,
        int maxNesting,
        int maxArchiveDepth,
        int maxArchiveEntries,
        int maxExpansion) {

    private static final int MIB = 1 << 20;

    public static final ReadLimits DEFAULTS =
            new ReadLimits(16_384L * MIB, 32 * MIB, 256L * MIB, 16 * MIB, 64, 4, 200_000, 200);

    public ReadLimits {
        requirePositive("maxFileBytes", maxFileBytes);
        requirePositive("maxDocumentBytes", maxDocumentBytes);
        requirePositive("maxDocumentMemory", maxDocumentMemory);
        requirePositive("maxRecordChars", maxRecordChars);
        requirePositive("maxNesting", maxNesting);
        requirePositive("maxArchiveDepth", maxArchiveDepth);
        requirePositive("maxArchiveEntries", maxArchiveEntries);
        requirePositive("maxExpansion", maxExpansion);
    }

    private static void requirePositive(String name, long value) {
        if (value < 1) {
            throw new IllegalArgumentException(name + " must be at least 1, not " + value);
        }
    }
}
