package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.Signal.CEILING;
import static dev.tadka.telemetry.diagnosis.Signal.CEILING_USED;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.DRIVEN;
import static dev.tadka.telemetry.diagnosis.Signal.IN_FLIGHT;
import static dev.tadka.telemetry.diagnosis.Signal.LUSTRE_WINDOW;
import static dev.tadka.telemetry.diagnosis.Signal.MORE_WRITERS;
import static dev.tadka.telemetry.diagnosis.Signal.OWN_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.READ_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.REMOTE_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.REQUESTS;
import static dev.tadka.telemetry.diagnosis.Signal.REQUEST_SIZE;
import static dev.tadka.telemetry.diagnosis.Signal.STORAGE_WAIT;
import static dev.tadka.telemetry.diagnosis.Signal.WARM_OVER_COLD;
import static dev.tadka.telemetry.diagnosis.Signal.WRITE_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_DIRTY;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_DUTY;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_THROTTLED;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_WRITTEN;

import dev.tadka.telemetry.Bottleneck;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells storage at its ceiling from storage that is given too little to do. Threads block and {@code %util} is high in
 * both, so {@code storage} needs an experiment, a known ceiling, the layer underneath, or a queue in the drive.
 */
final class StorageRules {
    private static final double WAITING = 0.4;
    private static final double AT_CEILING = 0.8;
    private static final double WRITERS_STILL_ADD = 1.25;
    private static final double WARM_IS_NO_FASTER = 0.9;
    // A drive of 14 GB/s that answers in 0.2 ms is full with 3 MB outstanding. Whatever is beyond that only queues.
    private static final double QUEUED_BYTES = 3.5 * (1 << 20);
    // Small requests fill a fast drive only in their hundreds. Fewer show a queue once each takes far longer than
    // flash.
    private static final double QUEUED_REQUESTS = 6;
    private static final double QUEUED_SECONDS = 0.001;

    private final Signals signals;

    StorageRules(Signals signals) {
        this.signals = signals;
    }

    Optional<BottleneckVerdict> verdict() {
        if (!waits() || signals.atLeast(WARM_OVER_COLD, WARM_IS_NO_FASTER)) {
            return Optional.empty();
        }

        Optional<String> full = roomToSpare().isPresent() ? Optional.empty() : atCeiling();
        BottleneckVerdict own = full.map(reason -> new BottleneckVerdict(
                        Bottleneck.STORAGE,
                        reason,
                        "More requests will only queue. Move less data, or use faster storage; ./tadka plan sizes it."))
                .orElseGet(this::starved);
        return (isRemote() ? Optional.<BottleneckVerdict>empty() : new SharingRules(signals).contendedDrive())
                .or(() -> BottleneckVerdict.found(own.bottleneck(), own.reason(), settingsFirst() + own.advice()));
    }

