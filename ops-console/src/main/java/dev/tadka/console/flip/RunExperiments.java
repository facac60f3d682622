package dev.tadka.console.flip;

import static java.util.Objects.requireNonNull;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.MachineSpeeds;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.engines.local.ModelSize;
import dev.tadka.engines.supervisor.EnginePrograms;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.experiments.Pieces;
import dev.tadka.experiments.SaveTrials;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.DurableFiles;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.FlipCurve;
import dev.tadka.telemetry.flip.FlipExperiment;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.FolderWork;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Does every experiment that a run's stages allow. One that cannot be done costs a note, and not the others. */
@Component
public class RunExperiments {

    private static final FlipExperiment.Effort EFFORT = new FlipExperiment.Effort(2, true);
    private static final long MOST_INGESTED_BYTES = 10_000_000;
    private static final long MOST_TENSOR_BYTES = 1_000_000_000;
    private static final long FEWEST_SAVED_BYTES = 200_000_000;
    private static final long MOST_SAVED_BYTES = 500_000_000;
    private static final long MOST_BYTES_OF_WRITERS = 8_000_000_000L;
    private static final String REQUEST = "Write a recipe for a quick dal.";

    private interface Experiment {
        void run() throws IOException, InterruptedException;
    }

    private interface InScratch {
        void run(Path folder) throws IOException, InterruptedException;
    }

    private final Install install;
    private final ArtifactStore artifacts;
    private final Engines engines;
    private final EnginePrograms programs;
    private final ModelServers servers;
    private final MachineSpeeds speeds;

    RunExperiments(
            Install install,
            ArtifactStore artifacts,
            Engines engines,
            EnginePrograms programs,
            ModelServers servers,
            MachineSpeeds speeds) {
        this.install = install;
        this.artifacts = artifacts;
        this.engines = engines;
        this.programs = programs;
        this.servers = servers;
        this.speeds = speeds;
    }

    /** The caller has borrowed the engines. */
    public FlipReport of(Pipeline pipeline, List<StageScore> rows, JobContext run) throws InterruptedException {
        return new OfOneRun(pipeline, run).report(rows);
    }

    private final class OfOneRun {

