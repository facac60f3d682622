package dev.tadka.engines.supervisor;

import com.fasterxml.jackson.annotation.JsonValue;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The model that holds a seat until its role is freed.
 *
 * @param endpoints of servers that someone else runs; those of our own follow from the seat
 * @param own whether this console runs the engine
 * @param restarts crashes in a row
 * @param hangs restarts for hanging, since a run started it
 */
record Assignment(
        int formatVersion,
        ModelChoice choice,
        List<URI> endpoints,
        boolean own,
        State state,
        double loadSeconds,
        int restarts,
        int hangs,
        @Nullable String error) {

    public enum State {
        STARTING,
        RUNNING,
        /** Its process has ended, and it has not been started again. */
        STOPPED,
        FAILED;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int FORMAT_VERSION = 1;

    static Assignment outside(ModelChoice choice, List<URI> endpoints) {
        return new Assignment(FORMAT_VERSION, choice, endpoints, false, State.RUNNING, 0, 0, 0, null);
    }

    static Assignment own(ModelChoice choice) {
        return new Assignment(FORMAT_VERSION, choice, List.of(), true, State.STARTING, 0, 0, 0, null);
    }

    Assignment restarting(int crashes, int timesHung) {
        return new Assignment(
                FORMAT_VERSION, choice, endpoints, own, State.STARTING, loadSeconds, crashes, timesHung, null);
    }

    Assignment running(double seconds) {
        return new Assignment(FORMAT_VERSION, choice, endpoints, own, State.RUNNING, seconds, restarts, hangs, null);
    }

    Assignment failed(String reason) {
        return new Assignment(
                FORMAT_VERSION, choice, endpoints, own, State.FAILED, loadSeconds, restarts, hangs, reason);
    }
}