    private String settingsFirst() {
        String bad = Stream.of(
                        signals.get(Circumstance.ON_LUSTRE).flatMap(_ -> signals.get(Circumstance.BAD_LUSTRE_SETTINGS)),
                        signals.get(Circumstance.BAD_FOLDER_SETTINGS))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(". "));
        return bad.isEmpty() ? "" : "Before buying anything, change a setting: " + bad + ". ";
    }

    /** Why storage was not at its limit, where that can be shown. */
    Optional<String> exclusion() {
        if (signals.atLeast(WARM_OVER_COLD, WARM_IS_NO_FASTER)) {
            return Optional.of("From the page cache it took " + signals.percent(WARM_OVER_COLD)
                    + " of the time that it took cold.");
        }
        if (signals.below(STORAGE_WAIT, 0.1) && !waits()) {
            return Optional.of("Threads waited for storage " + signals.percent(STORAGE_WAIT) + " of the time.");
        }
        return roomToSpare().or(() -> signals.below(CEILING_USED, 0.5) ? Optional.of(ranAt()) : Optional.empty());
    }

    // With asynchronous I/O no thread is ever blocked, but the drive's traffic is plainly this work's own.
    private boolean waits() {
        boolean ownsTheTraffic = signals.atLeast(OWN_TRAFFIC, 0.5 * (signals.get(READ_RATE) + signals.get(WRITE_RATE)));
        // A short phase has few readings of its threads, so a low share of waiting is believed only if the drive
        // agrees.
        boolean keepsADriveOccupied = signals.atLeast(STORAGE_WAIT, 0.1)
                && signals.atLeast(DRIVEN, 0.8)
                && signals.atLeast(IN_FLIGHT, WAITING)
                && signals.below(CORES_BUSY, 0.6);
        // Lustre's own threads send what a writer left in its cache.
        boolean fillsLustresWindow = signals.atLeast(LUSTRE_WINDOW, AT_CEILING) && signals.atLeast(STORAGE_WAIT, 0.1);
        return signals.atLeast(STORAGE_WAIT, WAITING)
                || keepsADriveOccupied
                || fillsLustresWindow
                || (ownsTheTraffic
                        && ((signals.atLeast(IN_FLIGHT, 2)
                                        && signals.below(CORES_BUSY, 0.5)
                                        && !signals.below(DRIVEN, 0.8))
                                || signals.atLeast(CEILING_USED, AT_CEILING))
                        && !signals.below(DRIVEN, 0.5));
    }

    private Optional<String> roomToSpare() {
        if (signals.atLeast(MORE_WRITERS, WRITERS_STILL_ADD)) {
            return Optional.of("Twice the writers moved " + signals.number(MORE_WRITERS) + " times as much.");
        }
        return poolTookTheWrites()
                        && signals.below(ZFS_DIRTY, 0.2)
                        && signals.below(ZFS_DUTY, 0.5)
                        && !signals.atLeast(ZFS_THROTTLED, 1)
                ? Optional.of("ZFS held " + signals.percent(ZFS_DIRTY)
                        + " of the dirty data that it allows, so the pool kept up with ease.")
                : Optional.empty();
    }

    private Optional<String> atCeiling() {
        if (signals.below(MORE_WRITERS, WRITERS_STILL_ADD)) {
            return Optional.of("Twice the writers moved only " + signals.number(MORE_WRITERS) + " times as much.");
        }
        if (poolTookTheWrites() && signals.atLeast(ZFS_DUTY, 0.9)) {
            return Optional.of("ZFS was syncing " + signals.percent(ZFS_DUTY) + " of the time.");
        }
        if (poolTookTheWrites() && (signals.atLeast(ZFS_THROTTLED, 1) || signals.atLeast(ZFS_DIRTY, 0.6))) {
            return Optional.of("ZFS could not write out dirty data as fast as it came.");
        }
        if (signals.atLeast(CEILING_USED, AT_CEILING)) {
            return Optional.of(ranAt());
        }
        double inFlight = signals.get(IN_FLIGHT);
        boolean queued = (inFlight >= 2 && inFlight * signals.get(REQUEST_SIZE) >= QUEUED_BYTES)
                || (inFlight >= QUEUED_REQUESTS && inFlight / signals.get(REQUESTS) >= QUEUED_SECONDS);
        // Across a fabric, the round trip alone keeps more than that in flight.
        return queued
                        && !isRemote()
                        && signals.get(Circumstance.DRIVE_TRANSPORT).isEmpty()
                ? Optional.of("On average " + signals.number(IN_FLIGHT)
                        + " requests were in the drive, more than it needs to run at full speed.")
                : Optional.empty();
    }

    private BottleneckVerdict starved() {
        String storage = signals.get(Circumstance.SERVED_MOUNT).orElse("storage");
        String waited = signals.has(STORAGE_WAIT)
                ? "Threads waited for " + storage + " " + signals.percent(STORAGE_WAIT) + " of the time. "
                : "The work waited for " + storage + ". ";
        return new BottleneckVerdict(
                Bottleneck.IO_LATENCY,
                waited + exclusion().orElse("Nothing shows that it was full."),
                signals.get(Circumstance.ON_LUSTRE).isPresent()
                        ? "Add writers or clients, or raise max_rpcs_in_flight, before buying storage. ./tadka bench checkpoint shows what a second writer adds."
                        : "Keep more or larger requests in flight before buying faster storage."
                                + (signals.has(CEILING) ? "" : " ./tadka calibrate measures its ceiling."));
    }

    private String ranAt() {
        return signals.get(Circumstance.SERVED_MOUNT)
                .map(mount -> "The work drew %s of the %s that %s gives this machine."
                        .formatted(signals.percent(CEILING_USED), signals.text(CEILING), mount))
                .orElse("The drive ran at " + signals.percent(CEILING_USED) + " of its calibrated ceiling.");
    }

    /** A pool says something only of writes that went to it. Compression can leave it a quarter of them. */
    private boolean poolTookTheWrites() {
        return signals.get(WRITE_RATE) > signals.get(READ_RATE)
                && signals.atLeast(ZFS_WRITTEN, 0.25 * signals.get(WRITE_RATE));
    }

    private boolean isRemote() {
        return signals.get(Circumstance.SERVED_MOUNT).isPresent()
                || (signals.get(REMOTE_TRAFFIC) > 0
                        && signals.atLeast(REMOTE_TRAFFIC, 0.5 * (signals.get(READ_RATE) + signals.get(WRITE_RATE))));
    }
}
