package dev.tadka.telemetry.calibration;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;

/** A load to put on a folder: {@code concurrency} requests in flight. */
public record StorageLoad(Operation operation, Access access, int blockBytes, int concurrency, Duration duration) {

    static final int SMALL_BLOCK_BYTES = 4096;
    static final int LARGE_BLOCK_BYTES = 1 << 20;
    static final int LARGEST_BLOCK_BYTES = 16 << 20;
    /** A fast drive reaches its IOPS only with this many. */
    public static final int DEEP_QUEUE = 256;
    /** Enough to fill most storage, where there is no time to try several counts. */
    public static final int USUAL_STREAMS = 8;

    /** The load that shows throughput: each stream moves large blocks in order. */
    public static StorageLoad streams(Operation operation, int streams, Duration duration) {
        return new StorageLoad(operation, Access.SEQUENTIAL, LARGE_BLOCK_BYTES, streams, duration);
    }

    /** The load that shows IOPS and latency: small blocks at random places. */
    public static StorageLoad smallRequests(Operation operation, int inFlight, Duration duration) {
        return new StorageLoad(operation, Access.RANDOM, SMALL_BLOCK_BYTES, inFlight, duration);
    }

    public enum Operation {
        @JsonProperty("read")
        READ,
        @JsonProperty("write")
        WRITE
    }

    public enum Access {
        @JsonProperty("sequential")
        SEQUENTIAL,
        @JsonProperty("random")
        RANDOM
    }

    public StorageLoad {
        if (blockBytes < SMALL_BLOCK_BYTES || blockBytes > LARGEST_BLOCK_BYTES || blockBytes % SMALL_BLOCK_BYTES != 0) {
            throw new IllegalArgumentException(
                    "A block must be a multiple of 4 KiB, up to 16 MiB, not " + blockBytes + " bytes.");
        }
        if (concurrency < 1 || concurrency > DEEP_QUEUE) {
            throw new IllegalArgumentException(
                    "Concurrency must be from 1 to " + DEEP_QUEUE + ", not " + concurrency + ".");
        }
        if (duration.toMillis() <= 0) {
            throw new IllegalArgumentException("A load must last at least a millisecond.");
        }
    }
}
