package dev.tadka.gen.teachers;

import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobFailed;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sets failing endpoints aside, takes them back when they can write again, and says what is going on. */
final class Roster {
    private static final String EVENT = "teacher";

    private static final String HANG_EVENT = "teacherHangs";

    /** One token takes a sound teacher seconds, once the requests that it was given have ended. */
    private static final Duration LONGEST_PROBE = Duration.ofMinutes(1);

    /** For whoever runs the server, since only a restart cures it. One slow row is no proof, so it takes a probe. */
    private record Hang(URI endpoint, Instant askedAt) {}

    private record Change(
            URI endpoint,
            String state,
            @Nullable String cause,
            @Nullable String detail) {}

    private final List<Endpoint> endpoints;
    private final String model;
    private final Duration timeout;
    private final JobContext job;

    Roster(List<Endpoint> endpoints, String model, Duration timeout, JobContext job) {
        this.endpoints = List.copyOf(endpoints);
        this.model = model;
        this.timeout = timeout;
        this.job = job;
    }

    List<Endpoint> endpoints() {
        return endpoints;
    }

    /** Whether an endpoint other than these is in service. */
    boolean hasAnother(List<URI> tried) {
        return endpoints.stream()
                .anyMatch(each ->
                        each.fault().isEmpty() && !tried.contains(each.server().uri()));
    }

    /**
     * Returns true to the one caller that should now {@link #nurse} the endpoint.
     *
     * @throws JobFailed if no amount of waiting would help
     */
    synchronized boolean setAside(Endpoint endpoint, InferenceFailed cause) {
        if (endpoint.fault().filter(earlier -> earlier.kind() == cause.kind()).isEmpty()) {
            String kind = cause.kind().name().toLowerCase(Locale.ROOT);
            job.event(EVENT, new Change(endpoint.server().uri(), "set_aside", kind, cause.getMessage()));
        }
        boolean first = endpoint.setAside(cause);
        if (endpoints.stream()
                .allMatch(
                        each -> each.fault().filter(Roster::isMisconfiguration).isPresent())) {
            throw new JobFailed("No teacher can be used. " + faults());
        }
        if (first) {
            job.say(
                    hasAnother(List.of())
                            ? "Set a teacher aside; the others take its work. " + cause.getMessage()
                            : "Waiting, because every teacher is down. " + faults());
        }
        return first;
    }

    /** Returns once the endpoint has written a token, which a hung engine that reports healthy cannot do. */
    void nurse(Endpoint endpoint) throws InterruptedException {
        while (true) {
            Thread.sleep(endpoint.nextPause());
            Instant askedAt = Instant.now();
            try {
                endpoint.server().probe(model, Collections.min(List.of(timeout, LONGEST_PROBE)));
                takeBack(endpoint);
                return;
            } catch (InferenceFailed stillDown) {
                if (stillDown.kind() == Kind.CANCELLED) {
                    throw stillDown;
                }
                setAside(endpoint, stillDown);
                if (stillDown.kind() == Kind.TIMED_OUT) {
                    job.event(HANG_EVENT, new Hang(endpoint.server().uri(), askedAt));
                }
            }
        }
    }

    private synchronized void takeBack(Endpoint endpoint) {
        job.event(EVENT, new Change(endpoint.server().uri(), "taken_back", null, null));
        job.say("The teacher at " + endpoint.server().uri() + " answers again.");
        endpoint.takeBack();
    }

    private String faults() {
        return endpoints.stream()
                .flatMap(each -> each.fault().stream())
                .map(InferenceFailed::getMessage)
                .collect(Collectors.joining("; "));
    }

    private static boolean isMisconfiguration(InferenceFailed fault) {
        return fault.kind() == Kind.UNAUTHORIZED || fault.kind() == Kind.UNKNOWN_MODEL;
    }
}
