package dev.tadka.console.run;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.measuring.Phase;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One stage of one run, or one part of a stage, while it is under way: its job in the stage's service, and the phases measured so far. */
final class StageWork {

    interface Start<R> {
        Job<R> withKey(String idempotencyKey) throws InterruptedException;
    }

    interface Lookup<R> {
        Optional<R> find() throws InterruptedException;
    }

    /** The last job that the run has started. */
    record StartedJob(Stage stage, String id, boolean ended) {}

    static final String LATEST_JOB = "latest job";

    private final Stage stage;
    private final String key;
    private final String title;
    private final JobContext run;
    private final TadkaClient services;
    private final List<PhaseProfile> phases;

    StageWork(Stage stage, @Nullable String arm, JobContext run, TadkaClient services) {
        this(stage, StageScore.key(stage, arm), StageScore.title(stage, arm), run, services, new ArrayList<>());
    }

    private StageWork(
            Stage stage, String key, String title, JobContext run, TadkaClient services, List<PhaseProfile> phases) {
        this.stage = stage;
        this.key = key;
        this.title = title;
        this.phases = phases;
        this.run = run;
        this.services = services;
    }

    /** For a further job in the same service, whose phases count with this work's. */
    StageWork part(String name) {
        return new StageWork(stage, key + "-" + name, title, run, services, phases);
    }

    void say(String message) {
        run.say(title + ": " + message);
    }

    String title() {
        return title;
    }

    /** The time of its first attempt's start. */
    Instant startedAt(Clock clock) {
        Instant started = run.recall(note("started"), Instant.class).orElseGet(clock::instant);
        run.remember(note("started"), started);
        return started;
    }

    boolean hasStartedItsJob() {
        return jobId().isPresent();
    }

    /** Measures the console and the model servers that it has started. */
    Phase phase(String name) {
        return run.phase(name, phases::add);
    }

    /** Of the phases from this place on, the last spans the others, and keeps only the time in which they waited for it. */
    void foldIntoLastPhase(int from) {
        PhaseProfile engine = phases.removeLast();
        List<PhaseProfile> ofTheJob = phases.subList(from, phases.size());
        List<PhaseProfile> waits = ofTheJob.stream()
                .filter(phase -> PhaseNames.waitsForAnEngine(phase.name()))
                .toList();
        int place = waits.isEmpty() ? phases.size() : from + ofTheJob.indexOf(waits.getFirst());
        ofTheJob.removeAll(waits);
        if (!waits.isEmpty()) {
            phases.add(
                    place,
                    engine.absorbing(
                            waits,
                            waits.stream().mapToDouble(PhaseProfile::seconds).sum()));
        }
    }

    List<PhaseProfile> phases() {
        return List.copyOf(phases);
    }

    /** The result of the same work done before, which spares loading or freeing a model for it. */
    <R> Optional<R> alreadyMade(Lookup<R> lookup) throws InterruptedException {
        return jobId().isPresent() ? Optional.empty() : lookup.find();
    }

    /**
     * Starts the stage's job, or finds the one that an earlier attempt started, and returns its result.
     *
     * @param onEvent hears each event of the job that is no message; after a crash, some of them again
     */
    <R> R perform(Start<R> start, Class<R> result, Consumer<JobEvent> onEvent) throws InterruptedException {
        JobId id = jobId().orElse(null);
        if (id == null) {
            id = start.withKey(run.id() + "-" + key).id();
            run.remember(note("job"), id);
        }
        run.remember(LATEST_JOB, new StartedJob(stage, id.toString(), false));
        long relayed = run.recall(note("relayed"), Long.class).orElse(0L);
        Job<R> job = services.of(stage.service())
                .jobs()
                .follow(id, result, relayed, event -> relay(event, onEvent), this::showProgress);
        run.remember(LATEST_JOB, new StartedJob(stage, id.toString(), true));
        phases.addAll(job.profile().phases());
        return switch (job.state()) {
            case SUCCEEDED -> requireNonNull(job.result());
            case FAILED -> throw new JobFailed(String.valueOf(job.error()));
            case QUEUED, RUNNING, CANCELLED ->
                throw new JobFailed("its job in " + stage.service().processName() + " was cancelled");
        };
    }

    private void relay(JobEvent event, Consumer<JobEvent> onEvent) {
        if (event.message().isPresent()) {
            say(event.message().get());
            run.remember(note("relayed"), event.id());
        } else {
            onEvent.accept(event);
        }
    }

    private void showProgress(Job<?> job) {
        run.progress(
                job.progress().done(), job.progress().total(), job.progress().unit());
    }

    private Optional<JobId> jobId() {
        return run.recall(note("job"), JobId.class);
    }

    static String jobNote(Stage stage, @Nullable String arm) {
        return StageScore.key(stage, arm) + ".job";
    }

    private String note(String name) {
        return key + "." + name;
    }
}
