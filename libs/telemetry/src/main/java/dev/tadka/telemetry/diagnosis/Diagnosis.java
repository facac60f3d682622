package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.BottleneckVerdict.found;
import static dev.tadka.telemetry.diagnosis.Signal.BUSIEST_THREAD;
import static dev.tadka.telemetry.diagnosis.Signal.CONNECTED;
import static dev.tadka.telemetry.diagnosis.Signal.CORES;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_QUEUED;
import static dev.tadka.telemetry.diagnosis.Signal.DATA_WAIT;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_LOSS;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_PAUSED;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_PAUSING;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BANDWIDTH;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_POWER;
import static dev.tadka.telemetry.diagnosis.Signal.KV_CACHE;
import static dev.tadka.telemetry.diagnosis.Signal.LINK_USED;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_BANDWIDTH;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_WALL;
import static dev.tadka.telemetry.diagnosis.Signal.PASSES;
import static dev.tadka.telemetry.diagnosis.Signal.PREEMPTIONS;
import static dev.tadka.telemetry.diagnosis.Signal.STORAGE_WAIT;
import static dev.tadka.telemetry.diagnosis.Signal.TCP_RESENT;
import static dev.tadka.telemetry.diagnosis.Signal.WEIGHTS;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.RuledOut;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names a phase's bottleneck. The rules are tried in order, and the first that holds decides. */
public final class Diagnosis {
    // The kernel counts CPU time in steps of 10 ms, which says little about anything shorter than ten of them.
    private static final double SHORTEST_SECONDS = 0.1;
    private static final double BUSY = 0.75;
    private static final double IDLE = 0.25;
    // Engines reach 60 to 85% of the bandwidth on the label when nothing else holds them back.
    private static final double AT_THE_WALL = 0.6;
    // Beyond this a pass cannot have read all the weights from that memory: the model is sparse, split, or elsewhere.
    private static final double BEYOND_THE_WALL = 1.1;
    // A GPU whose kernels only wait draws about a fifth of its limit.
    private static final double WORKING_POWER = 0.3;

    private final double seconds;
    private final Signals signals;
    private final boolean waitsOnBackend;
    private final StorageRules storage;
    private final SharingRules sharing;

    /** @param waitsOnBackend whether the work is done by a server that is not being watched */
    public Diagnosis(double seconds, Signals signals, boolean waitsOnBackend) {
        this.seconds = seconds;
        this.signals = signals;
        if (signals.has(PASSES) && signals.atLeast(GPU_BUSY, IDLE)) {
            // The weights are in the GPU's memory, of which the machine's says nothing.
            signals.forget(MEMORY_BANDWIDTH);
            signals.set(MEMORY_BANDWIDTH, signals.get(GPU_BANDWIDTH));
        }
        double wall = signals.get(PASSES) * signals.get(WEIGHTS) / signals.get(MEMORY_BANDWIDTH);
        signals.set(MEMORY_WALL, wall > BEYOND_THE_WALL ? Double.NaN : wall);
        this.sharing = new SharingRules(signals);
        this.waitsOnBackend = waitsOnBackend;
        this.storage = new StorageRules(signals);
    }

    public BottleneckVerdict verdict() {
        if (seconds < SHORTEST_SECONDS) {
            return new BottleneckVerdict(
                    Bottleneck.INCONCLUSIVE,
                    "It lasted under a tenth of a second.",
                    "Too short to judge, and too short to matter.");
        }
        return sharing.throttled()
                .or(this::memoryCapacity)
                .or(this::memoryWall)
                .or(this::starvedRanks)
                .or(this::gpu)
                .or(() -> waitsOnBackend ? Optional.empty() : sharing.contendedCores())
                .or(this::processors)
                .or(this::network)
                .or(storage::verdict)
                .or(this::crowdedOut)
                .orElseGet(this::idle);
    }

    public List<RuledOut> ruledOut() {
        List<RuledOut> excluded = new ArrayList<>();
        if (signals.get(CORES_BUSY) + signals.get(CORES_QUEUED) < 0.6 * signals.get(CORES)
                && !signals.atLeast(GPU_BUSY, IDLE)) {
            excluded.add(new RuledOut(
                    Bottleneck.COMPUTE,
                    "%s of %.0f cores were busy.".formatted(signals.number(CORES_BUSY), signals.get(CORES))));
        }
        if (signals.below(BUSIEST_THREAD, 0.5)) {
            excluded.add(new RuledOut(
                    Bottleneck.SINGLE_CORE,
                    "The busiest thread used " + signals.percent(BUSIEST_THREAD) + " of a core."));
        }
        storage.exclusion().ifPresent(reason -> excluded.add(new RuledOut(Bottleneck.STORAGE, reason)));
        if (signals.below(MEMORY_WALL, 0.4)) {
            excluded.add(new RuledOut(
                    Bottleneck.MEMORY_BANDWIDTH,
                    "Decoding reached " + signals.percent(MEMORY_WALL) + " of the memory wall."));
        }
        if (signals.below(KV_CACHE, 0.5)) {
            excluded.add(new RuledOut(
                    Bottleneck.MEMORY_CAPACITY, "The KV cache was " + signals.percent(KV_CACHE) + " full."));
        } else if (signals.below(MEMORY_PRESSURE, 0.05)) {
            excluded.add(new RuledOut(
                    Bottleneck.MEMORY_CAPACITY,
                    "Tasks stalled on memory for " + signals.percent(MEMORY_PRESSURE) + " of the time."));
        }
        if (signals.below(LINK_USED, 0.5) && !signals.atLeast(FABRIC_LOSS, 1)) {
            excluded.add(new RuledOut(
                    Bottleneck.NETWORK, "The fullest link carried " + signals.percent(LINK_USED) + " of its rate."));
        }
        Bottleneck found = verdict().bottleneck();
        return seconds < SHORTEST_SECONDS
                ? List.of()
                : excluded.stream().filter(each -> each.bottleneck() != found).toList();
    }

