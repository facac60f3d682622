package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.COUNT;
import static dev.tadka.planner.QuantityUnit.MONEY;
import static dev.tadka.planner.QuantityUnit.NUMBER;
import static dev.tadka.planner.QuantityUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;

/** Sizes each tier for the target's demand, then works every point out again as if that tier had been bought. */
final class TierSizing {
    private final QuantityTable now;
    private final TrainingMethod method;

    /** @param now a sheet on which the points have been worked out */
    TierSizing(QuantityTable now, TrainingMethod method) {
        this.now = now;
        this.method = method;
    }

    /** What any storage must deliver, so that even synchronous saves keep within the tolerance. Call this first. */
    QuantityTable.Working demand() {
        now.let(
                "allowedSave",
                "Longest save, and restore, within the tolerance",
                SECONDS,
                now.has("checkpointEvery")
                        ? "tolerance / (1 / checkpointEvery + 1 / failureGap)"
                        : "failureGap * (2 * tolerance / (sqrt(2 + 4 * tolerance) + sqrt(2))) ^ 2");
        now.let(
                "ingestDemand",
                "Ingest, in each direction",
                BYTES_PER_SECOND,
                "2 * ingestPasses * corpusBytes / ingestWindow");
        now.let(
                "loadDemand",
                "Loads, where they waste too much now",
                BYTES_PER_SECOND,
                "if(loadLoss > tolerance, nodes * weights / (weights / loaderRate + tolerance * day / loadsPerDay), 0)");
        now.let(
                "cacheDemand",
                "KV cache, where it wastes too much now",
                BYTES_PER_SECOND,
                "if(cacheLoss > tolerance, max(reloadTraffic, 1.1 * gpus * breakEvenRead), 0)");
        now.let(
                "neededRead",
                "Read rate needed",
                BYTES_PER_SECOND,
                "max(ingestDemand, checkpointBytes / allowedSave, loadDemand, cacheDemand, gpus * readPerGpu)");
        now.let(
                "neededWrite",
                "Write rate needed",
                BYTES_PER_SECOND,
                "max(ingestDemand, checkpointBytes / allowedSave, teacherOutput, auditRate)");
        now.let(
                "neededCapacity",
                "Capacity needed, at most four fifths full",
                BYTES,
                "(storedBytes + if(cacheLoss > tolerance, spillBytes, 0)) / 0.8");
        return now.cut();
    }

