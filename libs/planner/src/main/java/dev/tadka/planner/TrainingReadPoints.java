package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.NUMBER;
import static dev.tadka.planner.QuantityUnit.SHARE;

/** Feeding the GPUs: the bytes that keep them busy, and the small reads. */
final class TrainingReadPoints {

    static final Point.Subject DATA = new Point.Subject("trainingData", "train", "Training data");
    private static final Point.Subject SMALL_READS = new Point.Subject("smallReads", "train", "Small reads");

    private TrainingReadPoints() {}

    /** A GPU that reads so much while it waits part of the time would read the more if it never did. */
    static Point data(QuantityTable sheet) {
        Quantity flip = sheet.let(
                "neededPerGpu",
                "Read rate that keeps one GPU busy",
                BYTES_PER_SECOND,
                "trainingRead / (1 - gpuIdleForData)");
        sheet.let(
                "dataLoss",
                "GPU time spent waiting for storage's data",
                SHARE,
                "max(0, 1 - trainingSupply / neededPerGpu)");
        PointStatus standing = PointStatus.of(sheet.holds("dataLoss > 0"), sheet.holds("dataLoss > tolerance"));
        String finding = "A GPU needs {neededPerGpu}, and storage gives each {trainingSupply}.";
        if (standing != PointStatus.CLEAR) {
            finding += " They starve for {dataLoss} of their time.";
        } else if (sheet.holds("gpuIdleForData > tolerance")) {
            finding += " So they wait for the loader, and not for storage: give it more workers.";
        }
        return DATA.found(
                sheet, standing, "dataLoss / tolerance", flip, "less than {neededPerGpu} for each GPU", finding);
    }

    static Point smallReads(QuantityTable sheet) {
        sheet.let("neededIops", "Small reads a second needed", NUMBER, "gpus * iopsPerGpu");
        Quantity flip =
                sheet.let("flipIops", "Small reads a second that each GPU can have", NUMBER, "storageIops / gpus");
        boolean timed = sheet.has("latencyP99");
        String load = timed ? "max(neededIops / storageIops, storageLatency / latencyP99)" : "neededIops / storageIops";
        boolean missed = sheet.holds(load + " > 1");
        return SMALL_READS.found(
                sheet,
                PointStatus.of(missed, missed),
                load,
                flip,
                "{flipIops} small reads a second for each GPU",
                "{neededIops} small reads a second are needed, and storage gives {storageIops}."
                        + (timed ? " One takes {storageLatency} at p99, and may take {latencyP99}." : ""));
    }
}
