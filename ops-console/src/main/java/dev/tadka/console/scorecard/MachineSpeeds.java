package dev.tadka.console.scorecard;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.platform.install.Install;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.calibration.MemoryBandwidth;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What this machine's folders and memory deliver: as calibrated, or else as a glance at them found. */
@Component
public class MachineSpeeds {

    private static final long MEMORY_BYTES = 1L << 30;

    private final Install install;
    private Ceilings glanced = Ceilings.NONE;

    MachineSpeeds(Install install) {
        this.install = install;
    }

    public synchronized Optional<FolderCeiling> of(Path folder) {
        return Ceilings.loadOrNone(install.folders().home())
                .of(folder)
                .or(() -> glanced.of(folder))
                .or(() -> {
                    Optional<FolderCeiling> found = FolderCeiling.glance(folder);
                    found.ifPresent(ceiling -> glanced = glanced.with(ceiling));
                    return found;
                });
    }

    /** To be asked while nothing computes. */
    public synchronized double memoryBytesPerSecond() throws InterruptedException {
        Double known = Optional.ofNullable(
                        Ceilings.loadOrNone(install.folders().home()).memoryBytesPerSecond())
                .orElse(glanced.memoryBytesPerSecond());
        double rate = known == null ? MemoryBandwidth.measure(MEMORY_BYTES, Duration.ofMillis(300)) : known;
        glanced = glanced.withMemory(rate);
        return rate;
    }

    public Path checkpointFolder(TrainingSettings settings) {
        String given = settings.checkpoints().folder();
        return given == null ? install.folders().artifactRoot() : Path.of(given);
    }

    /** Empty where the stage's storage is that of other machines. */
    Optional<Double> folderRate(Stage stage, Pipeline pipeline, Pipeline.Arm arm) {
        return switch (stage) {
            case INGEST -> of(install.folders().artifactRoot()).map(FolderCeiling::writeBytesPerSecond);
            case TRAIN ->
                arm.settings().runsElsewhere()
                        ? Optional.empty()
                        : of(checkpointFolder(arm.settings())).map(FolderCeiling::writeBytesPerSecond);
            case GENERATE -> ofWeights(pipeline.models().teacher());
            case EVALUATE, SERVE -> ofWeights(pipeline.models().student());
        };
    }

    private Optional<Double> ofWeights(@Nullable ModelChoice model) {
        return model == null || model.runsElsewhere() || !model.endpoints().isEmpty()
                ? Optional.empty()
                : of(install.folders().cache()).map(FolderCeiling::readBytesPerSecond);
    }
}
