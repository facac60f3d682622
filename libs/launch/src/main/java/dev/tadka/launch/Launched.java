package dev.tadka.launch;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** One launch of a process, seen from the JVM that started it or from any other. */
public interface Launched {

    String name();

    /** The process id of the command itself. For a command elsewhere, that of its SSH connection, or else 0. */
    long pid();

    /** Whether the work is done on this machine, in the processes under {@link #pid}. */
    default boolean isLocal() {
        return true;
    }

    /** What is wrong with the place, as against the command: a lost connection, or a pod that cannot be scheduled. */
    default Optional<String> trouble() {
        return Optional.empty();
    }

    /** For a command elsewhere, by the name of each host or pod: the file that holds its sampler's latest reading. */
    default Map<String, Path> readings() {
        return Map.of();
    }

    Instant startedAt();

    Path logFile();

    Map<String, String> labels();

    /** False once the command has ended, even if nobody has reaped it or its process id has been reused. */
    boolean isAlive();

    /** 128 + n after signal n. Empty while the command runs, and when its end was not seen, as after a power cut. */
    OptionalInt exitCode();

    /** Returns true as soon as the command has ended, or false when the time is up. */
    boolean awaitExit(Duration limit) throws InterruptedException;

    /** The last lines that this launch wrote to its log. */
    String logTail(int lines);

    /**
     * Asks the command and all that it spawned to end, kills what is left after the grace, and returns when they are
     * gone. Launches that the command made through a launcher live on under their own names. The record stays.
     */
    void stop(Duration grace);

    /** Stops the launch and drops its record. */
    void remove(Duration grace);
}
