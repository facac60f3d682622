package dev.tadka.telemetry;

/**
 * What a phase used.
 *
 * @param blockedShare the share of readings in which some thread was waiting for storage
 * @param waitsOnBackend whether the phase's work is done by a server that is not being watched
 */
record Usage(
        double seconds,
        int cores,
        double cpuSeconds,
        double busiestThreadSeconds,
        double queuedSeconds,
        double blockedShare,
        boolean waitsOnBackend) {

    double coresBusy() {
        return cpuSeconds / seconds;
    }

    double coresQueued() {
        return queuedSeconds / seconds;
    }

    double busiestThreadShare() {
        return Math.min(1, busiestThreadSeconds / seconds);
    }
}
