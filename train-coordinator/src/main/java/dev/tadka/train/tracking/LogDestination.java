package dev.tadka.train.tracking;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** A place that keeps one training's figures. A call that failed is made again with the same arguments. */
interface LogDestination {

    /**
     * @param name the same for every launch and job that works in one checkpoint folder
     * @param fixed the settings that hold for the whole training
     * @param changeable those that may be otherwise after a resume
     */
    record LoggedTraining(String name, Map<String, String> fixed, Map<String, String> changeable) {}

    /** @param beginsLaunch whether the ranks have just started, so that they do this step and later ones anew */
    record StepFigures(int step, Instant at, boolean beginsLaunch, Map<String, Double> values) {}

    /** By MLflow's names. */
    enum Ending {
        FINISHED,
        FAILED,
        KILLED
    }

    /** For the job's messages. */
    String place();

    void write(List<StepFigures> steps) throws IOException, InterruptedException;

    default void end(Ending ending) throws IOException, InterruptedException {}
}
