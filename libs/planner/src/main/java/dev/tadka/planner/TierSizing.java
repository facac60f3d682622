package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.COUNT;
import static dev.tadka.planner.QuantityUnit.LINK_RATE;
import static dev.tadka.planner.QuantityUnit.MONEY;
import static dev.tadka.planner.QuantityUnit.NUMBER;
import static dev.tadka.planner.QuantityUnit.SECONDS;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sizes each tier for the target's demand, then works every point out again as if that tier had been bought. */
final class TierSizing {
    static final String PROMISE = "Promised read rate";
    private static final int LARGEST_MULTIPLE = 256;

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
                "if(loadLoss > tolerance, nodes * weights / (weights / loaderRate + tolerance * day / max(0.001, loadsPerDay + newModelsPerDay)), 0)");
        now.let(
                "cacheDemand",
                "KV cache, where it wastes too much now",
                BYTES_PER_SECOND,
                "if(cacheLoss > tolerance, max(reloadTraffic, 1.1 * gpus * breakEvenRead), 0)");
        now.let(
                "neededOwnRead",
                "Read rate needed of what nodes need not share",
                BYTES_PER_SECOND,
                "max(loadDemand, cacheDemand, gpus * max(readPerGpu, neededPerGpu))");
        now.let(
                "neededOwnCapacity",
                "Capacity needed for that",
                BYTES,
                "(nodes * weights + corpusBytes + if(cacheLoss > tolerance, spillBytes, 0)) / 0.8");
        now.let(
                "neededRead",
                "Read rate needed",
                BYTES_PER_SECOND,
                "max(ingestDemand, checkpointBytes / allowedSave, neededOwnRead)");
        now.let(
                "neededWrite",
                "Write rate needed",
                BYTES_PER_SECOND,
                "max(ingestDemand, checkpointBytes / allowedSave, teacherOutput)");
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

    TierPlan tuned() {
        QuantityTable sheet = now.with("tiers.tuned");
        QuantityTable then = now.fresh();
        Map<String, String> changes = new LinkedHashMap<>();
        changes.put("storageRead", "storageRead * ceilingFactor");
        changes.put("storageWrite", "storageWrite * ceilingFactor");
        changes.put("oneWriter", "oneWriter * writerFactor");
        changes.put("modelSource", "if(driveCapacity > weights, max(modelSource, driveRead), modelSource)");
        changes.put(
                "trainingSupply",
                "max(trainingSupply, min(storageRead * ceilingFactor, nodes * clientRead) / gpus, if(nodes * driveCapacity > corpusBytes, nodes * driveRead / gpus, 0))");
        changes.forEach((name, formula) -> improve(sheet, then, name, formula));
        sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "min(storageRead * ceilingFactor, nodes * clientRead)");
        sheet.let(
                "tierWrite",
                "Write rate",
                BYTES_PER_SECOND,
                "min(storageWrite * ceilingFactor, writersRate * writerFactor)");
        sheet.let("tierCapacity", "Capacity", BYTES, "storageCapacity");
        describe(sheet);
        List<Point> points = pointsOn(sheet, then);
        if (sheet.has("gpuHour")) {
            sheet.let(
                    "totalCost",
                    "Storage and idle GPUs, a month",
                    MONEY,
                    "idleCost + stopHours * gpus * gpuHour / (12 * serviceYears)");
        }
        return finish(
                "tuned",
                "Tuned",
                "What is there, with more writes in flight, and weights and data on each node's own drive.",
                sheet,
                points);
    }

    /** The least that meets the demand, doubled for as long as that pays: in money, or without prices in idle GPUs. */
    TierPlan size(Tier tier) {
        TierPlan best = size(tier, 1);
        for (int multiple = 2; multiple <= LARGEST_MULTIPLE; multiple *= 2) {
            boolean priced = best.figure("totalCost").isPresent();
            if (best.shortfalls().isEmpty()
                    && !priced
                    && best.idleHours() <= now.get("worthAQuote").value()) {
                break;
            }
            TierPlan larger = size(tier, multiple);
            boolean pays = priced
                    ? larger.monthlyCost().orElseThrow() < best.monthlyCost().orElseThrow()
                    : larger.idleHours() < 0.9 * best.idleHours();
            if (!pays) {
                break;
            }
            best = larger;
        }
        return best;
    }

    private TierPlan size(Tier tier, int multiple) {
        QuantityTable sheet = now.with("tiers." + tier.key());
        String least = tier.isShared()
                ? "max(neededRead / unitRead, neededWrite / unitWrite, neededCapacity / unitCapacity, neededIops / unitIops)"
                : "max(neededOwnRead / unitRead, %sneededOwnCapacity / unitCapacity, neededIops / unitIops)"
                        .formatted(tier == Tier.LOCAL_NVME ? "copies * " : "");
        if (tier == Tier.LOCAL_NVME) {
            sheet.let(
                    "units",
                    "Units to buy",
                    COUNT,
                    "nodes * min(slots, %d * ceil(%s / nodes))".formatted(multiple, least));
            sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "units * unitRead");
            sheet.let("tierWrite", "Write rate", BYTES_PER_SECOND, "units * unitWrite / copies");
            sheet.let("tierCapacity", "Capacity", BYTES, "units * unitCapacity / copies");
            sheet.let("links", "Links to add", COUNT, "0");
        } else {
            sheet.let("units", "Units to buy", COUNT, "%d * ceil(%s)".formatted(multiple, least));
            connect(sheet, tier.isShared() ? "max(neededRead, neededWrite)" : "neededOwnRead");
        }
        describe(sheet);
        List<Point> points = pointsOn(sheet, bought(tier, sheet));
        if (sheet.has(tier.price())) {
            price(tier, sheet);
        }
        return finish(tier.key(), tier.title(), tier.character(), sheet, points);
    }

    private static void connect(QuantityTable sheet, String traffic) {
        sheet.let(
                "linkData",
                "Data that one link carries",
                LINK_RATE,
                sheet.has("linkRate") ? "linkRate * linkYield" : "linkRate");
        sheet.let(
                "linksPerNode",
                "Links on each node",
                COUNT,
                "max(ceil(linksPresent), ceil(" + traffic + " / nodes / linkData))");
        sheet.let("tierRead", "Read rate", BYTES_PER_SECOND, "min(units * unitRead, nodes * linksPerNode * linkData)");
        sheet.let(
                "tierWrite", "Write rate", BYTES_PER_SECOND, "min(units * unitWrite, nodes * linksPerNode * linkData)");
        sheet.let("tierCapacity", "Capacity", BYTES, "units * unitCapacity");
        sheet.let(
                "links",
                "Links to add",
                COUNT,
                "nodes * (linksPerNode - ceil(linksPresent)) + ceil(max(tierRead, tierWrite) / linkData)");
        sheet.let("rackRead", "Read rate for each rack", LINK_RATE, "tierRead / ceil(nodes / nodesPerRack)");
        sheet.let("uplinksPerRack", "Uplinks for each rack", COUNT, "ceil(rackRead / linkData)");
        sheet.let("switchPorts", "Switch ports to add, spares included", COUNT, "ceil(links * (1 + sparePorts))");
    }

    private static void describe(QuantityTable sheet) {
        sheet.let("tierReadPerGpu", "Read rate for each GPU", BYTES_PER_SECOND, "tierRead / gpus");
        sheet.let("tierWritePerGpu", "Write rate for each GPU", BYTES_PER_SECOND, "tierWrite / gpus");
        sheet.let("nodeRead", "Read rate for each node", BYTES_PER_SECOND, "tierRead / nodes");
        Loader.timeAll(sheet, "nodeRead", "", "");
    }

    /** What is there stays, so each use goes to the better of the two that can serve it. */
    private QuantityTable bought(Tier tier, QuantityTable sheet) {
        QuantityTable then = now.fresh();
        improve(sheet, then, "modelSource", "max(modelSource, nodeRead)");
        improve(sheet, then, "trainingSupply", "max(trainingSupply, tierReadPerGpu)");
        improve(sheet, then, "spillRead", "max(spillRead, tierRead)");
        improve(
                sheet,
                then,
                "spillRoom",
                "max(spillRoom, tierCapacity - " + (tier.isShared() ? "storedBytes)" : "nodes * weights)"));
        improve(sheet, then, "storageIops", "max(storageIops, units * unitIops)");
        improve(sheet, then, "storageLatency", "min(storageLatency, latency)");
        if (tier.isShared()) {
            improve(sheet, then, "storageRead", "max(storageRead, tierRead)");
            improve(sheet, then, "storageWrite", "max(storageWrite, tierWrite)");
            improve(sheet, then, "storageCapacity", "max(storageCapacity, tierCapacity)");
            improve(sheet, then, "clientRead", "max(clientRead, nodeRead)");
            improve(sheet, then, "oneWriter", "writerRate");
        }
        return then;
    }

    private static void improve(QuantityTable sheet, QuantityTable then, String input, String formula) {
        Quantity before = sheet.get(input);
        then.replace(input, sheet.let(input + "Then", before.label() + ", afterwards", before.unit(), formula));
    }

    private List<Point> pointsOn(QuantityTable tier, QuantityTable then) {
        List<Point> points = Points.of(then, method);
        List.of("checkpointLoss", "loadLoss", "cacheLoss", "dataLoss")
                .forEach(loss -> tier.replace(loss, then.get(loss)));
        countIdleTime(tier);
        return points;
    }

    private static void countIdleTime(QuantityTable sheet) {
        sheet.let(
                "idleHours",
                "Idle GPU hours a month",
                NUMBER,
                "min(1, checkpointLoss + loadLoss + cacheLoss + dataLoss) * gpus * hoursAMonth");
        if (sheet.has("gpuHour")) {
            sheet.let("idleCost", "Idle GPUs, a month", MONEY, "idleHours * gpuHour");
        }
    }

    private static void price(Tier tier, QuantityTable sheet) {
        sheet.let(
                "runningCost",
                "Power, licences and management, a month",
                MONEY,
                "units * unitWatts / 1000 * hoursAMonth * kilowattHour + tierCapacity / TB * licencePerTbYear / 12 + managementPerMonth");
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
                    "(units * unitCapacity * cloudPerTbMonth + egressBytes * cloudEgressPerTb) / TB + links * link / (12 * serviceYears) + runningCost");
        } else {
            sheet.let("purchase", "Purchase", MONEY, "units * unitCapacity / TB * " + tier.price() + " + links * link");
            sheet.let("monthlyCost", "Storage, a month", MONEY, "purchase / (12 * serviceYears) + runningCost");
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
            double missedBy = sheet.get("readPerGpu").value()
                    / sheet.get("tierReadPerGpu").value();
            shortfalls.add(
                    (int) Points.problems(points).stream()
                            .filter(point -> point.load() > missedBy)
                            .count(),
                    PROMISE);
        }
        QuantityTable.Working working = sheet.cut();
        return new TierPlan(name, title, character, List.copyOf(shortfalls), working.figures(), working.inputs());
    }
}
