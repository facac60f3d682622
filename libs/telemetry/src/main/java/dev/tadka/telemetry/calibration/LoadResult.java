package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;

/**
 * What a folder delivered under one load.
 *
 * @param tool {@code fio} or {@code built-in}
 * @param direct false where the file system refuses direct I/O: writes were then synchronous, and reads may have come
 *     from the page cache
 */
public record LoadResult(
        Operation operation,
        Access access,
        int blockBytes,
        int concurrency,
        String tool,
        boolean direct,
        double seconds,
        double bytesPerSecond,
        double iops,
        Latency latency) {

    static LoadResult of(
            StorageLoad load, String tool, boolean direct, double seconds, double requests, Latency latency) {
        return new LoadResult(
                load.operation(),
                load.access(),
                load.blockBytes(),
                load.concurrency(),
                tool,
                direct,
                Figure.rounded(seconds),
                Math.rint(requests * load.blockBytes() / seconds),
                Figure.rounded(requests / seconds),
                latency);
    }
}
