package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.COUNT;
import static dev.tadka.planner.QuantityUnit.NUMBER;
import static dev.tadka.planner.QuantityUnit.SECONDS;
import static dev.tadka.planner.QuantityUnit.SHARE;

/** Serving: loading the weights, and the KV cache that does not fit beside them. */
final class ServingPoints {
    static final Point.Subject LOAD = new Point.Subject("modelLoad", "serve", "Model load");
    static final Point.Subject KV_CACHE = new Point.Subject("kvCache", "serve", "KV cache");

    private ServingPoints() {}

    static Point load(QuantityTable sheet) {
        Loader.timeAll(sheet, "modelSource", "", "");
        sheet.let(
                "sharedRead",
                "A node's share of the file system, when all load at once",
                BYTES_PER_SECOND,
                "min(clientRead, storageRead / nodes)");
        Loader.timeAll(sheet, "sharedRead", "Shared", " from the file system");
        sheet.let("loadTime", "Load with the loader in use", SECONDS, "weights / min(loaderRate, modelSource)");
        sheet.let(
                "fetchTime", "Getting new weights from the file system to every node", SECONDS, "weights / sharedRead");
        sheet.let(
                "loadLoss",
                "GPU time that storage wastes in loads",
                SHARE,
                "min(1, (max(0, loadTime - weights / loaderRate) * loadsPerDay + max(0, fetchTime - weights / loaderRate) * newModelsPerDay) / day)");
        Quantity flip =
                sheet.let("flipSource", "Read rate under which the loader waits", BYTES_PER_SECOND, "loaderRate");

        PointStatus standing = PointStatus.of(
                sheet.holds("loaderRate > modelSource") || sheet.holds("loadLoss > tolerance / 10"),
                sheet.holds("loadLoss > tolerance"));
        return LOAD.found(
                sheet,
                standing,
                "loadLoss / tolerance",
                flip,
                "weights on a source slower than {flipSource}",
                "Loading {weights} from a source of {modelSource} takes {loadTime}. New weights reach all nodes from the file system in {fetchTime}."
                        + (standing == PointStatus.CLEAR ? "" : " Storage wastes {loadLoss} of GPU time.")
                        + " Straight from there, runai_streamer would take {runaiStreamerLoadShared} and auto {autoLoadShared}.");
    }

    /** A prompt that fell out of the cache is read back where that is faster and there is room, and else computed again. */
    static Point kvCache(QuantityTable sheet) {
        sheet.let(
                "replicas",
                "Copies of the model, each with a fifth to spare",
                COUNT,
                "floor(gpus / ceil(1.2 * weights / gpuMemory))");
        sheet.let(
                "cacheTokens",
                "Tokens that GPU memory holds",
                COUNT,
                "if(replicas, floor((gpus * gpuMemory - replicas * weights) / kvPerToken), 0)");
        sheet.let(
                "wantedTokens",
                "Tokens that should stay cached: the new ones, and the shared ones once",
                COUNT,
                "if(replicas, contextTokens * (requestsPerSecond * prefixLife * (1 - prefixReuse) + prefixReuse), 0)");
        sheet.let("spillBytes", "KV cache that does not fit", BYTES, "max(0, wantedTokens - cacheTokens) * kvPerToken");
        sheet.let("spillShare", "Its share", SHARE, "max(0, wantedTokens - cacheTokens) / max(1, wantedTokens)");
        sheet.let(
                "recomputeTime",
                "Computing one prompt again",
                SECONDS,
                "contextTokens * 2 * modelParameters / gpuFlops");
        sheet.let("reloadTime", "Reading one prompt back", SECONDS, "contextTokens * kvPerToken / (spillRead / gpus)");
        sheet.let(
                "breakEvenRead",
                "Read rate a GPU above which reading back wins",
                BYTES_PER_SECOND,
                "contextTokens * kvPerToken / recomputeTime");
        sheet.let(
                "missesPerSecond",
                "Prompts a second that fell out",
                NUMBER,
                "requestsPerSecond * prefixReuse * spillShare");
        sheet.let(
                "reloadTraffic",
                "Reading them all back",
                BYTES_PER_SECOND,
                "missesPerSecond * contextTokens * kvPerToken");
        sheet.let(
                "reloadShare",
                "Share that storage can bring back",
                SHARE,
                "if(recomputeTime > reloadTime, min(1, spillRead / max(1, reloadTraffic), spillRoom / max(1, spillBytes)), 0)");
        sheet.let(
                "recomputeLoss",
                "GPU time to compute them all again",
                SHARE,
                "min(1, missesPerSecond * recomputeTime / gpus)");
        sheet.let(
                "cacheLoss",
                "GPU time to compute the rest again",
                SHARE,
                "min(1, missesPerSecond * (1 - reloadShare) * recomputeTime / gpus)");
        Quantity flip = sheet.let(
                "flipRequests",
                "Requests a second that fill GPU memory",
                NUMBER,
                "max(0, cacheTokens - contextTokens * prefixReuse) / (contextTokens * prefixLife * max(0.001, 1 - prefixReuse))");

        PointStatus standing = PointStatus.of(sheet.holds("spillBytes > 0"), sheet.holds("cacheLoss > tolerance"));
        String race = " Reading a prompt back takes {reloadTime}, and computing it again {recomputeTime}.";
        String finding;
        if (!sheet.holds("replicas > 0")) {
            standing = PointStatus.BLOCKED;
            finding =
                    "Weights of {weights} leave no room for a cache in {gpus} × {gpuMemory}. Add GPUs: storage cannot help.";
        } else if (standing == PointStatus.CLEAR) {
            finding = "GPU memory holds {cacheTokens} tokens, and {wantedTokens} are wanted." + race;
        } else {
            finding = "{spillBytes} does not fit in GPU memory." + race
                    + " Storage can bring back {reloadShare}, and the rest costs {cacheLoss} of GPU time.";
        }
        return KV_CACHE.found(
                sheet,
                standing,
                "cacheLoss / tolerance",
                flip,
                standing == PointStatus.BLOCKED
                        ? "nowhere: the model does not fit"
                        : "{flipRequests} requests a second",
                finding);
    }
}
