package dev.tadka.console.engine;

import dev.tadka.console.engine.Assignment.State;
import dev.tadka.launch.Launched;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Restarts an engine that has crashed, and brings the student back when the console starts. */
final class EngineWatch implements AutoCloseable {

    static final int MOST_RESTARTS = 3;

    private static final Logger LOG = LoggerFactory.getLogger(EngineWatch.class);
    private static final Duration TICK = Duration.ofSeconds(1);

    /** An engine that ran this long starts with a clean slate. */
    private static final Duration STABLE = Duration.ofMinutes(10);

    private final Engines engines;
    private final EngineProcesses processes;
    private final Assignments assignments;
    private final ExecutorService watchers = Executors.newVirtualThreadPerTaskExecutor();

    EngineWatch(Engines engines, EngineProcesses processes, Assignments assignments) {
        this.engines = engines;
        this.processes = processes;
        this.assignments = assignments;
    }

    /** Call it before any run can start an engine. */
    void begin() {
        for (Role role : Role.values()) {
            boolean comesBack = settle(role);
            watchers.execute(() -> watch(role, comesBack));
        }
    }

    /** Engines outlive the console; only one that is being restarted just now ends with it. */
    @Override
    public void close() {
        watchers.shutdownNow();
        watchers.close();
    }

    /** Only the student serves anyone between runs. A run that needs another role starts it again itself. */
    private boolean settle(Role role) {
        if (assignments.find(role).filter(Assignment::own).isEmpty()
                || engines.running(role).isPresent()) {
            return false;
        }
        if (processes.find(role).filter(Launched::isAlive).isPresent()) {
            return true;
        }
        processes.remove(role);
        if (role != Role.STUDENT) {
            assignments.remove(role);
        }
        return role == Role.STUDENT && !engines.isOnBackend(role);
    }

    private void watch(Role role, boolean comesBack) {
        if (comesBack) {
            revive(role, 0);
        }
        try {
            while (true) {
                Thread.sleep(TICK);
                look(role);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** An engine that was stopped on purpose has lost its record too. */
    private void look(Role role) {
        try {
            Optional<Launched> ended = processes.find(role).filter(process -> !process.isAlive());
            Optional<Assignment> held =
                    assignments.find(role).filter(each -> each.own() && each.state() == State.RUNNING);
            if (ended.isPresent() && held.isPresent()) {
                afterCrash(role, held.get(), ended.get());
            }
        } catch (RuntimeException e) {
            LOG.error("The {}'s engine could not be checked; trying again", role.label(), e);
        }
    }

    private void afterCrash(Role role, Assignment held, Launched ended) {
        boolean wasStable = Duration.between(ended.startedAt(), Instant.now()).compareTo(STABLE) > 0;
        int crashes = wasStable ? 1 : held.restarts() + 1;
        String ending = EngineProcesses.ending(ended);
        if (crashes > MOST_RESTARTS) {
            processes.remove(role);
            giveUp(role, "The engine crashed " + crashes + " times in a row. Last it " + ending);
        } else {
            LOG.warn("Starting the {} again. Its engine {}", role.label(), ending);
            revive(role, crashes);
        }
    }

    private void revive(Role role, int crashes) {
        try {
            engines.revive(role, crashes, LOG::info);
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                giveUp(role, String.valueOf(e.getMessage()));
            }
        }
    }

    private void giveUp(Role role, String reason) {
        LOG.error("The {} stays down until a run starts it. {}", role.label(), reason);
        assignments.update(role, held -> held.failed(reason));
    }
}
