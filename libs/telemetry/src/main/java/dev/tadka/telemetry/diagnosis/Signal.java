package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.Figure;

/** Something that a verdict can rest on. A share runs from 0 to 1, and is shown as a percentage. */
public enum Signal {
    CORES("cores available", "cores", true),
    CORES_BUSY("cores busy", "cores", false),
    BUSIEST_THREAD("busiest thread", "% of a core", false),
    CORES_QUEUED("waiting for a core", "threads", false),
    STORAGE_WAIT("waiting for storage", "% of the time", false),
    DRIVEN("moving data to or from storage", "% of the time", false),
    /** What the work itself read and wrote. The next two are of all that the machine's storage moved. */
    OWN_TRAFFIC("own storage traffic", "B/s", false),
    READ_RATE("storage read", "B/s", false),
    WRITE_RATE("storage written", "B/s", false),
    CEILING("calibrated ceiling", "B/s", true),
    CEILING_USED("ceiling used", "%", false),
    REQUESTS("disk requests", "a second", false),
    IN_FLIGHT("disk requests in flight", "requests", false),
    REQUEST_SIZE("mean request", "B", false),
    SEQUENTIAL("requests merged with a neighbour", "%", false),
    /** Shown because people look for it. No rule reads it. */
    DISK_BUSY("disk busy (%util, not used)", "% of the time", false),
    IO_PRESSURE("stalled on I/O, whole machine", "% of the time", false),
    REMOTE_TRAFFIC("Lustre and NFS traffic", "B/s", false),
    ROUND_TRIP("Lustre and NFS round trip", "ms", false),
    LUSTRE_WINDOW("Lustre RPC window in use", "%", false),
    ZFS_DIRTY("ZFS dirty data", "% of its cap", false),
    ZFS_THROTTLED("ZFS transactions throttled", "a second", false),
    MEMORY_PRESSURE("stalled on memory, whole machine", "% of the time", false),
    MEMORY_AVAILABLE("least memory available", "%", true),
    PAGE_CACHE("page cache", "B", true),
    LINK_USED("fullest link", "% of its rate", false),
    FABRIC_LOSS("RoCE drops, sequence errors and timeouts", "a second", false),
    FABRIC_PAUSED("RoCE link paused", "% of the time", false),
    GPU_BUSY("GPU busy", "% of the time", true),
    GPU_MEMORY_BUSY("GPU memory busy", "% of the time", true),
    TOKENS("tokens generated", "a second", false),
    /** Each pass reads all the weights once, and gives one token to every request in the batch. */
    PASSES("passes over the weights", "a second", false),
    WEIGHTS("weights", "B", true),
    PARAMETERS("model size", "parameters", true),
    LOAD_TIME("launch to first token", "s", true),
    MEMORY_BANDWIDTH("memory bandwidth", "B/s", true),
    MEMORY_WALL("memory wall reached", "%", false),
    KV_CACHE("KV cache in use", "%", true),
    PREEMPTIONS("requests preempted for KV cache", "requests", true),
    CONNECTED("idle with a connection open", "% of the time", false),
    /** The time of a load from the page cache, over that of the same load from storage. */
    WARM_OVER_COLD("warm time against cold", "%", false),
    /** The rate of twice as many writers, over the rate of these. */
    MORE_WRITERS("rate with twice the writers", "times", false),
    SAMPLING("cost of sampling", "% of a core", false);

    private final String label;
    private final String unit;
    private final boolean measured;

    Signal(String label, String unit, boolean measured) {
        this.label = label;
        this.unit = unit;
        this.measured = measured;
    }

    public String label() {
        return label;
    }

    Figure figure(double value) {
        double shown = unit.startsWith("%") ? 100 * value : value;
        return measured ? Figure.measured(label, shown, unit) : Figure.derived(label, shown, unit);
    }
}
