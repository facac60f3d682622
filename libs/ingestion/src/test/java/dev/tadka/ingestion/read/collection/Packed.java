package dev.tadka.ingestion.read.collection;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Packs test files. Entries are written in the order given. */
final class Packed {

    @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
    record File(String name, byte[] bytes) {

        File(String name, String text) {
            this(name, text.getBytes(StandardCharsets.UTF_8));
        }
    }

    private interface Compressor {
        OutputStream around(OutputStream out) throws IOException;
    }

    private Packed() {}

    static byte[] gzip(byte[] bytes) throws IOException {
        return compress(bytes, GZIPOutputStream::new);
    }

    static byte[] bzip2(byte[] bytes) throws IOException {
        return compress(bytes, out -> new BZip2CompressorOutputStream(out, 1));
    }

    static byte[] xz(byte[] bytes) throws IOException {
        return compress(bytes, out -> new XZOutputStream(out, new LZMA2Options(0)));
    }

    static byte[] zip(File... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (File file : files) {
                zip.putNextEntry(new ZipEntry(file.name()));
                zip.write(file.bytes());
            }
        }
        return bytes.toByteArray();
    }

    static byte[] tar(File... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(bytes)) {
            for (File file : files) {
                TarArchiveEntry entry = new TarArchiveEntry(file.name(), true);
                entry.setSize(file.bytes().length);
                tar.putArchiveEntry(entry);
                tar.write(file.bytes());
                tar.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] compress(byte[] bytes, Compressor compressor) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compressor.around(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }
}
