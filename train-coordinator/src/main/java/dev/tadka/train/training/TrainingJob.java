package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.CheckpointFolder;
import dev.tadka.train.tracking.TrainingLogs;
import dev.tadka.train.worker.BaseModel;
import dev.tadka.train.worker.Torchrun;
import dev.tadka.train.worker.Torchruns;
import dev.tadka.train.worker.TrainingNodes;
import dev.tadka.train.worker.WorkerCommands;
import dev.tadka.train.worker.WorkerPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Fetch the student, train it unless that was done before, and publish the result. */
@Component
class TrainingJob implements JobHandler<TrainingRequest> {

    static final String KIND = "training";
    private static final String BASE_MODEL = "baseModel";
    private static final String DOWNLOADED = "downloaded";

    private final ArtifactStore artifacts;
    private final Trainings trainings;
    private final FinishedTrainings finished;
    private final Torchruns torchruns;
    private final WorkerCommands workerCommands;
    private final TrainingNodes nodes;
    private final Publisher publisher;
    private final Install install;

    private final StepTimes stepTimes;
    private final TrainingLogs logs;

    TrainingJob(
            StepTimes stepTimes,
            TrainingLogs logs,
            ArtifactStore artifacts,
            Trainings trainings,
            FinishedTrainings finished,
            Torchruns torchruns,
            WorkerCommands workerCommands,
            TrainingNodes nodes,
            Publisher publisher,
            Install install) {
        this.nodes = nodes;
        this.artifacts = artifacts;
        this.trainings = trainings;
        this.finished = finished;
        this.torchruns = torchruns;
        this.workerCommands = workerCommands;
        this.publisher = publisher;
        this.stepTimes = stepTimes;
        this.logs = logs;
        this.install = install;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<TrainingRequest> parametersType() {
        return TrainingRequest.class;
    }

    @Override
    public TrainingResult run(TrainingRequest request, JobContext job) throws IOException, InterruptedException {
        workerCommands.end(job);
        ResolvedTraining resolved = ResolvedTraining.of(request, baseModel(request.student(), job), artifacts);
        CheckpointFolder checkpoints = resolved.checkpointFolderIn(CheckpointRoot.of(request.settings(), install));
        trainings.add(job.id(), checkpoints);
        trainings.hold(job, checkpoints);

        Optional<TrainingResult> made = finished.find(resolved);
        TrainingResult result;
        try {
            result = made.isPresent() ? made.get() : train(resolved, checkpoints, job);
        } catch (LaunchFailed e) {
            job.checkCancelled();
            throw new JobFailed(String.valueOf(e.getMessage()), e);
        }
        trainings.made(job.id(), result.id());
        job.progress(result.steps(), result.steps(), "steps");
        return result;
    }

    /** Committed checkpoints stay, so the same request carries on from them. */
    @Override
    public void cleanUp(TrainingRequest request, JobContext job) throws IOException {
        torchruns.adopt(job, request.settings()).ifPresent(Torchrun::end);
        nodes.end(job, request.settings());
        workerCommands.end(job);
        Optional<CheckpointFolder> held = trainings.heldBy(job.id()).filter(folder -> Files.isDirectory(folder.path()));
        if (held.isPresent()) {
            held.get().settle();
        }
        publisher.discardStaged(job, request.settings());
    }

    private TrainingResult train(ResolvedTraining resolved, CheckpointFolder checkpoints, JobContext job)
            throws IOException, InterruptedException {
        List<String> damaged = resolved.dataset().damagedFiles();
        if (!damaged.isEmpty()) {
            throw new JobFailed(
                    "These files of the dataset no longer match their hashes: " + String.join(", ", damaged));
        }
        CheckpointRoot.prepare(checkpoints.path(), resolved.settings(), job);
        if (job.recall(DOWNLOADED, Boolean.class).isEmpty()
                && torchruns.adopt(job, resolved.settings()).isEmpty()) {
            nodes.download(job, resolved.base(), resolved.settings());
            job.remember(DOWNLOADED, true);
        }
        Artifact start = resolved.start();
        WorkerPlan plan = WorkerPlan.of(
                resolved.base(),
                resolved.dataset().folder(),
                checkpoints.path(),
                resolved.settings(),
                start == null ? null : start.folder());
        TrainingProgress progress = new TrainingProgress(job, stepTimes);
        RankSupervisor supervisor = new RankSupervisor(job, torchruns, plan, checkpoints, progress, logs);
        while (true) {
            Checkpoint chosen = supervisor.trainToTheEnd();
            if (resolved.settings().checkpoints().keepBest()) {
                chosen = checkpoints.bestSound(progress).orElse(chosen);
                job.say("Step " + chosen.step() + " has the lowest held-out loss of the checkpoints");
            }
            try {
                Artifact artifact = publisher.publish(job, resolved, chosen);
                return TrainingResult.of(
                        artifact,
                        false,
                        supervisor.restarts(),
                        progress.timing().orElse(null));
            } catch (JobFailed failed) {
                // The export is the first to read these shards back. The next round sets them aside.
                if (!chosen.wasFoundDamaged()) {
                    throw failed;
                }
            }
        }
    }

    // Remembered, so that a branch that moves on the Hub cannot change the student halfway through.
    private BaseModel baseModel(Student student, JobContext job) throws IOException, InterruptedException {
        Optional<BaseModel> earlier = job.recall(BASE_MODEL, BaseModel.class);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        job.say("Finding " + student.model());
        try (var _ = job.phase(PhaseNames.FETCH)) {
            BaseModel base = workerCommands.fetch(job, student, true);
            job.remember(BASE_MODEL, base);
            return base;
        }
    }
}
