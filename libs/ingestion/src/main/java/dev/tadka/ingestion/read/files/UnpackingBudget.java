package dev.tadka.ingestion.read.files;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** What one packed file may still unpack, in bytes and entries, over all the archives inside it. */
final class UnpackingBudget {

    private static final long FREE_BYTES = 16L << 20;

    private final ReadLimits limits;
    private final double maxBytes;
    private long bytes;
    private long entries;

    UnpackingBudget(ReadLimits limits, long packedBytes) {
        this.limits = limits;
        this.maxBytes = Math.max(FREE_BYTES, (double) packedBytes * limits.maxExpansion());
    }

    void countEntries(long count) throws Unreadable {
        entries += count;
        check();
    }

    /** Refuses at once an archive that says it will pass the limit. One that lies is stopped as it is unpacked. */
    void expect(double declaredBytes) throws Unreadable {
        if (bytes + declaredBytes > maxBytes) {
            bytes = Long.MAX_VALUE;
            check();
        }
    }

    InputStream metered(InputStream unpacked) {
        return new FilterInputStream(unpacked) {

            private long own;

            @Override
            public int read() throws IOException {
                int next = super.read();
                count(next < 0 ? 0 : 1);
                return next;
            }

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                int count = super.read(target, offset, length);
                count(Math.max(count, 0));
                return count;
            }

            @Override
            public long skip(long length) throws IOException {
                long count = super.skip(Math.min(length, FREE_BYTES));
                count(count);
                return count;
            }

            private void count(long count) throws Unreadable {
                own += count;
                bytes += count;
                check();
                requireFileSize(limits, own);
            }
        };
    }

    static void requireFileSize(ReadLimits limits, long size) throws Unreadable {
        if (size > limits.maxFileBytes()) {
            throw new Unreadable(Unreadable.past("The file is too large", "maxFileBytes", limits.maxFileBytes()));
        }
    }

    /** Once this fails, the whole packed file is given up, not only the entry that was being read. */
    void check() throws Unreadable {
        if (bytes > maxBytes) {
            throw new Unreadable(Unreadable.past(
                    "The archive unpacks to too many times its size", "maxExpansion", limits.maxExpansion()));
        }
        if (entries > limits.maxArchiveEntries()) {
            throw new Unreadable(Unreadable.past(
                    "The archive has too many entries", "maxArchiveEntries", limits.maxArchiveEntries()));
        }
    }
}
