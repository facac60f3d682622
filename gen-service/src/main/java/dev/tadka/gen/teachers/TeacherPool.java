package dev.tadka.gen.teachers;

import dev.tadka.contract.gen.EndpointReport;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.gen.plan.PlannedRow;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ProbedServer;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.jobs.JobContext;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.StreamSupport;

/**
 * Keeps every slot of every endpoint busy until the rows are settled. A slot is a virtual thread, and takes its next
 * row only when the last is stored, so a crash costs at most the requests in flight.
 */
public final class TeacherPool {
    /** After so many failures the fault is taken to be the row's, or one row could hold up a job for ever. */
    private static final int MOST_FAILURES = 3;

    private final String model;
    private final RowWriter writer;
    private final TeacherAvailability teachers;

    public TeacherPool(ModelAt teacher, ServerPool servers, RowWriter writer, JobContext job) {
        this.model = teacher.model();
        this.writer = writer;
        List<ProbedServer> endpoints = teacher.endpoints().stream()
                .map(endpoint -> servers.probed(job.id().toString(), ModelRole.TEACHER, endpoint))
                .toList();
        this.teachers = new TeacherAvailability(endpoints, model, writer.timeout(), job);
    }

    /** Returns when each row is kept or out of attempts. While every endpoint is down, it waits. */
    public List<EndpointReport> write(Iterator<PlannedRow> rows, int slotsAtEachEndpoint) throws InterruptedException {
        var backlog =
                new Backlog(StreamSupport.stream(Spliterators.spliteratorUnknownSize(rows, Spliterator.ORDERED), false)
                        .flatMap(row -> writer.assign(row).stream())
                        .iterator());
        var ended = new CompletableFuture<Void>();
        try (ExecutorService slots = Executors.newVirtualThreadPerTaskExecutor()) {
            try {
                for (int slot = 0; slot < slotsAtEachEndpoint; slot++) {
                    teachers.endpoints().forEach(endpoint -> slots.execute(() -> runSlot(endpoint, backlog, ended)));
                }
                ended.get();
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof RuntimeException cause
                        ? cause
                        : new IllegalStateException(failed.getCause());
            } finally {
                slots.shutdownNow();
            }
        } finally {
            teachers.endpoints().forEach(ProbedServer::close);
        }
        return teachers.reports();
    }

    private void runSlot(ProbedServer endpoint, Backlog backlog, CompletableFuture<Void> ended) {
        try {
            for (Optional<PendingRow> next = backlog.take(); next.isPresent(); next = backlog.take()) {
                if (next.get().row().repeat()) {
                    writer.turnAway(next.get());
                    backlog.finish(Optional.empty());
                } else if (endpoint.fault().isPresent()) {
                    backlog.finish(next);
                } else {
                    ask(endpoint, next.get(), backlog);
                }
                // A slot whose endpoint never comes back must not be the only one that could notice the end.
                if (backlog.isDone()) {
                    break;
                }
                endpoint.awaitService();
            }
            ended.complete(null);
        } catch (Throwable fault) { // Errors too: the job would otherwise wait for this slot's row for ever.
            ended.completeExceptionally(fault);
        }
    }

    private void ask(ProbedServer endpoint, PendingRow pending, Backlog backlog) throws InterruptedException {
        Completion completion;
        try {
            completion = endpoint.complete(writer.question(model, pending));
        } catch (InferenceFailed failure) {
            recover(endpoint, pending, failure, backlog);
            return;
        }
        teachers.answered(endpoint, completion);
        backlog.finish(writer.mark(pending, completion));
    }

    private void recover(ProbedServer endpoint, PendingRow pending, InferenceFailed failure, Backlog backlog)
            throws InterruptedException {
        switch (failure.kind()) {
            case CANCELLED -> throw failure;
            case PROMPT_TOO_LONG, BAD_REQUEST, ADAPTER_REFUSED -> backlog.finish(writer.giveUp(pending, failure));
            case UNREACHABLE, BUSY, UNKNOWN_MODEL, UNAUTHORIZED ->
                setAside(endpoint, failure, backlog, Optional.of(pending));
            case TIMED_OUT, SERVER_ERROR, BROKEN_ANSWER -> {
                PendingRow again = pending.afterFailureAt(endpoint.uri());
                boolean hopeless = again.failedAt().size() >= MOST_FAILURES && !teachers.hasAnother(again.failedAt());
                setAside(endpoint, failure, backlog, hopeless ? writer.giveUp(again, failure) : Optional.of(again));
            }
        }
    }

    private void setAside(ProbedServer endpoint, InferenceFailed failure, Backlog backlog, Optional<PendingRow> sequel)
            throws InterruptedException {
        boolean first = teachers.setAside(endpoint, failure);
        backlog.finish(sequel);
        if (first && !backlog.isDone()) {
            teachers.awaitReturn(endpoint);
        }
    }
}
