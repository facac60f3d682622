package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.BottleneckVerdict.found;
import static dev.tadka.telemetry.diagnosis.Signal.CORES;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_QUEUED;
import static dev.tadka.telemetry.diagnosis.Signal.CPU_LIMIT;
import static dev.tadka.telemetry.diagnosis.Signal.CPU_THROTTLED;
import static dev.tadka.telemetry.diagnosis.Signal.IN_FLIGHT;
import static dev.tadka.telemetry.diagnosis.Signal.IO_LIMIT_USED;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_LIMIT;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_LIMIT_STALL;
import static dev.tadka.telemetry.diagnosis.Signal.NEIGHBOUR_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.OTHERS_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.OWN_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.READ_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.STOLEN;
import static dev.tadka.telemetry.diagnosis.Signal.STORAGE_WAIT;
import static dev.tadka.telemetry.diagnosis.Signal.WRITE_RATE;

import dev.tadka.telemetry.Bottleneck;
import java.util.Optional;

/** Finds work that was kept from hardware which is there: by a cgroup's limit, or by its neighbours. */
record SharingRules(Signals signals) {

    private static final double LOST_SHARE = 0.25;

    Optional<BottleneckVerdict> throttled() {
        boolean wantedCores = signals.get(CORES_BUSY) + signals.get(CORES_QUEUED) >= 0.5 * signals.get(CPU_LIMIT);
        if (signals.atLeast(CPU_THROTTLED, 0.5) && wantedCores) {
            return found(
                    Bottleneck.THROTTLED,
                    "The cgroup %s allows %s, and ran out of that in %s of its periods."
                            .formatted(
                                    words(Circumstance.CPU_LIMIT_OF),
                                    signals.text(CPU_LIMIT),
                                    signals.percent(CPU_THROTTLED)),
                    "Raise cpu.max, which is the container's CPU limit. More hardware will not help until then.");
        }
        if (signals.atLeast(MEMORY_LIMIT_STALL, 0.1)
                && (signals.atLeast(STORAGE_WAIT, 0.1) || signals.atLeast(CORES_BUSY, 0.1))) {
            return found(
                    Bottleneck.THROTTLED,
                    "The cgroup %s stood at its memory limit of %s, and stalled there %s of the time."
                            .formatted(
                                    words(Circumstance.MEMORY_LIMIT_OF),
                                    signals.text(MEMORY_LIMIT),
                                    signals.percent(MEMORY_LIMIT_STALL)),
                    "Raise memory.max or memory.high, which is the container's memory limit. The machine's free memory is out of reach.");
        }
        return signals.atLeast(IO_LIMIT_USED, 0.75) && signals.atLeast(STORAGE_WAIT, LOST_SHARE)
                ? found(
                        Bottleneck.THROTTLED,
                        "The work used %s of what the cgroup %s allows."
                                .formatted(signals.percent(IO_LIMIT_USED), words(Circumstance.IO_LIMIT_OF)),
                        "Raise io.max. A faster drive will not help until then.")
                : Optional.empty();
    }

    /** Threads that queue behind each other lose nothing to others, so the loss is at most what those others took. */
    Optional<BottleneckVerdict> contendedCores() {
        double queuedBehindOthers = Math.min(signals.get(CORES_QUEUED), signals.get(OTHERS_BUSY));
        if (isLoss(queuedBehindOthers) && !signals.atLeast(STORAGE_WAIT, Math.max(0.5, signals.get(CORES_QUEUED)))) {
            return found(
                    Bottleneck.CONTENDED,
                    "Other work kept %s of %.0f cores busy, above all %s. On average %s threads were ready to run and found no free core."
                            .formatted(
                                    signals.number(OTHERS_BUSY),
                                    signals.get(CORES),
                                    signals.get(Circumstance.CPU_NEIGHBOUR)
                                            .orElse("processes that were short, or cannot be seen from here"),
                                    signals.number(CORES_QUEUED)),
                    "Stop or move that work, or give it a lower priority, and measure again.");
        }
        return isLoss(Math.min(signals.get(STOLEN), signals.get(CORES_BUSY)))
                ? found(
                        Bottleneck.CONTENDED,
                        "The hypervisor gave " + signals.number(STOLEN) + " of this machine's cores to other guests.",
                        "Ask for dedicated cores, and measure again.")
                : Optional.empty();
    }

    /** For work that is known to have waited for a drive of this machine. */
    Optional<BottleneckVerdict> contendedDrive() {
        double all = signals.get(READ_RATE) + signals.get(WRITE_RATE);
        return signals.atLeast(NEIGHBOUR_TRAFFIC, Math.max(2 * signals.get(OWN_TRAFFIC), 0.5 * all))
                        && signals.atLeast(IN_FLIGHT, 2)
                ? found(
                        Bottleneck.CONTENDED,
                        "The work waited for a drive on which %s moved %s, against its own %s."
                                .formatted(
                                        words(Circumstance.IO_NEIGHBOUR),
                                        signals.text(NEIGHBOUR_TRAFFIC),
                                        signals.text(OWN_TRAFFIC)),
                        "Stop or move that work, or limit it with io.max, and measure again.")
                : Optional.empty();
    }

    private boolean isLoss(double cores) {
        return cores >= 0.2 && cores / (cores + signals.get(CORES_BUSY)) >= LOST_SHARE;
    }

    private String words(Circumstance circumstance) {
        return signals.get(circumstance).orElse("");
    }
}
