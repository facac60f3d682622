package dev.tadka.train.worker;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.Student;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchProgress;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** The single Python processes before and after training. After a crash their work is simply done again. */
@Component
public class WorkerCommands {

    private static final String LOCATE = "tadka_worker.training.locate";
    static final String LOCATED = "located.json";
    private static final Duration LOOKUP_PATIENCE = Duration.ofMinutes(1);

    private final Install install;
    private final Launcher launcher;

    WorkerCommands(Install install, Launcher launcher) {
        this.install = install;
        this.launcher = launcher;
    }

    /** Downloads the student unless it is a folder or is cached. */
    public BaseModel fetch(JobContext job, Student student, boolean hashContents)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(job.workFolder(), "fetch-");
        run(job, folder, command(folder, LOCATE, write(student, hashContents, folder), folder.resolve(LOCATED)));
        return StoredJson.MAPPER.readValue(folder.resolve(LOCATED), BaseModel.class);
    }

    /** Writes a miniature of the student and a dataset for it into the folder. It downloads none of the weights. */
    public BaseModel writeMiniature(JobContext job, Student student, Path folder)
            throws IOException, InterruptedException {
        run(
                job,
                folder,
                command(folder, "tadka_worker.training.rehearsal_files", write(student, false, folder), folder));
        return StoredJson.MAPPER.readValue(folder.resolve(LOCATED), BaseModel.class);
    }

    /** What {@link #fetch} would give, if it needs no download. */
    public Optional<BaseModel> findOnThisMachine(Student student) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("tadka-student-");
        try {
            List<String> command = command(folder, LOCATE, write(student, false, folder), folder.resolve(LOCATED));
            Launched process = launcher.start(new Launch(
                    "training-lookup-" + UUID.randomUUID(),
                    command,
                    Map.of("HF_HUB_OFFLINE", "1"),
                    folder,
                    folder.resolve("log")));
            try {
                return process.awaitExit(LOOKUP_PATIENCE)
                                && Failure.of(process, folder).isEmpty()
                        ? Optional.of(StoredJson.MAPPER.readValue(folder.resolve(LOCATED), BaseModel.class))
                        : Optional.empty();
            } finally {
                process.remove(Torchrun.GRACE);
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    public void export(JobContext job, Path checkpoint, BaseModel base, Path output)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(job.workFolder(), "export-");
        run(
                job,
                folder,
                command(folder, "tadka_worker.checkpoints.export", checkpoint, Path.of(base.folder()), output));
    }

    /** Puts the worker's package in a folder, so that nodes that share the folder need no copy of their own. */
    void copyWorker(JobContext job, Path folder) throws IOException, InterruptedException {
        run(job, folder, packing(folder));
    }

    List<String> packing(Path folder) {
        return command(folder, "tadka_worker.nodes.pack", folder);
    }

    /** Ends whatever errand the job left running. */
    public void end(JobContext job) {
        launcher.find(name(job)).ifPresent(process -> process.remove(Torchrun.GRACE));
    }

    private void run(JobContext job, Path folder, List<String> command) throws IOException, InterruptedException {
        Launch launch = new Launch(name(job), command, Map.of(), folder, Torchruns.logFile(install, job));
        Optional<Failure> failure = toItsEnd(launcher.start(launch), folder, ShortProgram.NO_LIMIT, job::say);
        if (failure.isPresent()) {
            job.checkCancelled();
            throw new JobFailed(failure.get().message());
        }
    }

    /** Leaves nothing of the process, even when the wait is interrupted. */
    static Optional<Failure> toItsEnd(Launched process, Path folder, Duration limit, Consumer<String> say)
            throws IOException, InterruptedException {
        try {
            return new LaunchProgress(process, say).awaitExit(limit)
                    ? Failure.of(process, folder)
                    : Optional.of(new Failure("The worker gave no answer in " + limit.toSeconds() + " s.", false));
        } finally {
            process.remove(Torchrun.GRACE);
        }
    }

    private List<String> command(Path folder, String module, Path... arguments) {
        List<String> command = new ArrayList<>(List.of(install.python(), "-m", module));
        for (Path argument : arguments) {
            command.add(argument.toString());
        }
        command.add(folder.resolve("failure.json").toString());
        return command;
    }

    private static Path write(Student student, boolean hashContents, Path folder) throws IOException {
        var wanted = Map.of("student", student, "hashContents", hashContents);
        return Files.writeString(folder.resolve("student.json"), StoredJson.MAPPER.writeValueAsString(wanted));
    }

    private static String name(JobContext job) {
        return "training-" + job.id() + "-errand";
    }
}
