package dev.tadka.console.scorecard;

import com.sun.management.OperatingSystemMXBean;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.inference.ModelRole;
import dev.tadka.planner.Baseline;
import dev.tadka.planner.Basis;
import dev.tadka.planner.TrainingMethod;
import dev.tadka.platform.install.Install;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Smart;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives the planner what a run and the calibration measured. The planner drops a figure that is not a number. */
@Component
class RunBaselines {
    private static final double SMART_UNIT_BYTES = 512_000;

    /** Wear moves over months, and a run's page asks every few seconds. */
    private static final Duration WEAR_KEEPS = Duration.ofHours(1);

    private final Install install;
    private final ArtifactStore artifacts;
    private final Clock clock;
    private List<Smart.Drive> drives = List.of();
    private Instant drivesReadAt = Instant.EPOCH;

    RunBaselines(Install install, ArtifactStore artifacts, Clock clock) {
        this.clock = clock;
        this.install = install;
        this.artifacts = artifacts;
    }

    Baseline of(UUID runId, List<StageScore> scores) {
        Baseline baseline = new Baseline("run " + runId, TrainingMethod.LORA)
                .set("target.gpus", 1, Basis.ASSUMED)
                .set("target.nodes", 1, Basis.ASSUMED)
                .set("baseline.coresPerNode", Runtime.getRuntime().availableProcessors(), Basis.MEASURED)
                .set(
                        "baseline.nodeMemory",
                        (double) ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                .getTotalMemorySize(),
                        Basis.MEASURED)
                .set(
                        "baseline.storageCapacity",
                        (double) install.folders().artifactRoot().toFile().getTotalSpace(),
                        Basis.MEASURED);
        addCeilings(baseline);
        addWear(baseline);
        for (StageScore score : scores) {
            if (score.reused() && score.stage() != Stage.EVALUATE) {
                baseline.note("The " + score.title() + " stage was reused, so its rates are the preset's.");
            }
            switch (score.stage()) {
                case INGEST -> addIngest(baseline, score);
                case GENERATE -> addGeneration(baseline, score);
                case TRAIN -> {
                    if (score.resultAs(TrainingResult.class).kind() == ArtifactKind.ADAPTER) {
                        addSaves(baseline, score);
                    }
                }
                case EVALUATE, SERVE -> addStudent(baseline, score);
            }
        }
        return baseline;
    }

    private void addCeilings(Baseline baseline) {
        Ceilings ceilings;
        try {
            ceilings = Ceilings.load(install.folders().home());
        } catch (IOException damaged) {
            ceilings = Ceilings.NONE;
        }
        baseline.set(
                "baseline.memoryBandwidth",
                Objects.requireNonNullElse(ceilings.memoryBytesPerSecond(), Double.NaN),
                Basis.MEASURED);
        FolderCeiling folder = ceilings.of(install.folders().artifactRoot()).orElse(null);
        if (folder == null) {
            baseline.note(
                    "This machine's storage has not been measured, so the ceilings are the dgx-spark preset's. Run ./tadka calibrate.");
            return;
        }
        baseline.set("baseline.storageRead", folder.readBytesPerSecond(), Basis.MEASURED)
                .set("baseline.clientRead", folder.readBytesPerSecond(), Basis.MEASURED)
                .set("baseline.storageWrite", folder.writeBytesPerSecond(), Basis.MEASURED);
        ceilings.of(install.folders().cache())
                .ifPresent(models -> baseline.set("baseline.driveRead", models.readBytesPerSecond(), Basis.MEASURED));
    }

    private synchronized List<Smart.Drive> drives() {
        if (drivesReadAt.plus(WEAR_KEEPS).isBefore(clock.instant())) {
            drives = Smart.read(Host.fromEnvironment()).optional().orElse(List.of());
            drivesReadAt = clock.instant();
        }
        return drives;
    }

    private void addWear(Baseline baseline) {
        drives().stream()
                .max(Comparator.comparingInt(Smart.Drive::percentUsed))
                .ifPresent(drive -> baseline.set(
                                "baseline.driveUnitsWritten", drive.writtenBytes() / SMART_UNIT_BYTES, Basis.MEASURED)
                        .set("baseline.drivePercentUsed", drive.percentUsed(), Basis.MEASURED)
                        .set("baseline.drivePowerOnHours", (double) drive.powerOnHours(), Basis.MEASURED));
    }

    private void addIngest(Baseline baseline, StageScore score) {
        double bytes = bytesOf(ArtifactKind.CORPUS, score);
        baseline.set("target.corpusBytes", bytes, Basis.MEASURED);
        if (!score.reused() && score.cpuSeconds() != null) {
            baseline.set("baseline.cleaningRate", score.phases().size() * bytes / score.cpuSeconds(), Basis.DERIVED);
        }
    }

    private void addGeneration(Baseline baseline, StageScore score) {
        DatasetSummary dataset = score.resultAs(DatasetResult.class).summary();
        baseline.set("baseline.rowBytes", bytesOf(ArtifactKind.DATASET, score) / dataset.rows(), Basis.DERIVED);
        score.phase(PhaseNames.decoding(ModelRole.TEACHER.label()))
                .ifPresent(phase -> baseline.set(
                                "baseline.teacherWeights", figure(phase, Signal.WEIGHTS.label()), Basis.MEASURED)
                        .set("baseline.teacherRowsPerSecond", dataset.byTeacher() / phase.seconds(), Basis.DERIVED));
    }

    private static void addSaves(Baseline baseline, StageScore score) {
        score.phase(PhaseNames.SAVE).ifPresent(saves -> {
            double written = saves.writtenBytes() == null ? Double.NaN : (double) saves.writtenBytes();
            baseline.set(
                            "baseline.adapterSave",
                            written
                                    / saves.figure("stretches")
                                            .map(Figure::value)
                                            .orElse(1.0),
                            Basis.DERIVED)
                    .set("baseline.oneWriter", written / saves.seconds(), Basis.DERIVED);
        });
    }

    private static void addStudent(Baseline baseline, StageScore score) {
        score.phase(PhaseNames.load(ModelRole.STUDENT.label())).ifPresent(load -> {
            double weights = figure(load, Signal.WEIGHTS.label());
            baseline.set("baseline.baseWeights", weights, Basis.MEASURED)
                    .set("baseline.baseParameters", figure(load, Signal.PARAMETERS.label()), Basis.MEASURED)
                    .set("baseline.loaderRate", weights / figure(load, Signal.LOAD_TIME.label()), Basis.DERIVED);
        });
    }

    private double bytesOf(ArtifactKind kind, StageScore score) {
        return artifacts
                .find(kind, score.artifactId())
                .map(artifact -> (double) artifact.manifest().files().stream()
                        .mapToLong(Manifest.Entry::bytes)
                        .sum())
                .orElse(Double.NaN);
    }

    private static double figure(PhaseProfile phase, String name) {
        return phase.figure(name).map(Figure::value).orElse(Double.NaN);
    }
}
