package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.NUMBER;

/** What runs out with time: room for the audit log, and the drives' endurance. */
final class UpkeepPoints {
    static final Point.Subject WEAR = new Point.Subject("driveWear", "train", "Drive wear");
    static final Point.Subject RETENTION = new Point.Subject("retention", "evaluate", "Audit retention and capacity");

    private UpkeepPoints() {}

    static Point retention(QuantityTable sheet) {
        sheet.let("auditRate", "The audit log's growth", BYTES_PER_SECOND, "requestsPerSecond * auditRecord");
        sheet.let("auditBytes", "The audit log, at full retention", BYTES, "auditRate * retentionDays * day");
        sheet.let(
                "otherBytes",
                "The corpus and each pass's copy, checkpoints and weights",
                BYTES,
                "(1 + ingestPasses) * corpusBytes + checkpointsKept * checkpointBytes + weights + teacherWeights");
        sheet.let("storedBytes", "Everything stored", BYTES, "auditBytes + otherBytes");
        Quantity flip = sheet.let(
                "flipAudited",
                "Requests a second whose records fill the rest",
                NUMBER,
                "min(storageWrite, max(0, storageCapacity - otherBytes) / max(1, retentionDays * day)) / auditRecord");

        boolean tooFast = sheet.holds("auditRate > storageWrite");
        boolean full = tooFast || sheet.holds("storedBytes > storageCapacity");
        return RETENTION.found(
                sheet,
                PointStatus.of(full, full),
                flip,
                "{flipAudited} requests a second, audited for {retentionDays} days",
                "The audit log grows by {auditRate} to {auditBytes}. With all else that is {storedBytes} of {storageCapacity}"
                        + (tooFast ? ", and more than the file system can write." : ". Bandwidth plays no part."));
    }

    /** The writes are taken to spread evenly over one drive a node, on top of what SMART says that it writes already. */
    static Point wear(QuantityTable sheet) {
        sheet.let("driveWritten", "Written so far", BYTES, "driveUnitsWritten * 512000");
        sheet.let(
                "enduranceLeft",
                "Left to write: by SMART once it counts wear, else by the rating",
                BYTES,
                "if(drivePercentUsed * driveWritten > 0, driveWritten * max(0, 100 / drivePercentUsed - 1), max(0, driveRating - driveWritten))");
        sheet.let(
                "pastWrites",
                "A day's writes so far",
                BYTES,
                "if(drivePowerOnHours, 24 * driveWritten / max(1, drivePowerOnHours), 0)");
        sheet.let(
                "spillWrites",
                "KV cache written, where spilling it pays",
                BYTES_PER_SECOND,
                "if(recomputeLoss > tolerance, requestsPerSecond * (1 - prefixReuse) * spillShare * reloadShare * contextTokens * kvPerToken, 0)");
        sheet.let(
                "dailyWrites",
                "A day's writes to one drive",
                BYTES,
                "pastWrites + (checkpointBytes / max(saveInterval, saveTime) + spillWrites + auditRate) * day / nodes");
        sheet.let("driveYears", "Years until it is worn out", NUMBER, "enduranceLeft / (365 * dailyWrites)");
        Quantity flip = sheet.let(
                "flipWrites",
                "A day's writes that wear it out in its service life",
                BYTES,
                "enduranceLeft / (365 * serviceYears)");

        boolean worn = sheet.holds("serviceYears > driveYears");
        return WEAR.found(
                sheet,
                PointStatus.of(worn, worn),
                flip,
                "{flipWrites} written to a drive each day",
                "At {dailyWrites} a day, the {enduranceLeft} that a drive has left last {driveYears} years, and {serviceYears} are wanted.");
    }
}
