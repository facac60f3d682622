package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.COUNT;
import static dev.tadka.planner.QuantityUnit.NUMBER;
import static dev.tadka.planner.QuantityUnit.SECONDS;
import static dev.tadka.planner.QuantityUnit.SHARE;

/** Training: how many writers fill the file system, and what checkpoints and failures cost in GPU time. */
final class CheckpointPoints {
    private static final Point.Subject WRITERS = new Point.Subject("writers", "train", "Checkpoint writers");
    static final Point.Subject INTERVAL = new Point.Subject("checkpoints", "train", "Checkpoint interval");

    private CheckpointPoints() {}

    /** A writer is one node. Whether a slow save matters is for {@link #interval} to say. */
    static Point writers(QuantityTable sheet, TrainingMethod method) {
        sheet.let("checkpointBytes", "One checkpoint", BYTES, method.checkpointFormula());
        sheet.let(
                "writersRate",
                "What the writers could send",
                BYTES_PER_SECOND,
                "oneWriter * (1 + (nodes - 1) * writerGain)");
        sheet.let("saveTime", "One save", SECONDS, "checkpointBytes / min(writersRate, storageWrite)");
        sheet.let(
                "restoreTime",
                "One restore",
                SECONDS,
                "checkpointBytes / min(nodes * min(restoreRate, clientRead), storageRead)");
        Quantity flip = sheet.let(
                "flipWriters",
                "Writers that fill the ceiling",
                COUNT,
                "ceil(1 + max(0, storageWrite / oneWriter - 1) / writerGain)");

        boolean full = !sheet.holds("flipWriters > nodes");
        return WRITERS.found(
                sheet,
                PointStatus.of(full, false),
                "min(1, writersRate / storageWrite)",
                flip,
                "{flipWriters} or more nodes writing at once",
                "Saving {checkpointBytes} takes {saveTime}. "
                        + (full
                                ? "The file system is at its ceiling of {storageWrite}, so more writers add nothing."
                                : "The writers send {writersRate}, under the ceiling of {storageWrite}, so a save is as slow as its writers."));
    }

    /**
     * Young's model: each save stalls the GPUs, and each failure costs half an interval and a restore. An asynchronous
     * save stalls only for the copy into host memory, but is no use until it is written, and cannot overlap the next.
     */
    static Point interval(QuantityTable sheet) {
        boolean fixed = sheet.has("checkpointEvery");
        sheet.let("failureGap", "Time between failures of any node", SECONDS, "year / (nodes * failuresPerNodeYear)");
        sheet.let(
                "wearInterval",
                "Shortest interval at which saves use only half of a new drive's endurance",
                SECONDS,
                "2 * checkpointBytes * serviceYears * year / (nodes * driveRating)");
        sheet.let(
                "syncInterval",
                "Interval, synchronous",
                SECONDS,
                fixed ? "checkpointEvery" : "max(wearInterval, sqrt(2 * saveTime * failureGap))");
        sheet.let(
                "syncLoss",
                "GPU time lost, synchronous",
                SHARE,
                "min(1, saveTime / syncInterval + (syncInterval / 2 + restoreTime) / failureGap)");
        sheet.let(
                "snapshotTime",
                "Copying a checkpoint into host memory",
                SECONDS,
                "checkpointBytes / (gpus * snapshotRate)");
        sheet.let(
                "snapshotInterval",
                "Interval, were storage instant",
                SECONDS,
                fixed ? "checkpointEvery" : "max(wearInterval, sqrt(2 * snapshotTime * failureGap))");
        sheet.let("asyncInterval", "Interval, asynchronous", SECONDS, "max(snapshotInterval, saveTime)");
        sheet.let(
                "asyncLoss",
                "GPU time lost, asynchronous",
                SHARE,
                "min(1, snapshotTime / asyncInterval + (asyncInterval / 2 + saveTime + restoreTime) / failureGap)");
        sheet.let(
                "unavoidableLoss",
                "GPU time lost, were storage instant",
                SHARE,
                "min(1, snapshotTime / snapshotInterval + snapshotInterval / 2 / failureGap)");
        sheet.let("snapshotBytes", "Host memory that a node needs for the copy", BYTES, "checkpointBytes / nodes");

        boolean fits = !sheet.holds("snapshotBytes > nodeMemory / 2");
        sheet.let("syncWaste", "Storage's part of the synchronous loss", SHARE, "max(0, syncLoss - unavoidableLoss)");
        sheet.let(
                "asyncWaste",
                "Storage's part of the asynchronous loss",
                SHARE,
                "min(1 - unavoidableLoss, ((asyncInterval - snapshotInterval) / 2 + saveTime + restoreTime) / failureGap)");
        boolean async = fits && sheet.holds("syncWaste > asyncWaste");
        boolean syncTooSlow = sheet.holds("syncLoss > tolerance");
        // The idle GPUs, the drives' wear and the verdict all follow from this one schedule.
        sheet.let("saveInterval", "Interval in use", SECONDS, async ? "asyncInterval" : "max(syncInterval, saveTime)");
        sheet.let(
                "checkpointLoss",
                "GPU time that storage wastes, saving the better way",
                SHARE,
                async ? "asyncWaste" : "syncWaste");
        sheet.let("syncLostHours", "GPU hours lost a month, synchronous", NUMBER, "syncLoss * gpus * hoursAMonth");
        sheet.let("asyncLostHours", "GPU hours lost a month, asynchronous", NUMBER, "asyncLoss * gpus * hoursAMonth");
        Quantity flip = flipNodes(sheet, fixed);

        String finding =
                "Synchronous saves every {syncInterval} lose {syncLoss} of GPU time ({syncLostHours} GPU hours a month). "
                        + (fits
                                ? "Asynchronous saves every {asyncInterval} lose {asyncLoss}."
                                : "Asynchronous saves would need {snapshotBytes} on each node, over half of its memory.");
        finding += " The plan saves " + (async ? "asynchronously" : "synchronously") + ", every {saveInterval}.";
        boolean wasteful = sheet.holds("checkpointLoss > tolerance");
        PointStatus standing = PointStatus.of(syncTooSlow || wasteful, wasteful);
        if (standing == PointStatus.TOLERABLE && !async) {
            finding += " Most of the loss is failures, which no storage cures.";
        }
        return INTERVAL.found(
                sheet,
                standing,
                "checkpointLoss / tolerance",
                flip,
                "{flipNodes} nodes, where synchronous saves lose {tolerance}",
                finding);
    }

    /** Solves syncLoss = tolerance for the nodes, with the file system at its ceiling. */
    private static Quantity flipNodes(QuantityTable sheet, boolean fixed) {
        sheet.let("fastestSave", "One save at the ceiling", SECONDS, "checkpointBytes / storageWrite");
        sheet.let("fastestRestore", "One restore at the ceiling", SECONDS, "checkpointBytes / storageRead");
        String failuresASecond = fixed
                ? "max(0, tolerance - fastestSave / checkpointEvery) / (checkpointEvery / 2 + fastestRestore)"
                : "(2 * tolerance / (sqrt(2 * fastestSave + 4 * fastestRestore * tolerance) + sqrt(2 * fastestSave))) ^ 2";
        return sheet.let(
                "flipNodes",
                "Nodes at which synchronous saves lose too much",
                COUNT,
                "max(1, ceil(" + failuresASecond + " * year / failuresPerNodeYear))");
    }
}