    private Optional<BottleneckVerdict> memoryCapacity() {
        if (signals.atLeast(PREEMPTIONS, 1) || signals.atLeast(KV_CACHE, 0.95)) {
            return found(
                    Bottleneck.MEMORY_CAPACITY,
                    "The engine ran out of KV cache.",
                    "Send fewer or shorter requests at once, give the engine more memory, or offload its KV cache to NVMe.");
        }
        // Pressure is the whole machine's, so it counts only against work that was itself held up or running.
        boolean affected = signals.atLeast(STORAGE_WAIT, 0.1) || signals.atLeast(CORES_BUSY, IDLE);
        return affected && signals.atLeast(MEMORY_PRESSURE, IDLE)
                ? found(
                        Bottleneck.MEMORY_CAPACITY,
                        "Tasks stalled on memory for " + signals.percent(MEMORY_PRESSURE)
                                + " of the time. The disk traffic that this causes is a symptom.",
                        "Use a smaller model or batch, free other models first, or add memory.")
                : Optional.empty();
    }

    private Optional<BottleneckVerdict> memoryWall() {
        return signals.atLeast(MEMORY_WALL, AT_THE_WALL)
                ? found(
                        Bottleneck.MEMORY_BANDWIDTH,
                        "Each token needs all the weights read once, and decoding reached "
                                + signals.percent(MEMORY_WALL) + " of the rate that memory allows.",
                        "Send more requests at once, quantise the weights, or use faster memory. Faster storage will not help.")
                : Optional.empty();
    }

    // The ranks that wait for a starved one keep their GPUs busy, so the worker's own word comes first.
    private Optional<BottleneckVerdict> starvedRanks() {
        return signals.atLeast(DATA_WAIT, IDLE)
                ? storage.verdict()
                        .or(() -> found(
                                signals.atLeast(STORAGE_WAIT, 0.1) ? Bottleneck.IO_LATENCY : Bottleneck.SINGLE_CORE,
                                "The ranks waited for their next batch " + signals.percent(DATA_WAIT) + " of the time.",
                                "Set loaderWorkers, or a stagingFolder on a local drive."))
                : Optional.empty();
    }

    // A GPU's host thread spins while it waits, so the GPU is asked before the threads. An idle phase is not its user.
    private Optional<BottleneckVerdict> gpu() {
        if (!signals.atLeast(GPU_BUSY, BUSY)
                || !(waitsOnBackend || signals.atLeast(CORES_BUSY, 0.05))
                || signals.atLeast(STORAGE_WAIT, 0.4)) {
            return Optional.empty();
        }
        // One kernel that waits for a late rank makes a GPU look busy.
        return network().or(() -> Optional.of(busyGpu()));
    }

    private BottleneckVerdict busyGpu() {
        String busy = "The GPU was busy " + signals.percent(GPU_BUSY) + " of the time";
        if (signals.has(PASSES) && !signals.has(MEMORY_WALL)) {
            return new BottleneckVerdict(
                    Bottleneck.INCONCLUSIVE,
                    busy + ", which it is whether it computes or waits for its memory.",
                    signals.has(GPU_BANDWIDTH)
                            ? "The bytes that a pass reads are not known. ./tadka flip shows whether more requests at once give more tokens."
                            : "Give its memory's rate with ./tadka calibrate --memory-bandwidth.");
        }
        return signals.below(GPU_POWER, WORKING_POWER)
                ? new BottleneckVerdict(
                        Bottleneck.INCONCLUSIVE,
                        busy + ", but drew only " + signals.percent(GPU_POWER)
                                + " of its power, so its kernels were small or waited.",
                        "Use larger batches, and look for a late rank or a fall-back to TCP, before buying GPUs.")
                : new BottleneckVerdict(
                        Bottleneck.COMPUTE,
                        busy + ".",
                        "Nothing shows that it waited, so more or faster GPUs should help. Faster storage will not.");
    }

