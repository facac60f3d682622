package dev.tadka.launch;

import java.util.List;
import java.util.Optional;

/** A place where named processes run. A name stands for its latest launch, whether that is alive or has ended. */
public interface Launcher {

    /**
     * Starts a process that outlives the caller. Whatever an ended launch of that name left running is stopped first.
     *
     * @throws LaunchFailed if the name is taken by a live process, or the program cannot be started
     */
    Launched start(Launch launch);

    Optional<Launched> find(String name);

    /** Every launch on record, ended ones included, oldest first. */
    List<Launched> list();
}