        private final Pipeline pipeline;
        private final JobContext run;
        private final StoragePython python = StoragePython.fromEnvironment();
        private final Pieces pieces = new Pieces(install.folders().home(), python);
        private final FlipReport found = new FlipReport(
                new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

        OfOneRun(Pipeline pipeline, JobContext run) {
            this.pipeline = pipeline;
            this.run = run;
        }

        FlipReport report(List<StageScore> rows) throws InterruptedException {
            Stream.of(ModelRole.values()).forEach(engines::free);
            for (StageScore row : rows) {
                run.progress(rows.indexOf(row), rows.size(), "stages");
                attempt("A piece of " + row.title(), () -> flip(row));
            }
            Optional<StageScore> largestSave = rows.stream()
                    .filter(row -> row.stage() == Stage.TRAIN)
                    .max(Comparator.comparingLong(RunExperiments::saveBytes));
            if (largestSave.isPresent()) {
                attempt("One writer against two", () -> writers(largestSave.get()));
            }
            for (var served : pipeline.servedModels().entrySet()) {
                ModelRole role = served.getKey();
                if (role != ModelRole.JUDGE
                        && rows.stream()
                                .anyMatch(row ->
                                        row.stage() == (role == ModelRole.TEACHER ? Stage.GENERATE : Stage.EVALUATE))) {
                    attempt("The " + role.label(), () -> engine(role, own(role)));
                }
            }
            return found;
        }

        private void engine(ModelRole role, ModelChoice choice) throws InterruptedException {
            var trials = new EngineTrials(engines, servers, python, role, choice, run);
            for (String loader : trials.loaders()) {
                attempt(
                        "The " + role.label() + "'s load with " + loader,
                        () -> found.loads().add(trials.coldAndWarm(loader)));
            }
            double memoryRate = choice.runsElsewhere() ? Double.NaN : speeds.memoryBytesPerSecond();
            attempt(
                    "The " + role.label() + "'s decoding",
                    () -> found.notes().add(trials.decode(memoryRate, found.decoding()::add)));
            engines.free(role);
        }

        private void flip(StageScore row) throws IOException, InterruptedException {
            switch (row.stage()) {
                case INGEST ->
                    inScratch(install.folders().workRoot(), folder -> {
                        Artifact corpus = artifacts.require(new CorpusId(row.artifactId()));
                        Path recipes = corpus.file(CorpusParts.of(
                                        CorpusParts.RECIPES, corpus.hashes().keySet())
                                .getFirst());
                        long count = copyStart(recipes, folder.resolve("recipes.jsonl"));
                        measure(
                                row,
                                String.format(Locale.ROOT, "the three passes over %,d of its recipes", count),
                                folder,
                                pieces.ingest("recipes.jsonl"));
                    });
                case TRAIN ->
                    inScratch(speeds.checkpointFolder(settingsOf(row)), folder -> {
                        long bytes = Math.clamp(saveBytes(row), FEWEST_SAVED_BYTES, MOST_SAVED_BYTES);
                        try (Pieces.Piece save =
                                pieces.save(bytes, settingsOf(row).checkpoints().writerThreads())) {
                            measure(row, "one save by one writer", folder, save);
                        }
                    });
                case GENERATE -> load(row, ModelRole.TEACHER, 8);
                case EVALUATE -> load(row, ModelRole.STUDENT, 16);
                case SERVE -> load(row, ModelRole.STUDENT, 1);
            }
        }

        private void load(StageScore row, ModelRole role, int tokens) throws IOException, InterruptedException {
            ModelChoice choice = own(role);
            Path weights = engines.preparations().weightsHere(role, choice);
            if (choice.engineOrDefault() == EngineKind.LLAMA_SERVER) {
                measure(
                        row,
                        "the " + role.label() + "'s load and " + (tokens == 1 ? "first token" : tokens + " tokens"),
                        weights.resolveSibling(""),
                        pieces.load(
                                programs.llamaServer(),
                                engines.preparations().folderHere(role, choice),
                                String.valueOf(weights.getFileName()),
                                choice.quantizationOrDefault(),
                                REQUEST,
                                tokens));
            } else if (ModelSize.of(weights, Optional.empty()).servedBytes() == 0) {
                throw new FlipFailed(
                        "The " + role.label() + "'s weights are only on its hosts. Run ./tadka flip --dir there.");
            } else {
                // A whole start of vLLM takes minutes, and the experiment needs twenty of them.
                try (Pieces.Piece tensors = pieces.tensors(MOST_TENSOR_BYTES)) {
                    measure(row, "reading the " + role.label() + "'s first tensors", weights, tensors);
                }
            }
        }

        private void writers(StageScore row) throws IOException, InterruptedException {
            TrainingSettings settings = settingsOf(row);
            if (settings.kubernetes() != null) {
                throw new FlipFailed("It runs on this machine or over SSH, and these ranks run in pods.");
            }
            List<String> hosts = settings.hosts().size() > 1 ? settings.hosts() : List.of();
            var trials = new SaveTrials(
                    python.program(),
                    programs.ssh(),
                    hosts,
                    hosts.isEmpty() ? null : settings.image(),
                    settings.python(),
                    null);
            long bytes = Math.clamp(saveBytes(row), MOST_SAVED_BYTES, MOST_BYTES_OF_WRITERS);
            for (int writers : List.of(1, 2)) {
                inScratch(speeds.checkpointFolder(settings), folder -> {
                    Map<String, Double> rates =
                            trials
                                    .run(
                                            folder,
                                            writers,
                                            bytes,
                                            settings.checkpoints().writerThreads(),
                                            1)
                                    .stream()
                                    .collect(Collectors.toMap(
                                            SaveTrials.Timing::operation, SaveTrials.Timing::bytesPerSecond));
                    found.writers()
                            .add(new FlipReport.WriterTrial(
                                    writers,
                                    !hosts.isEmpty(),
                                    Math.rint(requireNonNull(rates.get(SaveTrials.SYNCHRONOUS))),
                                    Math.rint(requireNonNull(rates.get(SaveTrials.RESTORE)))));
                });
            }
        }

        private void measure(StageScore row, String piece, Path folder, FolderWork work)
                throws IOException, InterruptedException {
            FlipCurve curve = found.stages().stream()
                    .filter(earlier ->
                            row.stage() != Stage.TRAIN && earlier.piece().equals(piece))
                    .map(FlipReport.StageFlip::curve)
                    .findFirst()
                    .orElse(null);
            if (curve == null) {
                curve = FlipExperiment.of(python, folder, work, EFFORT, said -> {
                    run.checkCancelled();
                    run.say("flip, " + row.title() + ": " + said);
                });
            }
            found.stages().add(new FlipReport.StageFlip(row.key(), piece, curve));
        }

        private ModelChoice own(ModelRole role) {
            ModelChoice choice = role == ModelRole.TEACHER
                    ? pipeline.servedModels().get(role)
                    : pipeline.models().student();
            if (choice == null || !engines.outsideEndpoints(role, choice).isEmpty()) {
                throw new FlipFailed("This run started no " + role.label() + " of its own.");
            }
            return choice;
        }

        private TrainingSettings settingsOf(StageScore row) {
            return pipeline.arms().stream()
                    .filter(arm -> Objects.equals(arm.name(), row.arm()))
                    .findFirst()
                    .orElseThrow()
                    .settings();
        }

        private void attempt(String title, Experiment experiment) throws InterruptedException {
            run.checkCancelled();
            run.say("flip: " + title);
            try {
                experiment.run();
            } catch (IOException | RuntimeException failure) {
                run.checkCancelled();
                found.notes()
                        .add(title + " was not measured. "
                                + String.valueOf(failure.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
                run.say("flip: " + title + " was not measured. " + failure.getMessage());
            }
        }

        private void inScratch(Path parent, InScratch experiment) throws IOException, InterruptedException {
            Path folder = parent.resolve(".tadka-flip-" + run.id());
            DurableFiles.deleteTree(folder);
            try {
                experiment.run(Files.createDirectories(folder));
            } finally {
                DurableFiles.deleteTree(folder);
            }
        }
    }

    private static long saveBytes(StageScore row) {
        return row.phase(PhaseNames.SAVE)
                .map(save -> (long) Signal.SAVE_BYTES.in(save))
                .orElse(0L);
    }

    private static long copyStart(Path lines, Path copy) throws IOException {
        long count = 0;
        long length = 0;
        try (BufferedReader in = Files.newBufferedReader(lines);
                BufferedWriter out = Files.newBufferedWriter(copy)) {
            for (String line = in.readLine(); line != null && length < MOST_INGESTED_BYTES; line = in.readLine()) {
                out.write(line + "\n");
                length += line.length();
                count++;
            }
        }
        return count;
    }
}
