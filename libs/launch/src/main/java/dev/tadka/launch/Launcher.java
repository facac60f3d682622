package dev.tadka.launch;

import java.util.List;
import java.util.Optional;

/**
 * A place where named processes run. A name stands for its latest launch, whether that is alive or has ended.
 *
 * <p>A place of several nodes runs the command once on each. Such a launch ends as soon as one copy fails, or when all
 * have succeeded.
 */
public interface Launcher {

    /** Tells each copy of a command which node it is on, counting from 0. */
    String NODE_VARIABLE = "TADKA_NODE";

    /**
     * Starts a process that outlives the caller. Whatever an ended launch of that name left running is stopped first.
     *
     * @throws LaunchFailed if the name is taken by a live process, or the program cannot be started
     */
    Launched start(Launch launch);

    /**
     * Starts nothing.
     *
     * @throws LaunchFailed where {@link #start} is sure to, as for a missing program or folder
     */
    void check(Launch launch);

    Optional<Launched> find(String name);

    /** Every launch on record, ended ones included, oldest first. */
    List<Launched> list();
}
