package dev.tadka.gateway.audit;

import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.Repair;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.InferenceFailed;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Gathers one request's audit record while it is answered. */
public final class Trace {
    private final UUID id = UUID.randomUUID();
    private final Instant at;
    private final long startedNanos = System.nanoTime();
    private final String route;
    private final String request;
    private final Optional<RoutedModel> target;
    private final long seed;
    private final List<StringBuilder> raw = new ArrayList<>();
    private @Nullable Long firstLineMillis;
    private @Nullable String failure;
    private AuditRecord.Outcome outcome = AuditRecord.Outcome.FAILED;
    private @Nullable String groundedIn;
    private StringBuilder shown = new StringBuilder();

    public Trace(String route, String request, Optional<RoutedModel> target, long seed, Clock clock) {
        this.at = clock.instant();
        this.route = route;
        this.request = request;
        this.target = target;
        this.seed = seed;
    }

    public UUID id() {
        return id;
    }

    /** Where to append what the model writes in a new call. */
    public StringBuilder call() {
        raw.add(new StringBuilder());
        return raw.getLast();
    }

    public void groundedIn(String title) {
        groundedIn = title;
    }

    public void shown(String text) {
        shown.append(text);
        if (firstLineMillis == null) {
            firstLineMillis = elapsed().toMillis();
        }
    }

    public void failed(InferenceFailed cause) {
        failure = cause.getMessage();
        if (cause.kind() == InferenceFailed.Kind.CANCELLED) {
            outcome = AuditRecord.Outcome.CANCELLED;
        }
    }

    public void answered(AuditRecord.Outcome from, String text) {
        outcome = from;
        shown = new StringBuilder();
        shown(text);
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startedNanos);
    }

    public AuditRecord finish(boolean guarded, List<Repair> repairs) {
        return new AuditRecord(
                id,
                at,
                route,
                request,
                target.map(RoutedModel::name).orElse(null),
                target.map(RoutedModel::modelId).orElse(null),
                seed,
                groundedIn,
                guarded,
                outcome,
                raw.stream().map(StringBuilder::toString).toList(),
                shown.toString(),
                repairs,
                failure,
                firstLineMillis,
                elapsed().toMillis());
    }
}
