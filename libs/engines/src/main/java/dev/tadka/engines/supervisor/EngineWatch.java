package dev.tadka.engines.supervisor;

import dev.tadka.contract.console.EngineState;
import dev.tadka.inference.ModelRole;
import dev.tadka.launch.Launched;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Restarts an engine that has crashed or hangs. */
public final class EngineWatch implements AutoCloseable {

    static final int MOST_RESTARTS = 3;

    private static final Logger LOG = LoggerFactory.getLogger(EngineWatch.class);
    private static final Duration BETWEEN_CALLS_TO_A_LOST_HOST = Duration.ofSeconds(5);

    /** An engine that ran this long starts with a clean slate of crashes. */
    private static final Duration STABLE = Duration.ofMinutes(10);

    private final Engines engines;
    private final EngineProcesses processes;
    private final EngineAssignments assignments;
    private final Notices notices;
    private final Clock clock;
    private final Duration interval;
    private final ExecutorService watchers = Executors.newVirtualThreadPerTaskExecutor();
    private final Set<EngineSeat> inHand = ConcurrentHashMap.newKeySet();
    private final Map<URI, Instant> silentSince = new ConcurrentHashMap<>();

    EngineWatch(
            Engines engines,
            EngineProcesses processes,
            EngineAssignments assignments,
            Notices notices,
            Clock clock,
            Duration interval) {
        this.engines = engines;
        this.processes = processes;
        this.assignments = assignments;
        this.notices = notices;
        this.clock = clock;
        this.interval = interval;
    }

    /** Call it before any run can start an engine. */
    public void begin() {
        processes.all().toList().forEach(this::takeOver);
        for (EngineSeat seat : assignments.seats()) {
            if (settle(seat)) {
                attend(seat, () -> revive(seat, held -> held.restarting(0, held.hangs())));
            }
        }
        watchers.execute(this::watch);
    }

    /** Takes word that a server has not written the token that it was asked for then. Only our own is restarted. */
    public void reportHang(URI endpoint, Instant askedAt) {
        silentSince.put(endpoint, askedAt);
    }

    /** Engines outlive the console. */
    @Override
    public void close() {
        watchers.shutdownNow();
        watchers.close();
    }

    /**
     * What an earlier console left holds no seat if it was a rehearsal's, or if that console's home went with its pod.
     * Once it has one, it is kept or freed like any other engine.
     */
    private void takeOver(Launched left) {
        if (EnginePython.isErrand(left)) {
            watchers.execute(() -> left.remove(Duration.ZERO));
        } else if (EngineLaunches.isEngine(left)) {
            Stream.of(ModelRole.values())
                    .flatMap(role -> EngineSeat.all(role).stream())
                    .filter(seat -> seat.name().equals(left.name())
                            && assignments.find(seat).isEmpty())
                    .forEach(seat -> assignments.put(seat, EngineAssignment.own(EngineLaunches.choiceOf(left))));
        }
    }

    /** Returns whether the seat's engine is still loading. One that has ended is started again by whoever needs it. */
    private boolean settle(EngineSeat seat) {
        if (assignments.find(seat).filter(EngineAssignment::own).isEmpty()
                || engines.running(seat).isPresent()) {
            return false;
        }
        if (processes.find(seat).filter(Launched::isAlive).isPresent()) {
            return true;
        }
        processes.remove(seat);
        assignments.remove(seat);
        return false;
    }

    private void watch() {
        while (pause(interval)) {
            assignments.seats().forEach(seat -> attend(seat, () -> look(seat)));
        }
    }

    /** Each seat has a thread of its own, since one may spend minutes loading while another crashes. */
    private void attend(EngineSeat seat, Runnable work) {
        if (watchers.isShutdown() || !inHand.add(seat)) {
            return;
        }
        watchers.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException e) {
                LOG.error("The engine {} could not be checked; trying again", seat.name(), e);
            } finally {
                inHand.remove(seat);
            }
        });
    }

    /** An engine that was stopped on purpose has lost its assignment first. */
    private void look(EngineSeat seat) {
        Instant askedAt = assignments
                .find(seat)
                .map(each -> silentSince.remove(processes.endpoint(seat, each.choice())))
                .orElse(null);
        Optional<Launched> process = processes.find(seat);
        boolean hasEnded = process.filter(each -> !each.isAlive()).isPresent();
        Optional<EngineAssignment> held =
                assignments.find(seat).filter(each -> each.own() && each.state() == EngineState.RUNNING);
        if (process.isEmpty() || held.isEmpty()) {
            return;
        }
        if (hasEnded) {
            afterCrash(seat, held.get(), process.get());
        } else if (askedAt != null && askedAt.isAfter(loadedAt(held.get(), process.get()))) {
            afterHang(seat, held.get());
        }
    }

    private void afterCrash(EngineSeat seat, EngineAssignment held, Launched ended) {
        // Waiting for a lost host costs it no load, so that spends no restart.
        if (!processes.canReach(seat, held.choice())) {
            pause(BETWEEN_CALLS_TO_A_LOST_HOST);
            return;
        }
        boolean wasStable = Duration.between(ended.startedAt(), clock.instant()).compareTo(STABLE) > 0;
        int crashes = wasStable ? 1 : held.restarts() + 1;
        String ending = EngineProcesses.ending(ended);
        if (crashes > MOST_RESTARTS) {
            giveUp(seat, "Its engine crashed " + crashes + " times in a row. Last it " + ending);
            processes.remove(seat);
        } else {
            notices.say("Starting the %s again. Its engine %s".formatted(seat.title(held.choice()), ending));
            revive(seat, each -> each.restarting(crashes, each.hangs()));
        }
    }

    /** Time wipes no slate here: it can take as long to notice a hang as an engine needs to count as stable. */
    private void afterHang(EngineSeat seat, EngineAssignment held) {
        int hangs = held.hangs() + 1;
        if (hangs > MOST_RESTARTS) {
            giveUp(seat, "Its engine hung " + hangs + " times.");
            processes.remove(seat);
        } else {
            notices.say("The %s reports healthy but writes nothing. Restarting it (%d of at most %d)."
                    .formatted(seat.title(held.choice()), hangs, MOST_RESTARTS));
            processes.remove(seat);
            revive(seat, each -> each.restarting(each.restarts(), hangs));
        }
    }

    private void revive(EngineSeat seat, UnaryOperator<EngineAssignment> restarting) {
        try {
            engines.revive(seat, restarting, notices::say);
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                giveUp(seat, String.valueOf(e.getMessage()));
            }
        }
    }

    private void giveUp(EngineSeat seat, String reason) {
        assignments
                .update(seat, held -> held.failed(reason))
                .ifPresent(held -> notices.say(
                        "The %s stays down until a run starts it. %s".formatted(seat.title(held.choice()), reason)));
    }

    /** Silence before then was the load's, or that of the engine which this one replaced. */
    private static Instant loadedAt(EngineAssignment held, Launched process) {
        return process.startedAt().plusMillis(Math.round(1000 * held.loadSeconds()));
    }

    /** False once the console is closing. */
    private static boolean pause(Duration time) {
        try {
            Thread.sleep(time);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
