package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ThreadActivity;
import org.jspecify.annotations.Nullable;

/**
 * What the work's own processes did in a stretch of time. All its parts add up.
 *
 * @param busiestSeconds that of the busiest thread of each interval, since serial work moves from thread to thread
 * @param copiedBytes by the read or write calls of the processes that have been seen waiting for storage
 * @param drivenSeconds the length of the intervals in which a drive moved bytes for it
 * @param connectedSeconds those in which it was idle with a connection open
 */
record WorkSlice(
        double seconds,
        double cpuSeconds,
        double busiestSeconds,
        double queuedSeconds,
        double storageSeconds,
        long readBytes,
        long writtenBytes,
        long copiedBytes,
        double drivenSeconds,
        double connectedSeconds) {

    static final WorkSlice NONE = new WorkSlice(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    static WorkSlice of(
            double seconds,
            double cpuSeconds,
            ThreadActivity.Interval threads,
            Io moved,
            long copiedBytes,
            boolean connected) {
        long read = Math.max(0, moved.readBytes());
        long written = Math.max(0, moved.writtenBytes());
        return new WorkSlice(
                seconds,
                Math.max(0, cpuSeconds),
                threads.busiestSeconds(),
                threads.queuedSeconds(),
                threads.storageSeconds(),
                read,
                written,
                copiedBytes,
                read + written > 0 ? seconds : 0,
                connected ? seconds : 0);
    }

    WorkSlice plus(WorkSlice later) {
        return new WorkSlice(
                seconds + later.seconds,
                cpuSeconds + later.cpuSeconds,
                busiestSeconds + later.busiestSeconds,
                queuedSeconds + later.queuedSeconds,
                storageSeconds + later.storageSeconds,
                readBytes + later.readBytes,
                writtenBytes + later.writtenBytes,
                copiedBytes + later.copiedBytes,
                drivenSeconds + later.drivenSeconds,
                connectedSeconds + later.connectedSeconds);
    }

    /** @param cores those of its machine, from {@link MachineActivity#processors} */
    Signals signals(Signals cores) {
        return new Signals()
                .setAll(cores)
                .set(Signal.CORES_BUSY, cpuSeconds / seconds)
                .set(Signal.OTHERS_BUSY, Math.max(0, cores.get(Signal.CORES_BUSY) - cpuSeconds / seconds))
                .set(Signal.BUSIEST_THREAD, busiestSeconds / seconds)
                .set(Signal.CORES_QUEUED, queuedSeconds / seconds)
                .set(Signal.STORAGE_WAIT, storageSeconds / seconds)
                .set(Signal.OWN_TRAFFIC, (readBytes + writtenBytes) / seconds)
                .set(Signal.COPY_RATE, copiedBytes == 0 ? Double.NaN : copiedBytes / seconds)
                .set(Signal.DRIVEN, drivenSeconds / seconds)
                .set(Signal.CONNECTED, connectedSeconds == 0 ? Double.NaN : connectedSeconds / seconds);
    }

    Moment moment(long endEpochMillis, double cores, @Nullable Double gpuBusy) {
        return new Moment(
                endEpochMillis - Math.round(seconds * 1000),
                Figure.rounded(seconds),
                Figure.rounded(Math.min(cpuSeconds / seconds, cores)),
                Figure.rounded(busiestSeconds / seconds),
                Math.rint(readBytes / seconds),
                Math.rint(writtenBytes / seconds),
                Figure.rounded(storageSeconds / seconds),
                gpuBusy);
    }
}
