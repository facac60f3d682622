package dev.tadka.train.training;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.train.TrainingPreparation;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.LaunchProgress;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.train.worker.BaseModel;
import dev.tadka.train.worker.Failure;
import dev.tadka.train.worker.Torchrun;
import dev.tadka.train.worker.Torchruns;
import dev.tadka.train.worker.WorkerCommands;
import dev.tadka.train.worker.WorkerEvent;
import dev.tadka.train.worker.WorkerPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Launches a training's ranks as the real run will, on a miniature of the student, in the real checkpoint folder. */
@Component
class RehearsalJob implements JobHandler<TrainingPreparation> {

    static final String KIND = "rehearsal";

    /** The work takes a minute or two. The rest is for pulling an image. */
    private static final Duration LIMIT = Duration.ofHours(1);

    private final Install install;
    private final Torchruns torchruns;
    private final WorkerCommands workerCommands;

    RehearsalJob(Install install, Torchruns torchruns, WorkerCommands workerCommands) {
        this.install = install;
        this.torchruns = torchruns;
        this.workerCommands = workerCommands;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<TrainingPreparation> parametersType() {
        return TrainingPreparation.class;
    }

    @Override
    public Rehearsal run(TrainingPreparation training, JobContext job) throws IOException, InterruptedException {
        TrainingSettings settings = training.settings();
        try {
            cleanUp(training, job);
            Path miniature = Files.createDirectory(job.workFolder().resolve("miniature-" + job.attempt()));
            BaseModel student = workerCommands.writeMiniature(job, training.student(), miniature);
            CheckpointRoot.prepare(checkpoints(settings, job), settings, job);
            Torchrun ranks = torchruns.start(
                    job, WorkerPlan.rehearsing(student, miniature, checkpoints(settings, job), settings));
            if (!new LaunchProgress(ranks.process(), job::say).awaitExit(LIMIT)) {
                throw new JobFailed("The ranks did not finish within an hour. Check that the nodes reach each other on"
                        + " network.interfaceName. The log is " + torchruns.logFile(job));
            }
            Optional<Failure> failure = ranks.failure();
            if (failure.isPresent()) {
                throw new JobFailed(failure.get().message()
                        + (failure.get().permanent() ? "" : " The log is " + torchruns.logFile(job)));
            }
            var rehearsal = new Rehearsal(ranks.events().readNew().stream()
                    .flatMap(event -> finding(event, settings))
                    .distinct()
                    .toList());
            cleanUp(training, job);
            return rehearsal;
        } catch (LaunchFailed e) {
            job.checkCancelled();
            throw new JobFailed(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public void cleanUp(TrainingPreparation training, JobContext job) throws IOException {
        workerCommands.end(job);
        torchruns.adopt(job, training.settings()).ifPresent(Torchrun::end);
        FileSystemUtils.deleteRecursively(checkpoints(training.settings(), job));
    }

    private Path checkpoints(TrainingSettings settings, JobContext job) {
        return CheckpointRoot.of(settings, install).resolve("rehearsal-" + job.id());
    }

    private static Stream<Rehearsal.RehearsalFinding> finding(WorkerEvent event, TrainingSettings settings) {
        return switch (event) {
            case WorkerEvent.Connected group -> Stream.of(on(0, "transport", group.text(), settings));
            case WorkerEvent.IdleGpu idle -> Stream.of(on(0, "idle GPU", idle.reason(), settings));
            case WorkerEvent.Rehearsed found -> Stream.of(on(found.node(), found.subject(), found.detail(), settings));
            default -> Stream.empty();
        };
    }

    private static Rehearsal.RehearsalFinding on(int node, String subject, String detail, TrainingSettings settings) {
        String place = settings.kubernetes() != null
                ? "pod " + node
                : settings.hosts().isEmpty()
                        ? Rehearsal.RehearsalFinding.THIS_MACHINE
                        : settings.hosts().get(node);
        return new Rehearsal.RehearsalFinding("train", place, subject, detail);
    }
}
