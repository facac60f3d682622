package dev.tadka.console.scorecard;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.gateway.AuditSize;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.inference.ModelRole;
import dev.tadka.planner.Baseline;
import dev.tadka.planner.Basis;
import dev.tadka.planner.Inputs;
import dev.tadka.planner.TrainingMethod;
import dev.tadka.platform.install.Install;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.agent.RemoteNode;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import dev.tadka.telemetry.sources.Smart;
import dev.tadka.telemetry.sources.SourceReading;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives the planner what a run and this install measured. The planner drops a figure that is not a number. */
@Component
class RunBaselines {

    private static final double SMART_UNIT_BYTES = 512_000;
    private static final double BF16_BYTES = 2;
    /** With fewer, the table's empty pages and the first day's trying out would pass for its rate. */
    private static final int FEWEST_AUDIT_RECORDS = 50;

    private final Install install;
    private final ArtifactStore artifacts;
    private final MachineSpeeds speeds;
    private final GatewayCalls gateway;

    RunBaselines(Install install, ArtifactStore artifacts, MachineSpeeds speeds, TadkaClient services) {
        this.install = install;
        this.artifacts = artifacts;
        this.speeds = speeds;
        this.gateway =
                services.with(options -> options.within(Duration.ofSeconds(5))).gateway();
    }

    Baseline of(UUID runId, Pipeline pipeline, List<StageScore> scores) throws InterruptedException {
        Baseline baseline = new Baseline("run " + runId, TrainingMethod.LORA)
                .set("target.gpus", 1, Basis.ASSUMED)
                .set("target.nodes", 1, Basis.ASSUMED)
                .set(
                        "baseline.storageCapacity",
                        (double) install.folders().artifactRoot().toFile().getTotalSpace(),
                        Basis.MEASURED);
        addCeilings(baseline);
        addWear(baseline);
        addAudit(baseline);
        for (StageScore score : scores) {
            if (score.reused() && score.measuredIn() == null && score.stage() != Stage.EVALUATE) {
                baseline.note("No run measured the " + score.title() + " stage, so its rates are the preset's.");
            }
            switch (score.stage()) {
                case INGEST -> addIngest(baseline, score);
                case GENERATE -> addGeneration(baseline, score);
                case TRAIN ->
                    pipeline.arms().stream()
                            .filter(arm -> Objects.equals(arm.name(), score.arm()))
                            .forEach(arm -> addTraining(baseline, score, arm.settings()));
                case EVALUATE, SERVE -> addStudent(baseline, score);
            }
        }
        return baseline;
    }

    private void addCeilings(Baseline baseline) {
        Ceilings ceilings = Ceilings.loadOrNone(install.folders().home());
        Path root = install.folders().artifactRoot();
        FolderCeiling folder = speeds.of(root).orElse(null);
        if (folder == null) {
            baseline.note("This machine's storage could not be measured, so the ceilings are the dgx-spark preset's.");
            return;
        }
        baseline.set("baseline.clientRead", folder.readBytesPerSecond(), Basis.MEASURED);
        if (Mounts.holding(Host.fromEnvironment(), root)
                .optional()
                .filter(Mounts.Mount::isServed)
                .isPresent()) {
            baseline.note(
                    "One client cannot measure a network file system's ceiling, so that is the preset's. Set baseline.storageRead and storageWrite from ./tadka bench storage --hosts.");
        } else {
            baseline.set("baseline.storageRead", folder.readBytesPerSecond(), Basis.MEASURED)
                    .set("baseline.storageWrite", folder.writeBytesPerSecond(), Basis.MEASURED)
                    .set("baseline.storageIops", folder.readIops(), Basis.MEASURED);
            if (folder.sustainedWriteBytesPerSecond() == null) {
                baseline.note(
                        "The write ceiling is that of a burst. ./tadka calibrate --sustained measures what lasts.");
            }
        }
        speeds.of(install.folders().cache())
                .ifPresent(models -> baseline.set("baseline.driveRead", models.readBytesPerSecond(), Basis.MEASURED));
        Optional.ofNullable(ceilings.memoryBytesPerSecond())
                .ifPresent(rate -> baseline.set("baseline.memoryBandwidth", rate, Basis.MEASURED));
    }

    private void addWear(Baseline baseline) {
        Map<String, SourceReading<List<Smart.Drive>>> logs =
                new LinkedHashMap<>(Map.of("this machine", Smart.read(Host.fromEnvironment())));
        Agents agents = install.folders().agents();
        agents.addresses().stream()
                .map(address -> new RemoteNode(address, agents.key().get()))
                .forEach(node -> logs.put(node.name(), node.drives()));
        logs.forEach((place, log) -> log.problem("Drive wear on " + place + " was not read")
                .ifPresent(problem -> baseline.note(problem + ". An agent that runs as root can read it.")));
        logs.values().stream()
                .flatMap(log -> log.optional().orElse(List.of()).stream())
                .max(Comparator.comparingInt(Smart.Drive::percentUsed))
                .ifPresent(drive -> baseline.set(
                                "baseline.driveUnitsWritten", drive.writtenBytes() / SMART_UNIT_BYTES, Basis.MEASURED)
                        .set("baseline.drivePercentUsed", drive.percentUsed(), Basis.MEASURED)
                        .set(
                                "baseline.driveCapacity",
                                (double) requireNonNullElse(drive.capacityBytes(), 0L),
                                Basis.MEASURED)
                        .set("baseline.drivePowerOnHours", (double) drive.powerOnHours(), Basis.MEASURED));
    }

