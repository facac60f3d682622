package dev.tadka.train.training;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.CheckpointFolder;
import dev.tadka.train.tracking.TrainingLog;
import dev.tadka.train.tracking.TrainingLogs;
import dev.tadka.train.worker.EventFile;
import dev.tadka.train.worker.Failure;
import dev.tadka.train.worker.Torchrun;
import dev.tadka.train.worker.Torchruns;
import dev.tadka.train.worker.WorkerEvent;
import dev.tadka.train.worker.WorkerPlan;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sees one job's ranks through to a sound checkpoint of the last step, starting them again when they are lost. */
final class RankSupervisor {

    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(5);
    private static final String RESTARTS = "restarts";

    // These report nothing until they end, which for a large model on a slow mount is many minutes.
    private static final Set<String> SILENT_PHASES = Set.of(Phases.LOAD, PhaseNames.RESTORE);
    private static final Duration SILENT_PHASE_LIMIT = Duration.ofHours(1);

    private final JobContext job;
    private final Torchruns torchruns;
    private final WorkerPlan plan;
    private final CheckpointFolder checkpoints;
    private final TrainingSettings.Recovery recovery;
    private final TrainingProgress progress;
    private final TrainingLogs logs;
    private String lastTrouble = "";

    RankSupervisor(
            JobContext job,
            Torchruns torchruns,
            WorkerPlan plan,
            CheckpointFolder checkpoints,
            TrainingProgress progress,
            TrainingLogs logs) {
        this.job = job;
        this.torchruns = torchruns;
        this.plan = plan;
        this.checkpoints = checkpoints;
        this.recovery = plan.settings().recovery();
        this.progress = progress;
        this.logs = logs;
    }

    Checkpoint trainToTheEnd() throws IOException, InterruptedException {
        try (TrainingLog log = logs.open(job, plan);
                Phases phases = new Phases(job, plan)) {
            Optional<Failure> failure = carryOnEarlierLaunch(phases, log);
            while (true) {
                if (failure.filter(Failure::permanent).isPresent()) {
                    throw new JobFailed(failure.get().message());
                }
                checkpoints.settle();
                Optional<Checkpoint> newest = checkpoints.newestSound(progress);
                if (newest.isPresent() && newest.get().receipt().isOfLastStep()) {
                    log.markFinished();
                    return newest.get();
                }
                requireTrustedFolder();
                failure.ifPresent(this::spendRestart);
                // Ranks that refused a damaged checkpoint did their duty, and cost no restart.
                failure = Optional.of(watch(launchFrom(newest), phases, log))
                        .filter(_ -> newest.filter(Checkpoint::wasFoundDamaged).isEmpty());
            }
        }
    }

    int restarts() {
        return job.recall(RESTARTS, Integer.class).orElse(0);
    }

    private Optional<Failure> carryOnEarlierLaunch(Phases phases, TrainingLog log)
            throws IOException, InterruptedException {
        Optional<Torchrun> earlier = torchruns.adopt(job, plan.settings());
        if (earlier.isEmpty()) {
            return Optional.empty();
        }
        boolean alive = earlier.get().process().isAlive();
        if (alive) {
            job.say("Training went on while the coordinator was away; watching it again");
        }
        // Ranks that went down with the machine or the install did nothing wrong, and cost no restart.
        return Optional.of(watch(earlier.get(), phases, log)).filter(failure -> alive || failure.permanent());
    }

    private Torchrun launchFrom(Optional<Checkpoint> newest) throws IOException, InterruptedException {
        job.checkCancelled();
        if (newest.isEmpty()) {
            job.say("Loading " + plan.model());
            return start(plan);
        }
        Checkpoint checkpoint = newest.get();
        job.say("Resuming from the checkpoint of step " + checkpoint.step());
        job.progress(checkpoint.step(), checkpoint.receipt().totalSteps(), "steps");
        return start(plan.resumingFrom(checkpoint.folder()));
    }

