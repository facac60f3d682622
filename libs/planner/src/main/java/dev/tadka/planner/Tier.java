package dev.tadka.planner;

/** A kind of storage that could be bought. */
enum Tier {
    LOCAL_NVME(
            "localNvme",
            "Local NVMe",
            "Lowest latency. Limited by slots, and not shared, so it holds no checkpoints or corpus."),
    NVME_ROCE(
            "nvmeRoce",
            "NVMe-oF, RoCE",
            "Lowest latency over a fabric. Needs lossless Ethernet. Each node has its own volumes, as if they were local."),
    NVME_TCP(
            "nvmeTcp",
            "NVMe-oF, TCP",
            "Runs on any Ethernet. Costs host CPU and some latency. Each node has its own volumes, as if they were local."),
    PARALLEL("parallel", "Parallel FS", "One POSIX namespace. Best at large sequential work, and needs tuning."),
    CLOUD("cloud", "Cloud", "Elastic. Latency varies, and reading data out is billed.");

    private final String key;
    private final String title;
    private final String character;

    Tier(String key, String title, String character) {
        this.key = key;
        this.title = title;
        this.character = character;
    }

    String key() {
        return key;
    }

    String title() {
        return title;
    }

    String character() {
        return character;
    }

    /** Whether all nodes see the same files on it, as ingest and checkpoints need. A block device is one node's. */
    boolean isShared() {
        return this == PARALLEL || this == CLOUD;
    }

    /** The input without which it has no cost. */
    String price() {
        return key + (this == CLOUD ? "PerTbMonth" : "PerTb");
    }
}
