package dev.tadka.gen.teachers;

import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServer;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the teacher's servers, in service or set aside, and what it has done. */
final class Endpoint {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

    private final ModelServer server;
    private @Nullable InferenceFailed fault;
    private Duration pause = FIRST_PAUSE;
    private int timesSetAside;
    private long answers;
    private long promptTokens;
    private long completionTokens;
    private Duration busy = Duration.ZERO;

    Endpoint(ModelServer server) {
        this.server = server;
    }

    ModelServer server() {
        return server;
    }

    /** Why it is set aside; empty while it is in service. */
    synchronized Optional<InferenceFailed> fault() {
        return Optional.ofNullable(fault);
    }

    /** Returns whether it was in service until now. */
    synchronized boolean setAside(InferenceFailed cause) {
        boolean wasInService = fault == null;
        timesSetAside += wasInService ? 1 : 0;
        fault = cause;
        return wasInService;
    }

    synchronized void takeBack() {
        fault = null;
        notifyAll();
    }

    synchronized void awaitService() throws InterruptedException {
        while (fault != null) {
            wait();
        }
    }

    /** Doubles until a real row is answered, so a server that passes probes and fails rows is tried ever less. */
    synchronized Duration nextPause() {
        Duration now = pause;
        Duration doubled = pause.multipliedBy(2);
        pause = doubled.compareTo(LONGEST_PAUSE) < 0 ? doubled : LONGEST_PAUSE;
        return now;
    }

    synchronized void answered(Completion completion) {
        pause = FIRST_PAUSE;
        answers++;
        promptTokens += completion.usage().promptTokens();
        completionTokens += completion.usage().completionTokens();
        busy = busy.plus(completion.elapsed());
    }

    synchronized EndpointReport report() {
        return new EndpointReport(
                server.uri().toString(),
                answers,
                promptTokens,
                completionTokens,
                busy.toMillis() / 1000.0,
                timesSetAside);
    }
}
