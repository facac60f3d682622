package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.RunIndex;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.BestArm;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.IdNotResolved;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Problems;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Finds what a pipeline starts from, and what that was made of. */
@Component
class StartingPoints {

    private static final String START = "startFrom";

    private final ArtifactStore artifacts;
    private final TadkaClient services;
    private final Jobs jobs;
    private final RunIndex index;
    private final StageScores scores;

    StartingPoints(ArtifactStore artifacts, Jobs jobs, RunIndex index, StageScores scores, TadkaClient services) {
        this.services = services;
        this.artifacts = artifacts;
        this.jobs = jobs;
        this.index = index;
        this.scores = scores;
    }

    /** Gives {@code from} its whole id, so that a run which waits or resumes means the same one, and adds the student. */
    Pipeline settle(Pipeline written) throws InterruptedException {
        Pipeline pipeline = withWholeStarts(written);
        StartingPoint given = pipeline.from();
        if (given == null) {
            return pipeline;
        }
        String key = "from." + given.kind();
        Artifact start;
        try {
            start = ShortIds.resolve(given.id(), given.kind().toString(), artifacts.list(given.kind()), Artifact::id);
        } catch (IdNotResolved unknown) {
            throw Problems.badField(key, String.valueOf(unknown.getMessage()));
        }
        ModelChoice student = pipeline.models().student();
        if (given.firstStage() == Stage.EVALUATE) {
            if (parent(start, ArtifactKind.DATASET).isEmpty()) {
                throw Problems.badField(
                        key, "was not trained on a dataset of this install; name one in POST /evaluations instead");
            }
            student = studentOf(start, student);
        }
        return pipeline.startingFrom(StartingPoint.of(given.kind(), start.id()), student);
    }

    /** Each arm's {@code startFrom} may be the start of an id, {@code latest}, or {@code tuned} for what is in service. */
    private Pipeline withWholeStarts(Pipeline given) throws InterruptedException {
        Pipeline pipeline = given.training(given.train().deepCopy());
        for (Pipeline.Arm arm : pipeline.arms()) {
            if (arm.section() instanceof ObjectNode section
                    && section.path(START).isValueNode()
                    && !section.path(START).isNull()) {
                String name = section.path(START).asString();
                ArtifactKind kind =
                        section.path("method").asString("").equals("full") ? ArtifactKind.MODEL : ArtifactKind.ADAPTER;
                try {
                    section.put(
                            START,
                            name.equals(Alias.TUNED.label())
                                    ? inService(kind).orElse(null)
                                    : ShortIds.resolve(name, kind.toString(), artifacts.list(kind), Artifact::id)
                                            .id());
                } catch (IdNotResolved unknown) {
                    throw Problems.badField(arm.key() + "." + START, String.valueOf(unknown.getMessage()));
                }
            }
        }
        return pipeline;
    }

    /** Empty in the first week, when training starts from the base model. */
    private Optional<String> inService(ArtifactKind kind) throws InterruptedException {
        Optional<Route> tuned = services.gateway().inService().tuned();
        if (tuned.isEmpty()) {
            return Optional.empty();
        }
        RegisteredModel model = services.gateway().model(tuned.get().settledModelId());
        return Optional.<ArtifactId>ofNullable(kind == ArtifactKind.ADAPTER ? model.adapterId() : model.weightsId())
                .map(ArtifactId::value);
    }

    /** @param arm null for the best of them */
    RunArtifacts artifactsOf(UUID runId, Pipeline pipeline, @Nullable String arm) {
        Map<Stage, String> ids = new EnumMap<>(Stage.class);
        StartingPoint from = pipeline.from();
        Optional<Artifact> next = Optional.ofNullable(from).flatMap(start -> artifacts.find(start.kind(), start.id()));
        if (from != null && from.firstStage() == Stage.EVALUATE) {
            ids.put(Stage.TRAIN, from.id());
            next = next.flatMap(adapter -> parent(adapter, ArtifactKind.DATASET));
        }
        if (from != null && from.corpus() == null) {
            next.ifPresent(dataset -> ids.put(Stage.GENERATE, dataset.id()));
            next = next.flatMap(dataset -> parent(dataset, ArtifactKind.CORPUS));
        }
        next.ifPresent(corpus -> ids.put(Stage.INGEST, corpus.id()));
        List<StageScore> rows = scores.of(runId).stream()
                .filter(row -> arm == null || row.arm() == null || arm.equals(row.arm()))
                .toList();
        Stream.of(Stage.values())
                .forEach(stage -> BestArm.rowOf(stage, rows).ifPresent(row -> ids.put(stage, row.artifactId())));
        ArtifactKind tunedKind = BestArm.rowOf(Stage.TRAIN, rows)
                .map(row -> row.resultAs(TrainingResult.class).kind())
                .orElse(from == null ? ArtifactKind.ADAPTER : from.kind());
        return RunArtifacts.of(ids, tunedKind);
    }

    private Optional<Artifact> parent(Artifact child, ArtifactKind kind) {
        return child.manifest().parents().stream()
                .flatMap(id -> artifacts.find(kind, id).stream())
                .findFirst();
    }

    /** The adapter's own base model, served as the pipeline says, or else as in the run that trained it. */
    private @Nullable ModelChoice studentOf(Artifact adapter, @Nullable ModelChoice named) {
        TunedParameters trained = adapter.parameters(TunedParameters.class);
        String base = trained.baseModel();
        if (base == null) {
            return named;
        }
        ModelChoice student =
                named == null ? studentOfItsRun(adapter).orElseGet(() -> ModelChoice.at(base, List.of())) : named;
        if (!student.model().equals(base)) {
            throw Problems.badField("models.student.model", "must be " + base + ", on which the adapter was trained");
        }
        return student.endpoints().isEmpty() ? student.pinnedTo(trained.baseRevision()) : student;
    }

    private Optional<ModelChoice> studentOfItsRun(Artifact adapter) {
        return index.newestFirst().stream()
                .filter(run -> scores.of(run.id()).stream()
                        .anyMatch(score -> score.stage() == Stage.TRAIN
                                && score.artifactId().equals(adapter.id())))
                .findFirst()
                .map(run -> jobs.parameters(run.id(), Pipeline.class).student());
    }
}
