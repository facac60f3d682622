package dev.tadka.train.tracking;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.Tracking;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.DurableFiles;
import dev.tadka.train.tracking.LogDestination.LoggedTraining;
import dev.tadka.train.worker.WorkerPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Opens the log that belongs to a checkpoint folder, so that whichever job resumes there goes on with it. */
@Component
public class TrainingLogs {
    private static final String NAME_FILE = "log-name.txt";
    private static final Duration BETWEEN_WRITES = Duration.ofSeconds(1);
    private static final DateTimeFormatter BEGUN =
            DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Clock clock;

    TrainingLogs(Clock clock) {
        this.clock = clock;
    }

    public TrainingLog open(JobContext job, WorkerPlan plan) throws IOException {
        List<LogCourier> couriers = new ArrayList<>();
        for (LogDestination destination : destinationsOf(plan, job)) {
            String note = "complainedOf/" + destination.getClass().getSimpleName();
            couriers.add(LogCourier.start(destination, BETWEEN_WRITES, complaint -> {
                if (job.recall(note, Boolean.class).isEmpty()) {
                    job.say(complaint);
                    job.remember(note, true);
                }
            }));
        }
        return new TrainingLog(job, couriers, clock);
    }

    private List<LogDestination> destinationsOf(WorkerPlan plan, JobContext job) throws IOException {
        Tracking tracking = plan.settings().tracking();
        if (tracking == null || (tracking.tensorboard() == null && tracking.mlflow() == null)) {
            return List.of();
        }
        LoggedTraining training = describe(plan);
        job.say("This training is logged as " + training.name());
        List<LogDestination> destinations = new ArrayList<>();
        if (tracking.tensorboard() != null) {
            destinations.add(new TensorBoardFolder(Path.of(tracking.tensorboard()), training, clock));
        }
        if (tracking.mlflow() != null) {
            destinations.add(new MlflowRun(tracking.mlflow(), training, clock));
        }
        return destinations;
    }

    private LoggedTraining describe(WorkerPlan plan) throws IOException {
        JsonNode shaping = plan.settings().thatShapeTheResult();
        ObjectNode others = StoredJson.MAPPER.valueToTree(plan.settings());
        // A pod's spec may hold secrets, and the lists of machines can be longer than MLflow takes.
        others.remove(shaping.propertyNames())
                .remove(List.of("lora", "tracking", "kubernetes", "hosts"))
                .put("nodes", plan.settings().nodes())
                .put("model", plan.model())
                .put("revision", plan.revision())
                .put("dataset", String.valueOf(Path.of(plan.datasetFolder()).getFileName()));
        return new LoggedTraining(nameOf(plan), StoredJson.leaves(shaping), StoredJson.leaves(others));
    }

    private String nameOf(WorkerPlan plan) throws IOException {
        Path file = Path.of(plan.checkpointFolder(), NAME_FILE);
        if (!Files.exists(file)) {
            DurableFiles.replace(
                    file,
                    "%s-%s-%.8s\n"
                            .formatted(
                                    BEGUN.format(clock.instant()),
                                    plan.settings().method().name().toLowerCase(Locale.ROOT),
                                    UUID.randomUUID()));
        }
        return Files.readString(file).strip();
    }
}
