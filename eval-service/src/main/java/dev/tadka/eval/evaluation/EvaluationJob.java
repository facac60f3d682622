package dev.tadka.eval.evaluation;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.Side;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.diet.request.RequestReader;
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
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Replays base, then the candidate, and reports. One after the other, so that neither's times include the other's load. */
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

    /** An evaluation with its questions picked. {@code key} is that of its report. */
    private record Planned(ReplayPlan plan, InputKey key, ReportSubject subject, Artifact tuned, Lexicon lexicon) {}

    @Override
    public EvaluationResult run(EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
        Planned planned = plan(order);
        Optional<EvaluationResult> finished = reports.finished(planned.key());
        if (finished.isPresent()) {
            return finished.get();
        }
        try {
            Reports.Audit audit = replay(planned.plan(), order, planned.tuned(), job);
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

    /** The evaluation that follows finds these answers kept, and does not ask the base model's servers. */
    BaseAnswers askBase(EvaluationRequest order, JobContext job) throws IOException, InterruptedException {
        Planned planned = plan(order);
        Optional<EvaluationResult> finished = reports.finished(planned.key());
        try {
            if (finished.isEmpty()) {
                replayer.replay(planned.plan(), Side.BASE, models.of(ModelRole.STUDENT, order.student()), job);
            }
            return new BaseAnswers(finished.orElse(null));
        } catch (InferenceFailed failure) {
            throw interrupted(failure, job);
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
        var prompts = new Prompts(tuned, dataset, store, indexes, lexicon);
        List<List<ChatMessage>> messages = questions.stream().map(prompts::ask).toList();
        Sampling plain = Sampling.of(settings.maxTokens(), settings.temperature());
        Sampling sampling = settings.breakLoops() ? plain.breakingLoops() : plain;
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
                StoredJson.MAPPER.convertValue(sampling, ReportSubject.SamplingUsed.class));
        // The questions are part of the key because a larger lexicon can change which of a set are picked,
        // and which recipe a grounded prompt shows.
        String replayKey = InputKey.of("replay", 1)
                .with("subject", subject)
                .with("questions", questions)
                .with("messages", messages)
                .hex();
        var plan = new ReplayPlan(replayKey, questions, messages, settings.seeds(), sampling, settings.concurrency());
        return new Planned(
                plan, reports.key(replayKey, settings.grading(order.judge()), lexicon), subject, tuned, lexicon);
    }

    private Reports.Audit replay(ReplayPlan plan, EvaluationRequest order, Artifact tuned, JobContext job)
            throws InterruptedException {
        ModelAt ownServers = order.candidate();
        PooledModel candidate = ownServers == null
                ? models.withAdapter(order.student(), tuned)
                : models.of(ModelRole.STUDENT, ownServers);
        job.say("Loading the candidate");
        try (Phase _ = job.phase(PhaseNames.LOAD_CANDIDATE)) {
            candidate.requireReady();
        }
        Replayer.Replayed ofBase = replayer.replay(plan, Side.BASE, models.of(ModelRole.STUDENT, order.student()), job);
        Replayer.Replayed ofCandidate = replayer.replay(plan, Side.CANDIDATE, candidate, job);
        return new Reports.Audit(
                Stream.concat(ofBase.exchanges().stream(), ofCandidate.exchanges().stream())
                        .toList(),
                ofBase.cacheUse(),
                ofCandidate.cacheUse());
    }

    /** The adapter or the model. */
    static Artifact tuned(EvaluationRequest order, ArtifactStore store) {
        if (order.adapterId() != null && order.modelId() == null) {
            return store.require(order.adapterId(), "adapterId");
        }
        if (order.modelId() != null && order.adapterId() == null) {
            return store.require(order.modelId(), "modelId");
        }
        throw Problems.badField("adapterId", "give either this or modelId");
    }
}