    private Optional<BottleneckVerdict> processors() {
        if (signals.atLeast(CORES, 2) && signals.atLeast(CORES_BUSY, BUSY * signals.get(CORES))) {
            return found(
                    Bottleneck.COMPUTE,
                    "%s of %.0f cores were busy, computing or waiting for memory."
                            .formatted(signals.number(CORES_BUSY), signals.get(CORES)),
                    "Use more cores or a GPU. Faster storage will not help.");
        }
        if (signals.atLeast(BUSIEST_THREAD, BUSY)
                && signals.get(Circumstance.UNREAD_GPU).isPresent()) {
            return found(
                    Bottleneck.INCONCLUSIVE,
                    "One thread was busy, as it also is while it waits for a GPU, and the GPUs could not be read.",
                    "Put nvidia-smi on the PATH of what measures there.");
        }
        String advice = "Spread the work over more cores, or use a faster one. Faster storage will not help.";
        if (signals.atLeast(BUSIEST_THREAD, BUSY)) {
            return found(
                    Bottleneck.SINGLE_CORE,
                    "One thread used " + signals.percent(BUSIEST_THREAD) + " of a core.",
                    advice);
        }
        boolean inTurn = signals.atLeast(CORES_BUSY, 0.85)
                && signals.below(CORES_BUSY, 1.2)
                && !signals.atLeast(STORAGE_WAIT, IDLE)
                && !signals.atLeast(CORES_QUEUED, 0.5)
                && !waitsOnBackend;
        return inTurn
                ? found(
                        Bottleneck.SINGLE_CORE,
                        "One core's worth was busy, in threads or short processes that took turns.",
                        advice)
                : Optional.empty();
    }

    private Optional<BottleneckVerdict> network() {
        if (!waitsOnBackend
                && !signals.atLeast(CONNECTED, 0.5)
                && !signals.atLeast(STORAGE_WAIT, IDLE)
                && !signals.atLeast(CORES_BUSY, 0.05)) {
            return Optional.empty();
        }
        if (signals.atLeast(LINK_USED, 0.85)) {
            return found(
                    Bottleneck.NETWORK,
                    "A link carried " + signals.percent(LINK_USED) + " of its rate.",
                    "Add or widen links, or keep the data on the node that uses it.");
        }

        if (signals.atLeast(FABRIC_LOSS, 10) || signals.atLeast(FABRIC_PAUSED, IDLE)) {
            return found(
                    Bottleneck.NETWORK,
                    "The RoCE fabric lost packets, or the network paused this host.",
                    "Check PFC, ECN and the MTU on both ends and on the switch.");
        }
        if (signals.atLeast(FABRIC_PAUSING, IDLE)) {
            return found(
                    Bottleneck.NETWORK,
                    "This host paused its link " + signals.percent(FABRIC_PAUSING)
                            + " of the time, so it could not take what came.",
                    "Check the adapter's PCIe slot, and the NUMA node of the memory that it writes to.");
        }
        return signals.atLeast(TCP_RESENT, 0.02)
                ? found(
                        Bottleneck.NETWORK,
                        "TCP sent " + signals.percent(TCP_RESENT) + " of its segments again.",
                        "Look for drops on the switch, and check the MTU on both ends.")
                : Optional.empty();
    }

    private Optional<BottleneckVerdict> crowdedOut() {
        return signals.atLeast(CORES_QUEUED, IDLE)
                        && signals.get(CORES_BUSY) + signals.get(CORES_QUEUED) >= BUSY
                        && !waitsOnBackend
                ? found(
                        Bottleneck.COMPUTE,
                        "On average " + signals.number(CORES_QUEUED)
                                + " threads were ready to run and found no free core.",
                        "Use more cores, or check to which ones the work is pinned.")
                : Optional.empty();
    }

    private BottleneckVerdict idle() {
        if (waitsOnBackend || (signals.atLeast(CONNECTED, 0.5) && signals.below(CORES_BUSY, 0.5))) {
            return new BottleneckVerdict(
                    Bottleneck.BACKEND,
                    "The time went to waiting for a server.",
                    "Look at that server. On this machine, ./tadka profile --pid measures it; on another, run ./tadka agent there and name it in TADKA_AGENTS.");
        }
        if (signals.atLeast(CORES_BUSY, 1)
                && signals.atLeast(BUSIEST_THREAD, 0.5)
                && signals.below(STORAGE_WAIT, 0.1)
                && signals.get(Circumstance.UNREAD_GPU).isEmpty()) {
            return new BottleneckVerdict(
                    Bottleneck.SINGLE_CORE,
                    "It computed throughout, on %s of %.0f cores, and much of the time in one thread."
                            .formatted(signals.number(CORES_BUSY), signals.get(CORES)),
                    "Use a faster core, or spread the serial part over more. Faster storage will not help.");
        }
        return signals.below(CORES_BUSY, IDLE)
                ? new BottleneckVerdict(
                        Bottleneck.WAITING,
                        "Neither the processors nor storage were busy.",
                        "The work slept, or waited for something outside it. No hardware will help.")
                : new BottleneckVerdict(
                        Bottleneck.INCONCLUSIVE,
                        "No one resource was near its limit.",
                        "The work may take turns between computing and waiting. Measure its parts one by one.");
    }
}
