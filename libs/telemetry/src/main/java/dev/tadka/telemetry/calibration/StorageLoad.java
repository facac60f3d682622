package dev.tadka.telemetry.calibration;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;

/** A load to put on a folder: {@code concurrency} requests in flight. */
public record StorageLoad(Operation operation, Access access, int blockBytes, int concurrency, Duration duration) {

    public static final int SMALL_BLOCK_BYTES = 4096;
    public static final int LARGE_BLOCK_BYTES = 1 << 20;
    static final int LARGEST_BLOCK_BYTES = 16 << 20;
    /** A fast drive reaches its IOPS only with this many. */
    public static final int DEEP_QUEUE = 256;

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
