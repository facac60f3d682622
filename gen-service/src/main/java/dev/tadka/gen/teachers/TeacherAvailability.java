package dev.tadka.gen.teachers;

import dev.tadka.contract.gen.EndpointReport;
import dev.tadka.contract.gen.TeacherHang;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ProbedServer;
import dev.tadka.platform.jobs.JobContext;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a job which of its teachers are set aside or taken back, and what each has done. */
final class TeacherAvailability {
    private static final String EVENT = "teacher";

    /** One token takes a sound teacher seconds, once the requests that it was given have ended. */
    private static final Duration LONGEST_PROBE = Duration.ofMinutes(1);

    private record Change(
            URI endpoint,
            String state,
            @Nullable String cause,
            @Nullable String detail) {}

    private final List<ProbedServer> endpoints;
    private final String model;
    private final Duration timeout;
    private final JobContext job;
    private final Map<ProbedServer, EndpointReport> reports = new ConcurrentHashMap<>();

    TeacherAvailability(List<ProbedServer> endpoints, String model, Duration timeout, JobContext job) {
        this.endpoints = List.copyOf(endpoints);
        this.model = model;
        this.timeout = timeout;
        this.job = job;
        endpoints.forEach(
                each -> reports.put(each, new EndpointReport(each.uri().toString(), 0, 0, 0, 0, 0)));
    }

    List<ProbedServer> endpoints() {
        return endpoints;
    }

    List<EndpointReport> reports() {
        return endpoints.stream().map(reports::get).toList();
    }

    void answered(ProbedServer endpoint, Completion completion) {
        var usage = completion.usage();
        reports.computeIfPresent(
                endpoint,
                (_, report) ->
                        report.afterAnswer(usage.promptTokens(), usage.completionTokens(), completion.elapsed()));
    }

    /** Whether an endpoint other than these is in service. */
    boolean hasAnother(List<URI> tried) {
        return endpoints.stream().anyMatch(each -> each.fault().isEmpty() && !tried.contains(each.uri()));
    }

    /**
     * Returns true to the one caller that should now call {@link #awaitReturn}.
     *
     * @throws JobFailed if no amount of waiting would help
     */
    synchronized boolean setAside(ProbedServer endpoint, InferenceFailed cause) {
        if (endpoint.fault().filter(earlier -> earlier.kind() == cause.kind()).isEmpty()) {
            String kind = cause.kind().name().toLowerCase(Locale.ROOT);
            job.event(EVENT, new Change(endpoint.uri(), "set_aside", kind, cause.getMessage()));
        }
        boolean first = endpoint.setAside(cause);
        if (endpoints.stream()
                .allMatch(each -> each.fault()
                        .filter(TeacherAvailability::isMisconfiguration)
                        .isPresent())) {
            throw new JobFailed("No teacher can be used. " + faults());
        }
        if (first) {
            reports.computeIfPresent(endpoint, (_, report) -> report.afterSettingAside());
            job.say(
                    hasAnother(List.of())
                            ? "Set a teacher aside; the others take its work. " + cause.getMessage()
                            : "Waiting, because every teacher is down. " + faults());
        }
        return first;
    }

    /** Returns once the endpoint is back in service. */
    void awaitReturn(ProbedServer endpoint) throws InterruptedException {
        endpoint.probeUntilItWrites(model, Collections.min(List.of(timeout, LONGEST_PROBE)), (stillDown, askedAt) -> {
            setAside(endpoint, stillDown);
            if (stillDown.kind() == Kind.TIMED_OUT) {
                job.event(TeacherHang.TYPE, new TeacherHang(endpoint.uri(), askedAt));
            }
        });
        takeBack(endpoint);
    }

    private synchronized void takeBack(ProbedServer endpoint) {
        job.event(EVENT, new Change(endpoint.uri(), "taken_back", null, null));
        job.say("The teacher at " + endpoint.uri() + " answers again.");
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
