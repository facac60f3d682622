package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.NUMBER;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What runs out with time: room for the audit log and for the files, and the drives' endurance. */
final class UpkeepPoints {
    static final Point.Subject WEAR = new Point.Subject("driveWear", "train", "Drive wear");

    static final Point.Subject RETENTION = new Point.Subject("retention", "evaluate", "Audit retention");
    private static final Point.Subject CAPACITY = new Point.Subject("capacity", "train", "Capacity");

    private UpkeepPoints() {}

    static Point retention(QuantityTable sheet) {
        sheet.let("auditRate", "The audit log's growth", BYTES_PER_SECOND, "auditedPerSecond * auditRecord");
        sheet.let("auditBytes", "The audit log, at full retention", BYTES, "auditRate * retentionDays * day");
        Quantity flip = sheet.let(
                "flipAudited",
                "Requests a second whose records fill the database",
                NUMBER,
                "databaseCapacity / max(1, retentionDays * day) / auditRecord");
        boolean full = sheet.holds("auditBytes > databaseCapacity");
        return RETENTION.found(
                sheet,
                PointStatus.of(full, full),
                "auditBytes / databaseCapacity",
                flip,
                "{flipAudited} requests a second, audited for {retentionDays} days",
                "The audit log grows by {auditRate} to {auditBytes}, in a database of {databaseCapacity}. Bandwidth plays no part.");
    }

    static Point capacity(QuantityTable sheet) {
        List<Quantity> parts = List.of(
                sheet.let("storedCheckpoints", "Checkpoints", BYTES, "checkpointsKept * checkpointBytes"),
                sheet.let("storedCorpus", "The corpus and each pass's copy", BYTES, "(1 + ingestPasses) * corpusBytes"),
                sheet.let("storedWeights", "Weights", BYTES, "weights + teacherWeights"));
        sheet.let("storedBytes", "Everything stored", BYTES, "storedCheckpoints + storedCorpus + storedWeights");
        Quantity flip = sheet.let("flipStored", "What fills the file system", BYTES, "storageCapacity");
        Quantity largest = Collections.max(parts, Comparator.comparingDouble(Quantity::value));
        boolean full = sheet.holds("storedBytes > storageCapacity");
        return CAPACITY.found(
                sheet,
                PointStatus.of(full, full),
                "storedBytes / storageCapacity",
                flip,
                "{flipStored} stored",
                "{storedBytes} are to be stored in {storageCapacity}. The largest part is "
                        + largest.label().toLowerCase(Locale.ROOT) + ", at {" + largest.name() + "}.");
    }

    /** The writes are taken to spread evenly over one drive a node, on top of what SMART says that it writes already. */
    static Point wear(QuantityTable sheet) {
        sheet.let("driveWritten", "Written so far", BYTES, "driveUnitsWritten * 512000");
        sheet.let(
                "enduranceLeft",
                "Left to write: by SMART once it counts wear, else by the rating",
                BYTES,
                "if(drivePercentUsed * driveWritten > 0, driveWritten * max(0, 100 / drivePercentUsed - 1), max(0, min(driveRating - driveWritten, driveRating * (1 - drivePercentUsed / 100))))");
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
                "pastWrites + (checkpointBytes / saveInterval + spillWrites) * day / nodes");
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
                "serviceYears / max(0.001, driveYears)",
                flip,
                "{flipWrites} written to a drive each day",
                sheet.holds("1 > enduranceLeft")
                        ? "The drive is worn out: it has used up its endurance."
                        : "At {dailyWrites} a day, the {enduranceLeft} that a drive has left last {driveYears} years, and {serviceYears} are wanted.");
    }
}