    private void addAudit(Baseline baseline) throws InterruptedException {
        if (Files.isDirectory(install.folders().home().resolve("postgresql"))) {
            baseline.set(
                    "baseline.databaseCapacity",
                    (double) install.folders().home().toFile().getTotalSpace(),
                    Basis.MEASURED);
        }
        try {
            AuditSize audit = gateway.auditSize();
            if (audit.records() >= FEWEST_AUDIT_RECORDS) {
                baseline.set("baseline.auditRecord", (double) audit.bytes() / (double) audit.records(), Basis.MEASURED)
                        .set(
                                "baseline.auditedPerSecond",
                                (double) audit.records()
                                        / Math.max(audit.seconds(), (double)
                                                Duration.ofDays(1).toSeconds()),
                                Basis.MEASURED);
            }
        } catch (CallRefused away) {
            baseline.note("The gateway did not answer, so the audit log's rate is assumed.");
        }
    }

    private void addIngest(Baseline baseline, StageScore score) {
        double bytes = bytesOf(ArtifactKind.CORPUS, score);
        baseline.set("target.corpusBytes", bytes, Basis.MEASURED);
        // Less than the scorecard projects from is mostly the JVM's warming up.
        if (score.takesOverBytesPerSecond() != null && score.cpuSeconds() != null) {
            baseline.set("baseline.cleaningRate", score.phases().size() * bytes / score.cpuSeconds(), Basis.DERIVED);
        }
    }

    private void addGeneration(Baseline baseline, StageScore score) {
        DatasetSummary dataset = score.resultAs(DatasetResult.class).summary();
        baseline.set("baseline.rowBytes", bytesOf(ArtifactKind.DATASET, score) / dataset.rows(), Basis.DERIVED);
        score.phase(PhaseNames.decoding(ModelRole.TEACHER.label()))
                .ifPresent(phase -> baseline.set("baseline.teacherWeights", Signal.WEIGHTS.in(phase), Basis.MEASURED)
                        .set("baseline.memoryBandwidth", Signal.MEMORY_BANDWIDTH.in(phase), Basis.MEASURED)
                        .set("baseline.teacherRowsPerSecond", dataset.byTeacher() / phase.seconds(), Basis.DERIVED));
    }

    private void addTraining(Baseline baseline, StageScore score, TrainingSettings settings) {
        // The node that trained, and not the console's own container.
        Optional<PhaseProfile> steps = score.phase(PhaseNames.STEPS);
        steps.ifPresent(phase -> baseline.set("baseline.coresPerNode", Signal.CORES.in(phase), Basis.MEASURED)
                .set("baseline.nodeMemory", Signal.MEMORY_TOTAL.in(phase), Basis.MEASURED)
                .set("target.gpuIdleForData", Signal.DATA_WAIT.in(phase), Basis.MEASURED));
        // A weight and its two moments: in bf16 on a GPU, and otherwise in fp32.
        boolean inBf16 = settings.precision() != TrainingSettings.Precision.FP32
                && (settings.precision() == TrainingSettings.Precision.BF16
                        || steps.filter(phase -> Signal.GPU_BUSY.in(phase) > 0).isPresent());
        baseline.set("baseline.fullSavePerParameter", inBf16 ? 6 : 12, Basis.ASSUMED);
        score.phase(PhaseNames.SAVE).ifPresent(save -> {
            double bytes = Signal.SAVE_BYTES.in(save);
            if (score.resultAs(TrainingResult.class).kind() == ArtifactKind.ADAPTER) {
                baseline.set("baseline.adapterSave", bytes, Basis.MEASURED);
            } else {
                baseline.set("baseline.fullSave", bytes, Basis.MEASURED);
            }
            // The receipt is of all the writers together, and the planner adds writers by its own rule.
            double writers = 1
                    + (settings.nodes() - 1)
                            * requireNonNull(Inputs.at("baseline.writerGain")
                                            .orElseThrow()
                                            .standard())
                                    .value();
            baseline.set("baseline.oneWriter", bytes / Signal.SAVE_SECONDS.in(save) / writers, Basis.DERIVED)
                    .set("target.checkpointEvery", Signal.SAVE_INTERVAL.in(save), Basis.DERIVED);
        });
    }

    private static void addStudent(Baseline baseline, StageScore score) {
        score.phase(PhaseNames.decoding(ModelRole.STUDENT.label()))
                .ifPresent(
                        phase -> baseline.set("baseline.prefixReuse", Signal.PREFIX_REUSE.in(phase), Basis.MEASURED));
        score.phase(PhaseNames.load(ModelRole.STUDENT.label())).ifPresent(load -> {
            double served = Signal.WEIGHTS.in(load);
            double parameters = Signal.PARAMETERS.in(load);
            // What was served may be quantised, and a plan is for weights in bf16.
            baseline.set(
                            "baseline.baseParameters",
                            parameters > 0 ? parameters : served / BF16_BYTES,
                            parameters > 0 ? Basis.MEASURED : Basis.DERIVED)
                    .set("baseline.baseWeights", parameters > 0 ? BF16_BYTES * parameters : served, Basis.DERIVED)
                    .set("baseline.loaderRate", served / Signal.WEIGHTS_LOAD_TIME.in(load), Basis.DERIVED);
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
}