    TierPlan present(List<Point> points) {
        QuantityTable sheet = now.with("baseline");
        sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "min(storageRead, nodes * clientRead)");
        sheet.let("tierWrite", "Write rate", BYTES_PER_SECOND, "min(storageWrite, writersRate)");
        sheet.let("tierCapacity", "Capacity", BYTES, "storageCapacity");
        describe(sheet);
        countIdleTime(sheet);
        if (sheet.has("gpuHour")) {
            sheet.let("totalCost", "Storage and idle GPUs, a month", MONEY, "idleCost");
        }
        return finish("present", "Present", "The file system that is there now.", sheet, points);
    }

    TierPlan size(Tier tier) {
        QuantityTable sheet = now.with("tiers." + tier.key());
        if (tier == Tier.LOCAL_NVME) {
            sizeLocal(sheet);
        } else {
            sizeShared(sheet);
        }
        describe(sheet);
        List<Point> points = pointsOn(sheet);
        countIdleTime(sheet);
        if (sheet.has(tier.price())) {
            price(tier, sheet);
        }
        return finish(tier.key(), tier.title(), tier.character(), sheet, points);
    }

    private static void sizeLocal(QuantityTable sheet) {
        sheet.let(
                "units",
                "Units to buy",
                COUNT,
                "nodes * min(slots, ceil(max(neededRead / unitRead, copies * neededWrite / unitWrite, copies * neededCapacity / unitCapacity) / nodes))");
        sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "units * unitRead");
        sheet.let("tierWrite", "Write rate", BYTES_PER_SECOND, "units * unitWrite / copies");
        sheet.let("tierCapacity", "Capacity", BYTES, "units * unitCapacity / copies");
        sheet.let("links", "Links to add", COUNT, "0");
    }

    private static void sizeShared(QuantityTable sheet) {
        sheet.let(
                "units",
                "Units to buy",
                COUNT,
                "ceil(max(neededRead / unitRead, neededWrite / unitWrite, neededCapacity / unitCapacity))");
        sheet.let("linkData", "Data that one link carries", BYTES_PER_SECOND, "linkRate * linkYield");
        sheet.let("linksPerNode", "Links on each node", COUNT, "ceil(max(neededRead, neededWrite) / nodes / linkData)");
        sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "min(units * unitRead, nodes * linksPerNode * linkData)");
        sheet.let(
                "tierWrite", "Write rate", BYTES_PER_SECOND, "min(units * unitWrite, nodes * linksPerNode * linkData)");
        sheet.let("tierCapacity", "Capacity", BYTES, "units * unitCapacity");
        sheet.let("links", "Links to add", COUNT, "nodes * linksPerNode + ceil(max(tierRead, tierWrite) / linkData)");
    }

    private static void describe(QuantityTable sheet) {
        sheet.let("tierReadPerGpu", "Read rate for each GPU", BYTES_PER_SECOND, "tierRead / gpus");
        sheet.let("tierWritePerGpu", "Write rate for each GPU", BYTES_PER_SECOND, "tierWrite / gpus");
        sheet.let("nodeRead", "Read rate for each node", BYTES_PER_SECOND, "tierRead / nodes");
        Loader.timeAll(sheet, "nodeRead", "", "");
    }

    /** The nodes keep their own drives, so weights and spilled cache go to whichever is the better. */
    private List<Point> pointsOn(QuantityTable tier) {
        QuantityTable then = now.fresh();
        then.replace("storageRead", tier.get("tierRead"));
        then.replace("storageWrite", tier.get("tierWrite"));
        then.replace("storageCapacity", tier.get("tierCapacity"));
        then.replace("clientRead", tier.get("nodeRead"));
        then.replace("oneWriter", tier.get("writerRate"));
        then.replace(
                "writerGain", Inputs.at("baseline.writerGain").orElseThrow().at(1, Basis.ASSUMED));
        then.replace(
                "modelSource",
                tier.let("bestSource", "The best source of weights", BYTES_PER_SECOND, "max(modelSource, nodeRead)"));
        then.replace(
                "spillRead",
                tier.let(
                        "bestSpillRead",
                        "The best rate for spilled cache",
                        BYTES_PER_SECOND,
                        "max(spillRead, tierRead)"));
        then.replace(
                "spillRoom",
                tier.let(
                        "bestSpillRoom",
                        "The most room for spilled cache",
                        BYTES,
                        "max(spillRoom, tierCapacity - storedBytes)"));
        List<Point> points = Points.of(then, method);
        List.of("checkpointLoss", "loadLoss", "cacheLoss").forEach(loss -> tier.replace(loss, then.get(loss)));
        return points;
    }

    private static void countIdleTime(QuantityTable sheet) {
        sheet.let(
                "idleHours",
                "Idle GPU hours a month",
                NUMBER,
                "min(1, checkpointLoss + loadLoss + cacheLoss) * gpus * hoursAMonth");
        if (sheet.has("gpuHour")) {
            sheet.let("idleCost", "Idle GPUs, a month", MONEY, "idleHours * gpuHour");
        }
    }

    private static void price(Tier tier, QuantityTable sheet) {
        if (tier == Tier.CLOUD) {
            sheet.let(
                    "egressBytes",
                    "Read out in a month: an ingest, the restores and the loads",
                    BYTES,
                    "ingestPasses * corpusBytes + (checkpointBytes / failureGap + nodes * weights * loadsPerDay / day) * year / 12");
            sheet.let(
                    "monthlyCost",
                    "Storage, a month",
                    MONEY,
                    "(units * unitCapacity * cloudPerTbMonth + egressBytes * cloudEgressPerTb) / TB + links * link / (12 * serviceYears)");
        } else {
            sheet.let("purchase", "Purchase", MONEY, "units * unitCapacity / TB * " + tier.price() + " + links * link");
            sheet.let("monthlyCost", "Storage, a month", MONEY, "purchase / (12 * serviceYears)");
        }
        sheet.let("costPerTb", "A usable TB, a month", MONEY, "monthlyCost / (tierCapacity / TB)");
        sheet.let("costPerGpu", "For each GPU, a month", MONEY, "monthlyCost / gpus");
        if (sheet.has("gpuHour")) {
            sheet.let("costInGpuHours", "Storage's cost in GPU hours a month", NUMBER, "monthlyCost / gpuHour");
            sheet.let("totalCost", "Storage and idle GPUs, a month", MONEY, "monthlyCost + idleCost");
        }
    }

    private static TierPlan finish(
            String name, String title, String character, QuantityTable sheet, List<Point> points) {
        List<String> shortfalls = new ArrayList<>(
                Points.problems(points).stream().map(Point::title).toList());
        if (sheet.holds("readPerGpu > 1.000001 * tierReadPerGpu")) {
            shortfalls.add("Promised read rate");
        }
        QuantityTable.Working working = sheet.cut();
        return new TierPlan(name, title, character, List.copyOf(shortfalls), working.figures(), working.inputs());
    }
}
