package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;

/** Something that a verdict can rest on. A share runs from 0 to 1, and is shown as a percentage. */
public enum Signal {
    CORES("cores available", "cores", true),
    CORES_BUSY("cores busy", "cores", false),
    BUSIEST_THREAD("busiest thread", "% of a core", false),
    CORES_QUEUED("waiting for a core", "threads", false),
    OTHERS_BUSY("cores busy with other work", "cores", false),
    STOLEN("cores taken by the hypervisor", "cores", false),
    CPU_LIMIT("cgroup CPU limit", "cores", true),
    CPU_THROTTLED("periods in which the quota ran out", "%", false),
    MEMORY_LIMIT("cgroup memory limit", "B", true),
    MEMORY_LIMIT_STALL("stalled at that limit", "% of the time", false),
    IO_LIMIT_USED("cgroup I/O limit used", "%", false),
    STORAGE_WAIT("waiting for storage", "% of the time", false),
    DRIVEN("moving data to or from storage", "% of the time", false),
    /** What the work itself read and wrote. The next two are of all that the machine's storage moved. */
    OWN_TRAFFIC("own storage traffic", "B/s", false),
    COPY_RATE("read or written by the processes that waited", "B/s", false),
    NEIGHBOUR_TRAFFIC("storage traffic of the heaviest neighbour", "B/s", false),
    WAIT_P99("one in a hundred of its waits for storage took", "ms", true),
    LONGEST_WAIT("longest wait for storage seen", "ms", true),
    /** What the work must move from a cold cache, however little a warm one left to be counted. */
    STORAGE_BYTES("bytes through storage", "B", true),
    /** The time in which those bytes could flow and hold nothing up. Without it, the timeline shows that. */
    STORAGE_WINDOW("time in which they can flow unnoticed", "s", false),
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
    ZFS_WRITTEN("ZFS wrote", "B/s", false),
    ZFS_DUTY("ZFS syncing", "% of the time", false),
    ZFS_DIRTY("ZFS dirty data", "% of its cap", false),
    ZFS_THROTTLED("ZFS transactions throttled", "a second", false),
    MEMORY_PRESSURE("stalled on memory, whole machine", "% of the time", false),
    MEMORY_TOTAL("memory of the machine", "B", true),
    MEMORY_AVAILABLE("least memory available", "%", true),
    PAGE_CACHE("page cache", "B", true),
    LINK_USED("fullest link", "% of its rate", false),
    FABRIC_LOSS("RoCE drops, sequence errors and timeouts", "a second", false),
    FABRIC_PAUSED("RoCE link paused by the network", "% of the time", false),
    FABRIC_PAUSING("RoCE link paused by this host", "% of the time", false),
    TCP_RESENT("TCP segments sent again", "%", false),
    GPU_BUSY("GPU busy", "% of the time", true),
    GPU_MEMORY_BUSY("GPU memory busy", "% of the time", true),
    GPU_POWER("GPU power", "% of its limit", true),
    GPU_BANDWIDTH("GPU memory bandwidth", "B/s", false),
    DATA_WAIT("ranks waiting for their next batch", "% of the time", true),
    TRAINED_TOKENS("tokens trained", "a second", false),
    SAVE_BYTES("one checkpoint", "B", true),
    SAVE_SECONDS("writing one checkpoint", "s", true),
    SAVE_INTERVAL("time between checkpoints", "s", false),
    TOKENS("tokens generated", "a second", false),
    /** Each pass reads all the weights once, and gives one token to every request in the batch. */
    PASSES("passes over the weights", "a second", false),
    WEIGHTS("weights", "B", true),
    PARAMETERS("model size", "parameters", true),
    LOAD_TIME("launch to first token", "s", true),
    WEIGHTS_LOAD_TIME("loading the weights, as the engine timed it", "s", true),
    MEMORY_BANDWIDTH("memory bandwidth", "B/s", true),
    MEMORY_WALL("memory wall reached", "%", false),
    PREFIX_REUSE("prompt tokens found in the prefix cache", "%", true),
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

    /** A stored profile's value, as a rule would read it. Not a number where it has none. */
    public double in(PhaseProfile phase) {
        return phase.figure(label).map(Figure::value).orElse(Double.NaN) / (unit.startsWith("%") ? 100 : 1);
    }

    public Figure figure(double value) {
        double shown = unit.startsWith("%") ? 100 * value : value;
        return measured ? Figure.measured(label, shown, unit) : Figure.derived(label, shown, unit);
    }
}
