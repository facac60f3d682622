package dev.tadka.platform.jobs;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.jobs.Job;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a running job can say, keep and ask. Safe to use from several threads. */
public final class JobContext {

    private static final Logger log = LoggerFactory.getLogger(JobContext.class);

    private final JobAttempt attempt;
    private final AttemptLedger ledger;
    private final HomeLayout folders;
    private final Path workFolder;
    private final AtomicReference<Job.@Nullable Progress> unsavedProgress = new AtomicReference<>();
    private @Nullable Thread worker = Thread.currentThread();
    private volatile @Nullable StopReason stopReason;

    JobContext(JobAttempt attempt, AttemptLedger ledger, HomeLayout folders) {
        this.attempt = attempt;
        this.ledger = ledger;
        this.folders = folders;
        this.workFolder = folders.workRoot().resolve(attempt.jobId().toString());
    }

    public UUID id() {
        return attempt.jobId();
    }

    /** 1 on the first run. */
    public int attempt() {
        return attempt.number();
    }

    /** Cheap enough to call for every row: the latest value is saved about twice a second. */
    public void progress(long done, long total, String unit) {
        unsavedProgress.set(new Job.Progress(done, total, unit));
    }

    /** Tells the user what is happening: sets the job's {@code message} and adds an event. */
    public void say(String message) {
        log.info("{} {}: {}", attempt.kind(), id(), message);
        ledger.say(attempt, message);
    }

    /** Adds an event with data of the job's own, such as a training step. */
    public void event(String type, Object data) {
        ledger.addEvent(attempt, type, data);
    }

    /** Measures this process and its children until the phase is closed, and adds the result to the job's profile. */
    public Phase phase(String name) {
        return phase(name, this::addPhase);
    }

    /** As {@link #phase(String)}, for a caller that gathers the profiles itself. */
    public Phase phase(String name, Consumer<PhaseProfile> whenEnded) {
        return Phase.ofThisProcess(name, folders.home(), folders.agents(), whenEnded);
    }

    /** Adds a phase that was measured in some other way. */
    public void addPhase(PhaseProfile phase) {
        ledger.addPhase(attempt, phase);
    }

    /** A folder that all attempts of this job share. It is deleted when the job ends. */
    public Path workFolder() throws IOException {
        return Files.createDirectories(workFolder);
    }

    /** Keeps a small value for later attempts. */
    public void remember(String name, Object value) {
        ledger.remember(attempt, name, value);
    }

    public <T> Optional<T> recall(String name, Class<T> type) {
        return ledger.recall(id(), name, type);
    }

    /** Runs database writes in one transaction that commits only while this attempt still owns the job. */
    public void fenced(Runnable writes) {
        ledger.fenced(attempt, writes);
    }

    /** Call this in loops that do not block, since they would not notice an interrupt. */
    public void checkCancelled() {
        StopReason reason = stopReason;
        if (reason != null) {
            throw new JobStopped(reason);
        }
    }

    /** True when the user cancelled the job, as against a shutdown, after which it will be run again. */
    public boolean isCancelled() {
        return stopReason == StopReason.CANCELLED;
    }

    @Nullable
    StopReason stopReason() {
        return stopReason;
    }

    synchronized void stop(StopReason reason) {
        if (stopReason == null) {
            stopReason = reason;
            if (worker != null) {
                worker.interrupt();
            }
        }
    }

    /** Called by the worker when the handler has returned, so that no interrupt disturbs the closing writes. */
    synchronized void endInterrupts() {
        worker = null;
        Thread.interrupted();
    }

    /** Saves progress, and stops the attempt if the job was cancelled or taken over. */
    synchronized void syncWithDatabase() {
        ledger.sync(attempt, unsavedProgress.getAndSet(null)).ifPresent(this::stop);
    }

    Path workFolderPath() {
        return workFolder;
    }
}
