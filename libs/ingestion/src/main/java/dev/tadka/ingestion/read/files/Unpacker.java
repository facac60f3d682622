package dev.tadka.ingestion.read.files;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Opens one file on disk and everything packed inside it. Entries are streamed and never written under their own
 * names, so no name can lead anywhere. A fault costs the innermost file that has it.
 */
public final class Unpacker {

    private static final int HEAD_BYTES = 65_536;
    private static final int XZ_MEMORY_KIB = 128 * 1024;
    private static final Pattern LEAVES_ARCHIVE = Pattern.compile("^/|^[A-Za-z]:|(?:^|/)\\.\\.(?:/|$)");

    private final ReadLimits limits;
    private final ReadSink sink;
    private final FileHandler handler;
    private final UnpackingBudget allowance;

    @FunctionalInterface
    private interface Work<T> {
        void run(T on) throws IOException;
    }

    private Unpacker(ReadLimits limits, ReadSink sink, FileHandler handler, long size) {
        this.limits = limits;
        this.sink = sink;
        this.handler = handler;
        this.allowance = new UnpackingBudget(limits, size);
    }

    public static void read(Path file, String name, ReadLimits limits, ReadSink sink, FileHandler handler)
            throws IOException {
        long size = Files.size(file);
        Unpacker unpacker = new Unpacker(limits, SinkFailed.marking(sink), handler, size);
        try {
            unpacker.attempt(name, 0, source -> {
                UnpackingBudget.requireFileSize(limits, size);
                try (InputStream bytes = Files.newInputStream(file)) {
                    unpacker.open(bytes, file, source, 0);
                }
            });
        } catch (SinkFailed e) {
            throw e.original();
        }
    }

    private void attempt(String name, int depth, Work<Source> work) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("Interrupted before " + name);
        }
        Source source = new Source(name, limits, sink);
        try {
            work.run(source);
            if (source.reported() == 0 && !source.isContainer()) {
                source.skip("No recipes were found in it");
            }
        } catch (SinkFailed | InterruptedIOException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("Interrupted in " + name);
            }
            if (depth > 0) {
                allowance.check();
            }
            source.reject(
                    source.reported() == 0 && !source.isContainer() ? Source.WHOLE_FILE : "rest of file", reason(e));
        }
    }

    private void open(InputStream raw, @Nullable Path onDisk, Source source, int depth) throws IOException {
        InputStream bytes = new BufferedInputStream(CloseShieldInputStream.wrap(raw), HEAD_BYTES);
        byte[] head = head(bytes);
        Packing packing = Packing.of(head);
        if (packing.isArchive() && depth >= limits.maxArchiveDepth()) {
            throw new Unreadable(Unreadable.past(
                    "Too many archives lie inside each other", "maxArchiveDepth", limits.maxArchiveDepth()));
        }
        switch (packing) {
            case NONE -> handler.read(bytes, source);
            case DOCUMENT -> asFile(bytes, onDisk, file -> handler.readDocument(file, source));
            case PARQUET -> asFile(bytes, onDisk, file -> handler.readParquet(file, source));
            case ZIP -> asFile(bytes, onDisk, file -> zip(file, source, depth + 1));
            case WARC -> new Crawl(limits, sink, handler).read(bytes, source);
            case TAR -> tar(bytes, source, depth + 1);
            case GZIP ->
                unpack(
                        GzipCompressorInputStream.builder()
                                .setInputStream(bytes)
                                .setDecompressConcatenated(true)
                                .get(),
                        source,
                        depth + 1);
            case BZIP2 -> unpack(new BZip2CompressorInputStream(bytes, true), source, depth + 1);
            case XZ ->
                unpack(
                        XZCompressorInputStream.builder()
                                .setInputStream(bytes)
                                .setDecompressConcatenated(true)
                                .setMemoryLimitKiB(XZ_MEMORY_KIB)
                                .get(),
                        source,
                        depth + 1);
        }
    }

    private static byte[] head(InputStream bytes) throws IOException {
        bytes.mark(HEAD_BYTES);
        byte[] head = bytes.readNBytes(HEAD_BYTES);
        bytes.reset();
        return head;
    }

    private void unpack(InputStream unpacked, Source source, int depth) throws IOException {
        try (InputStream bytes = allowance.metered(unpacked)) {
            open(bytes, null, source, depth);
        }
    }

    /** These have their table of contents at the end, so one that arrives as a stream is copied to disk first. */
    private static void asFile(InputStream bytes, @Nullable Path onDisk, Work<Path> work) throws IOException {
        if (onDisk != null) {
            work.run(onDisk);
            return;
        }
        Path copy = Files.createTempFile("tadka-", "");
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                bytes.transferTo(out);
            }
            work.run(copy);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private void zip(Path file, Source source, int depth) throws IOException {
        try (ZipFile zip = openZip(file)) {

            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            allowance.countEntries(entries.size());
            allowance.expect(
                    entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum());
            if (zip.getEntry("[Content_Types].xml") != null || zip.getEntry("mimetype") != null) {
                handler.readDocument(file, source);
                return;
            }
            entries.sort(Comparator.comparing(ZipArchiveEntry::getName));
            for (ZipArchiveEntry entry : entries) {
                if (!entry.isDirectory()) {
                    entry(
                            source,
                            entry.getName(),
                            !entry.isUnixSymlink(),
                            depth,
                            inner -> zipEntry(zip, entry, inner, depth));
                }
            }
        }
    }

    private static ZipFile openZip(Path file) throws Unreadable {
        try {
            return ZipFile.builder().setPath(file).get();
        } catch (IOException e) {
            throw new Unreadable("The zip archive is damaged or cut short", e);
        }
    }

    private void zipEntry(ZipFile zip, ZipArchiveEntry entry, Source source, int depth) throws IOException {
        if (!zip.canReadEntryData(entry)) {
            throw new Unreadable("The entry has a password or an unusual compression; pack it again without");
        }
        unpack(zip.getInputStream(entry), source, depth);
    }

    private void tar(InputStream bytes, Source source, int depth) throws IOException {
        TarArchiveInputStream tar = new TarArchiveInputStream(bytes, StandardCharsets.UTF_8.name());
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            allowance.countEntries(1);
            boolean plain = entry.isFile() && !entry.isSymbolicLink() && !entry.isLink() && !entry.isSparse();
            if (!entry.isDirectory()) {
                entry(source, entry.getName(), plain, depth, inner -> open(tar, null, inner, depth));
            }
        }
    }

    private void entry(Source archive, String rawName, boolean plain, int depth, Work<Source> work) throws IOException {
        String name = rawName.replace('\\', '/').replaceFirst("^\\./", "");
        archive.holdsFiles();
        attempt(archive.file() + "!/" + PlainText.excerpt(name, 1000), depth, source -> {
            if (LEAVES_ARCHIVE.matcher(name).find()) {
                throw new Unreadable("The entry's path leads out of the archive");
            } else if (!plain) {
                source.skip("Links and special files in an archive are not followed");
            } else if (Arrays.stream(name.split("/")).anyMatch(FolderWalk::isHidden)) {
                source.skip(FolderWalk.HIDDEN);
            } else {
                work.run(source);
            }
        });
    }

    static String reason(Throwable fault) {
        return switch (fault) {
            case Unreadable unreadable -> unreadable.reason();
            case AccessDeniedException _ -> "There is no permission to read it";
            case FileSystemException _ -> "It could not be opened";
            case EOFException _ -> "The file is cut short";
            case StackOverflowError _ -> "The file is nested too deeply";

            default -> "The file is damaged: " + Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        };
    }
}
