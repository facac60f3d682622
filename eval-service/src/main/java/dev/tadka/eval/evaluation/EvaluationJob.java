package dev.tadka.eval.evaluation;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.ModelInService;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.Side;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.eval.replay.ReplayPlan;
import dev.tadka.eval.replay.ReplayedModels;
import dev.tadka.eval.replay.Replayer;
import dev.tadka.eval.sets.EvaluationQuestion;
import dev.tadka.eval.sets.EvaluationSet;
import dev.tadka.eval.sets.EvaluationSets;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.PooledModel;
import dev.tadka.inference.Sampling;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.platform.web.Problems;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Replays base, the candidate and the model in service, and reports. In turn, so that none's times include another's load. */
@Component
class EvaluationJob implements JobHandler<EvaluationRequest> {
    static final String KIND = "evaluation";

    private final ArtifactStore store;
    private final EvaluationSets sets;
    private final ReplayedModels models;
    private final Replayer replayer;
    private final Reports reports;
    private final LexiconFolder lexicons;
    private final IndexCache indexes;

    EvaluationJob(
            ArtifactStore store,
            EvaluationSets sets,
            ReplayedModels models,
            Replayer replayer,
            Reports reports,
            LexiconFolder lexicons,
            Install install) {
        this.store = store;
        this.sets = sets;
        this.models = models;
        this.replayer = replayer;
        this.reports = reports;
        this.lexicons = lexicons;
        this.indexes = new IndexCache(install.folders().cache());
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<EvaluationRequest> parametersType() {
        return EvaluationRequest.class;
    }

    /**
     * An evaluation with its questions picked. {@code key} is that of its report.
     *
     * @param inService null where the candidate faces only base
     */
    private record Planned(
            ReplayPlan plan,
            @Nullable Facing inService,
            InputKey key,
            ReportSubject subject,
            Artifact tuned,
            Lexicon lexicon) {}

    private record Facing(ReplayPlan plan, PooledModel model) {}

    @Override
    public EvaluationResult run(EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
        Planned planned = plan(order);
        Optional<EvaluationResult> finished = finished(planned, order);
        if (finished.isPresent()) {
            return finished.get();
        }
        try {
            takeOverEarlierAnswers(planned, order, job);
            Reports.Audit audit = replay(planned, order, job);
            EvaluationResult outcome = reports.publish(
                    planned.key(),
                    planned.subject(),
                    List.of(planned.tuned().id(), order.datasetId().value()),
                    audit,
                    order.settings().grading(order.judge()),
                    planned.lexicon(),
                    job);
            replayer.forget(planned.plan());
            return outcome;
        } catch (InferenceFailed failure) {
            throw interrupted(failure, job);
        }
    }

    /** The evaluation that follows finds this side's answers kept, and does not ask its servers. */
    BaseAnswers askAhead(Side side, EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
        Planned planned = plan(order);
        Optional<EvaluationResult> finished = finished(planned, order);
        if (finished.isPresent()) {
            return new BaseAnswers(finished.get());
        }
        try {
            takeOverEarlierAnswers(planned, order, job);
            Facing asked = side == Side.BASE
                    ? new Facing(planned.plan(), models.of(ModelRole.STUDENT, order.student()))
                    : planned.inService();
            if (asked != null) {
                replayer.replay(asked.plan(), side, asked.model(), job);
            }
            return new BaseAnswers(null);
        } catch (InferenceFailed failure) {
            throw interrupted(failure, job);
        }
    }

    /** A candidate that has come into service since has its report against the model that it displaced. */
    private Optional<EvaluationResult> finished(Planned planned, EvaluationRequest order) {
        ModelInService inService = order.inService();
        Optional<String> displaced = Optional.ofNullable(
                        planned.inService() == null && inService != null ? inService.evaluationId() : null)
                .flatMap(store::find)
                .map(report -> report.parameters(ReportSubject.class).inServiceId());
        return reports.finished(planned.key())
                .or(() -> displaced.flatMap(id -> reports.finished(reports.key(
                        replayKey(
                                planned.subject().facing(id),
                                planned.plan().questions(),
                                planned.plan().messages()),
                        order.settings().grading(order.judge()),
                        planned.lexicon()))));
    }

    private void takeOverEarlierAnswers(Planned planned, EvaluationRequest order, JobContext job) throws IOException {
        if (order.earlierArm() == null) {
            return;
        }
        Artifact report = store.require(order.earlierArm());
        ReportSubject its = report.parameters(ReportSubject.class);
        ReportSubject ours = planned.subject();
        if (its.baseModel().equals(ours.baseModel())
                && Objects.equals(its.baseRevision(), ours.baseRevision())
                && its.sampling().equals(ours.sampling())) {
            List<Exchange> exchanges = Reports.audit(report).exchanges();
            replayer.takeOver(planned.plan(), Side.BASE, exchanges, job);
            if (planned.inService() != null && Objects.equals(its.inServiceId(), ours.inServiceId())) {
                replayer.takeOver(planned.inService().plan(), Side.IN_SERVICE, exchanges, job);
            }
        }
    }

    private static JobFailed interrupted(InferenceFailed failure, JobContext job) {
        job.checkCancelled();
        return new JobFailed(
                failure.getMessage() + " (The answers so far are kept; the same evaluation carries on from them.)",
                failure);
    }

    private Planned plan(EvaluationRequest order) throws IOException {
        EvaluationSettings settings = order.settings();
        Artifact tuned = tuned(order, store);
        Artifact dataset = store.require(order.datasetId());
        EvaluationSet set = sets.heldOut(settings.set(), dataset, tuned);
        Lexicon lexicon = lexicons.current().faultless();
        List<EvaluationQuestion> questions = set.pick(settings.requests(), new RequestReader(lexicon));
        var prompts = new Prompts(tuned, dataset, settings.unaided(), store, indexes, lexicon);
        List<List<ChatMessage>> messages = questions.stream().map(prompts::ask).toList();
        Sampling plain = Sampling.of(settings.maxTokens(), settings.temperature());
        Sampling sampling = settings.breakLoops() ? plain.breakingLoops() : plain;
        ModelInService served = order.inService();
        Artifact other = inService(order, store)
                .filter(artifact -> !artifact.id().equals(tuned.id()))
                .orElse(null);
        var subject = new ReportSubject(
                order.adapterId(),
                order.modelId(),
                order.datasetId(),
                set.id(),
                order.student().model(),
                order.student().revision(),
                prompts.version(),
                questions.size(),
                settings.seeds(),
                StoredJson.MAPPER.convertValue(sampling, ReportSubject.SamplingUsed.class),
                other == null ? null : other.id(),
                settings.unaided());
        var plan = new ReplayPlan(
                replayKey(subject, questions, messages),
                questions,
                messages,
                settings.seeds(),
                sampling,
                settings.concurrency(),
                other == null ? 2 : 3);
        Facing facing = null;
        if (served != null && other != null) {
            var itsPrompts = new Prompts(other, dataset, settings.unaided(), store, indexes, lexicon);
            facing = new Facing(
                    plan.asking(questions.stream().map(itsPrompts::ask).toList()),
                    served.adapterId() == null
                            ? models.of(ModelRole.STUDENT, served.server())
                            : models.withAdapter(served.server(), other));
        }
        return new Planned(
                plan,
                facing,
                reports.key(plan.key(), settings.grading(order.judge()), lexicon),
                subject,
                tuned,
                lexicon);
    }

    /** A larger lexicon can change which questions of a set are picked, and which recipe a prompt shows. */
    private static String replayKey(
            ReportSubject subject, List<EvaluationQuestion> questions, List<List<ChatMessage>> messages) {
        // The same questions may come from another dataset.
        ObjectNode asked = StoredJson.MAPPER.valueToTree(subject);
        return InputKey.of("replay", 1)
                .with("subject", asked.without(List.of("datasetId", "setId")))
                .with("questions", questions)
                .with("messages", messages)
                .hex();
    }

    private Reports.Audit replay(Planned planned, EvaluationRequest order, JobContext job) throws InterruptedException {
        ReplayPlan plan = planned.plan();
        ModelAt ownServers = order.candidate();
        PooledModel candidate = ownServers == null
                ? models.withAdapter(order.student(), planned.tuned())
                : models.of(ModelRole.STUDENT, ownServers);
        job.say("Loading the candidate");
        try (Phase _ = job.phase(PhaseNames.LOAD_CANDIDATE)) {
            candidate.requireReady();
        }
        Replayer.Replayed ofBase = replayer.replay(plan, Side.BASE, models.of(ModelRole.STUDENT, order.student()), job);
        Replayer.Replayed ofCandidate = replayer.replay(plan, Side.CANDIDATE, candidate, job);
        var exchanges = new ArrayList<>(ofBase.exchanges());
        exchanges.addAll(ofCandidate.exchanges());
        Facing inService = planned.inService();
        if (inService != null) {
            exchanges.addAll(replayer.replay(inService.plan(), Side.IN_SERVICE, inService.model(), job)
                    .exchanges());
        }
        return new Reports.Audit(exchanges, ofBase.cacheUse(), ofCandidate.cacheUse());
    }

    static Optional<Artifact> inService(EvaluationRequest order, ArtifactStore store) {
        return Optional.ofNullable(order.inService())
                .map(served -> oneOf(served.adapterId(), served.modelId(), "inService.", store));
    }

    /** The adapter or the model. */
    static Artifact tuned(EvaluationRequest order, ArtifactStore store) {
        return oneOf(order.adapterId(), order.modelId(), "", store);
    }

    private static Artifact oneOf(
            @Nullable AdapterId adapter, @Nullable WeightsId model, String within, ArtifactStore store) {
        if (adapter != null && model == null) {
            return store.require(adapter, within + "adapterId");
        }
        if (model != null && adapter == null) {
            return store.require(model, within + "modelId");
        }
        throw Problems.badField(within + "adapterId", "give either this or modelId");
    }
}
