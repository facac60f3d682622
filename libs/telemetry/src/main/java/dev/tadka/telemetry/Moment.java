package dev.tadka.telemetry;

import org.jspecify.annotations.Nullable;

/**
 * A slice of a phase, with its mean rates.
 *
 * @param busiestThread the share of one core that the busiest thread used
 * @param storageWait the share of the slice that went to waiting for storage
 * @param gpuBusy the share of the slice in which a GPU kernel ran; null where no GPU was read
 */
public record Moment(
        long startEpochMillis,
        double seconds,
        double coresBusy,
        double busiestThread,
        double readBytesPerSecond,
        double writtenBytesPerSecond,
        double storageWait,
        @Nullable Double gpuBusy) {

    /** The time that passed between this slice's end and the start of a later one. */
    double secondsBefore(Moment later) {
        return Math.max(0, (later.startEpochMillis - startEpochMillis) / 1000.0 - seconds);
    }

    public Moment joinedWith(Moment later) {
        double weight = later.seconds / Math.max(Double.MIN_NORMAL, seconds + later.seconds);
        Double gpu = gpuBusy == null ? later.gpuBusy : gpuBusy;
        if (gpuBusy != null && later.gpuBusy != null) {
            gpu = mean(gpuBusy, later.gpuBusy, weight);
        }
        return new Moment(
                startEpochMillis,
                Figure.rounded(seconds + later.seconds),
                mean(coresBusy, later.coresBusy, weight),
                mean(busiestThread, later.busiestThread, weight),
                mean(readBytesPerSecond, later.readBytesPerSecond, weight),
                mean(writtenBytesPerSecond, later.writtenBytesPerSecond, weight),
                mean(storageWait, later.storageWait, weight),
                gpu);
    }

    private static double mean(double first, double second, double weightOfSecond) {
        return Figure.rounded(first + (second - first) * weightOfSecond);
    }
}