    /** A node that is not there at the first start is a slip in the settings. One that was lost later may come back. */
    private Torchrun start(WorkerPlan attempt) throws IOException, InterruptedException {
        long patience = restarts() > 0 || job.attempt() > 1 ? recovery.stallSeconds() : 0;
        long began = System.nanoTime();
        while (true) {
            try {
                return torchruns.start(job, attempt);
            } catch (LaunchFailed e) {
                if (Duration.ofNanos(System.nanoTime() - began).toSeconds() >= patience) {
                    throw e;
                }
                tellOnce(e.getMessage() + " Trying again for up to " + patience + " s");
                Thread.sleep(BETWEEN_TRIES);
            }
        }
    }

    private void tellOnce(String message) {
        if (!message.equals(lastTrouble)) {
            lastTrouble = message;
            job.say(message);
        }
    }

    /** Follows a launch until it is gone. Returns what went wrong, should it turn out not to have finished the work. */
    private Failure watch(Torchrun launch, Phases phases, TrainingLog log) throws IOException, InterruptedException {
        Optional<Failure> failure = followUntilEndedOrStalled(launch, phases, log);
        phases.end();
        launch.end();
        return failure.orElse(new Failure("The ranks finished, but left no sound checkpoint of the last step.", false));
    }

    private Optional<Failure> followUntilEndedOrStalled(Torchrun launch, Phases phases, TrainingLog log)
            throws IOException, InterruptedException {
        EventFile events = launch.events();
        String phase = Phases.LOAD;
        phases.begin(phase, launch.process());
        long lastProgress = System.nanoTime();
        for (int position = 0; ; ) {
            boolean ended = launch.process().awaitExit(POLL);
            job.checkCancelled();
            List<WorkerEvent> fresh = events.readNew();
            if (!fresh.isEmpty()) {
                phases.count(fresh);
                String latest = latestPhase(fresh).orElse(phase);
                if (!latest.equals(phase)) {
                    phase = latest;
                    phases.begin(phase, launch.process());
                }
                progress.tell(launch, position, fresh).forEach(log::add);
                position += fresh.size();
                lastProgress = System.nanoTime();
            }
            if (ended) {
                return launch.failure();
            }
            if (position == 0) {
                launch.process().trouble().ifPresent(this::tellOnce);
            }
            Duration limit =
                    SILENT_PHASES.contains(phase) ? SILENT_PHASE_LIMIT : Duration.ofSeconds(recovery.stallSeconds());
            if (System.nanoTime() - lastProgress > limit.toNanos()) {
                return Optional.of(new Failure("The ranks made no progress for " + limit.toSeconds() + " s.", false));
            }
        }
    }

    private static Optional<String> latestPhase(List<WorkerEvent> events) {
        return events.reversed().stream()
                .filter(WorkerEvent.PhaseBegan.class::isInstance)
                .map(event -> ((WorkerEvent.PhaseBegan) event).name())
                .findFirst();
    }

    /** One mishap can damage every checkpoint that is kept. A folder that damages more would be trained into for ever. */
    private void requireTrustedFolder() {
        int damaged = progress.checkpointsSetAside();
        if (damaged > plan.settings().checkpoints().keep() + 1 + recovery.restarts()) {
            throw new JobFailed(damaged + " checkpoints in " + checkpoints.path()
                    + " were damaged. Check that storage, or change settings.checkpoints.folder.");
        }
    }

    private void spendRestart(Failure failure) {
        int restart = restarts() + 1;
        if (restart > recovery.restarts()) {
            throw new JobFailed(failure.message() + " No restart is left of the " + recovery.restarts()
                    + " that settings.recovery.restarts allows. The log is " + torchruns.logFile(job));
        }
        job.remember(RESTARTS, restart);
        job.event("restart", Map.of("restart", restart, "cause", failure.message()));
        job.say(failure.message() + " Restart " + restart + " of " + recovery.restarts());
    }
}
