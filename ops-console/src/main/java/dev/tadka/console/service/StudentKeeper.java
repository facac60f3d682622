package dev.tadka.console.service;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.ServiceDifference;
import dev.tadka.contract.console.ServiceDifference.DifferenceCause;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.Engines.Holding;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.jobs.JobContext;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps up the student that the gateway has on record, and no other engine, whenever no run has borrowed the machine's
 * memory. It compares the two every second, so it does not matter how they came apart: a run's end, a rollback, a crash,
 * a restart or a restore.
 */
@Component
public class StudentKeeper implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(StudentKeeper.class);
    private static final String BORROWS = "borrows the memory";
    private static final Duration CALL_LIMIT = Duration.ofSeconds(10);

    /** Repeated loads can wedge a GPU, so the pause after one that fails doubles from the first to the longest. */
    private static final int FIRST_PAUSE_INTERVALS = 5;

    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    private record Setback(String reason, Duration pause, Instant retryAt) {}

    /** A model that is named by its folder is started as the folder is now, which need not be as it was recorded. */
    private record Started(ModelChoice recorded, ModelChoice actual) {}

    private final Engines engines;
    private final TadkaClient services;
    private final AbandonedJobs abandoned;
    private final UnrecordedStudents unrecorded;
    private final JdbcClient jdbc;
    private final Duration interval;
    private final Clock clock;
    private final Thread watcher = Thread.ofVirtual().name("student-keeper").unstarted(this::watch);

    private @Nullable Thread mending;
    private @Nullable InService lastSeen;
    private volatile @Nullable Setback setback;
    private volatile @Nullable Started started;

    StudentKeeper(
            Engines engines,
            TadkaClient services,
            AbandonedJobs abandoned,
            UnrecordedStudents unrecorded,
            JdbcClient jdbc,
            @Value("${tadka.watch-interval}") Duration interval,
            Clock clock) {
        this.engines = engines;
        this.services = services;
        this.abandoned = abandoned;
        this.unrecorded = unrecorded;
        this.jdbc = jdbc;
        this.interval = interval;
        this.clock = clock;
    }

    /** Leaves every engine to the run from now until it has ended, through restarts too. */
    public void lendTo(JobContext run) throws InterruptedException {
        Thread busy;
        synchronized (this) {
            run.remember(BORROWS, true);
            busy = mending;
        }
        if (busy != null) {
            busy.interrupt();
            busy.join();
        }
        forgetSetbacks();
    }

    /** Keeps the student up again, until the run next needs the memory. */
    public void takeBackFrom(JobContext run) {
        run.remember(BORROWS, false);
    }

    /** Engines outlive the console, even one that is loading. */
    @Override
    public void close() {
        watcher.interrupt();
        try {
            watcher.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        watcher.start();
    }

    /** Empty while the gateway does not answer. */
    Optional<InService> readRecord() throws InterruptedException {
        GatewayCalls gateway =
                services.with(options -> options.within(CALL_LIMIT)).gateway();
        try {
            InService record = gateway.inService();
            return Optional.of(unrecorded.record() ? gateway.inService() : record);
        } catch (CallRefused away) {
            if (!away.isOutage()) {
                LOG.warn("What is in service could not be read: {}", away.getMessage());
            }
            return Optional.empty();
        }
    }

    /** Why the student on record is not up. */
    Optional<ServiceDifference> difference(InService record) {
        return wanted(record)
                .filter(student -> engines.running(ModelRole.STUDENT)
                        .filter(engine -> isWanted(student, engine.choice()))
                        .isEmpty())
                .map(this::whyDown);
    }

    private ServiceDifference whyDown(ModelChoice student) {
        String name = "The student " + student.servedName();
        Optional<UUID> run = borrower();
        if (run.isPresent()) {
            return new ServiceDifference(
                    DifferenceCause.RUN,
                    name + " has made room for run " + run.get() + ", and returns when that ends.");
        }
        if (engines.isDismissed(ModelRole.STUDENT)) {
            return new ServiceDifference(
                    DifferenceCause.OPERATOR,
                    name + " was freed. The next run, change of a route or start of Tadka brings it back.");
        }
        return held(student)
                .flatMap(Holding::failure)
                .or(() -> Optional.ofNullable(setback)
                        .map(last -> last.reason() + "\nThe next try is at " + last.retryAt() + "."))
                .map(reason -> new ServiceDifference(DifferenceCause.FAULT, name + " is down. " + reason))
                .orElseGet(() -> new ServiceDifference(DifferenceCause.LOADING, name + " is loading."));
    }

    private void watch() {
        try {
            while (true) {
                try {
                    compare();
                } catch (RuntimeException e) {
                    LOG.warn("What is in service could not be checked; trying again: {}", e.toString());
                }
                Thread.sleep(interval);
            }
        } catch (InterruptedException closing) {
            synchronized (this) {
                Optional.ofNullable(mending).ifPresent(Thread::interrupt);
            }
        }
    }

    private void compare() throws InterruptedException {
        boolean trainerIsStopping = abandoned.cancelAll();
        if (borrower().isPresent()) {
            return;
        }
        Optional<InService> record = trainerIsStopping ? Optional.empty() : readRecord();
        record.ifPresent(now -> {
            if (lastSeen != null && !lastSeen.routes().equals(now.routes())) {
                forgetSetbacks();
            }
            lastSeen = now;
        });
        Thread work;
        synchronized (this) {
            if (borrower().isPresent()) {
                return;
            }
            work = Thread.startVirtualThread(() -> mend(record));
            mending = work;
        }
        work.join();
    }

    private void mend(Optional<InService> record) {
        engines.freeOwn(ModelRole.TEACHER);
        engines.freeOwn(ModelRole.JUDGE);
        record.ifPresent(now -> wanted(now).ifPresentOrElse(this::bringBack, () -> engines.freeOwn(ModelRole.STUDENT)));
    }

    private void bringBack(ModelChoice student) {
        Setback last = setback;
        // Once it has loaded, its crashes are the watch's to count and to mend.
        if (held(student).filter(holding -> !holding.loading()).isPresent()
                || engines.isDismissed(ModelRole.STUDENT)
                || (last != null && clock.instant().isBefore(last.retryAt()))) {
            return;
        }
        try {
            started = new Started(
                    student,
                    engines.start(ModelRole.STUDENT, student, said -> LOG.info("{}", said))
                            .choice());
            setback = null;
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                Duration pause = last == null
                        ? interval.multipliedBy(FIRST_PAUSE_INTERVALS)
                        : Collections.min(List.of(last.pause().multipliedBy(2), LONGEST_PAUSE));
                setback = new Setback(
                        String.valueOf(e.getMessage()),
                        pause,
                        clock.instant().plus(pause).truncatedTo(ChronoUnit.SECONDS));
                LOG.warn(
                        "The student in service did not start; trying again in {} s. {}",
                        pause.toSeconds(),
                        e.getMessage());
            }
        }
    }

    private void forgetSetbacks() {
        setback = null;
        engines.readmit(ModelRole.STUDENT);
    }

    private Optional<ModelChoice> wanted(InService record) {
        return Optional.ofNullable(record.student())
                .filter(_ -> !engines.isOnBackend(ModelRole.STUDENT))
                .map(RecordedStudents::choiceOf);
    }

    private Optional<Holding> held(ModelChoice student) {
        return engines.holding(ModelRole.STUDENT).filter(holding -> isWanted(student, holding.choice()));
    }

    private boolean isWanted(ModelChoice student, ModelChoice running) {
        return student.isMetBy(running) || new Started(student, running).equals(started);
    }

    private Optional<UUID> borrower() {
        return jdbc.sql(
                        "SELECT id FROM job JOIN job_note ON job_id = id WHERE state IN ('queued', 'running') AND name = :note AND value::text = 'true' LIMIT 1")
                .param("note", BORROWS)
                .query((row, _) -> row.getObject("id", UUID.class))
                .optional();
    }
}
