package dev.tadka.train.training;

import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingPreparation;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.train.worker.BaseModel;
import dev.tadka.train.worker.TrainingNodes;
import dev.tadka.train.worker.WorkerCommands;
import java.io.IOException;
import org.springframework.stereotype.Component;

/** Gets the student to every machine that will train it, hours before a pipeline needs it there. */
@Component
class DownloadJob implements JobHandler<TrainingPreparation> {

    static final String KIND = "download";

    private final WorkerCommands workerCommands;
    private final TrainingNodes nodes;

    DownloadJob(WorkerCommands workerCommands, TrainingNodes nodes) {
        this.workerCommands = workerCommands;
        this.nodes = nodes;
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
    public Student run(TrainingPreparation training, JobContext job) throws IOException, InterruptedException {
        workerCommands.end(job);
        BaseModel student = workerCommands.fetch(job, training.student(), false);
        nodes.download(job, student, training.settings());
        return new Student(student.model(), student.revision());
    }

    @Override
    public void cleanUp(TrainingPreparation training, JobContext job) {
        workerCommands.end(job);
        nodes.end(job, training.settings());
    }
}
