package dev.tadka.ingestion.read.files;

import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** How a file is packed, by its first bytes. */
enum Packing {
    ZIP,
    TAR,
    GZIP,
    BZIP2,
    XZ,
    WARC,
    /** Not an archive, but read from the end or out of order as one is. */
    DOCUMENT,
    PARQUET,
    NONE;

    boolean isArchive() {
        return this != NONE && this != DOCUMENT && this != PARQUET;
    }

    static Packing of(byte[] head) {
        String magic = new String(head, 0, Math.min(head.length, 10), StandardCharsets.ISO_8859_1);
        if (magic.startsWith("PK\3\4") || magic.startsWith("PK\5\6")) {
            return ZIP;
        }
        if (GzipCompressorInputStream.matches(head, head.length)) {
            return GZIP;
        }
        if (magic.startsWith("WARC/1.") || magic.startsWith("WARC/0.")) {
            return WARC;
        }
        if (magic.startsWith("PAR1\u0015")) {
            return PARQUET;
        }
        if (magic.startsWith("%PDF") || magic.startsWith("{\\rtf") || magic.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            return DOCUMENT;
        }
        if (magic.matches("(?s)BZh[1-9].*")) {
            return BZIP2;
        }
        if (XZCompressorInputStream.matches(head, head.length)) {
            return XZ;
        }
        return TarArchiveInputStream.matches(head, head.length) ? TAR : NONE;
    }
}
