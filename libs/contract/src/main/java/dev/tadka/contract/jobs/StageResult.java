package dev.tadka.contract.jobs;

/** What the results of all of a pipeline's stages have in common. */
public interface StageResult {

    /** The id of what the stage made. */
    Object id();

    /** Whether the same thing had been made before. */
    boolean reused();

    String headline();
}
