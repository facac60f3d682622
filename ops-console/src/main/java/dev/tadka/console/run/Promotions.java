package dev.tadka.console.run;

import dev.tadka.console.service.RecordedStudents;
import dev.tadka.console.stage.ServiceClients;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.ServiceOffer;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ModelRole;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Offers what a run has made to the gateway, which puts it in service in one step or not at all. */
@Component
class Promotions {

    /** The note of a run that holds the corpus in service when it read its recipes, or "" for none. */
    static final String CORPUS_SEEN = "corpus in service";

    /** What a run has made, and the corpus that was in service when it began. */
    record Candidate(
            RunId run, String name, CorpusId corpusId, String corpusSeen, ArtifactId tuned, ReportId reportId) {}

    private final TadkaClient services;
    private final Engines engines;

    Promotions(TadkaClient services, Engines engines) {
        this.services = services;
        this.engines = engines;
    }

    void offerWhereEmpty(CorpusId corpusId) throws InterruptedException {
        send(ServiceOffer.whereEmpty(corpusId));
    }

    /** An untuned student is better than none. */
    OfferOutcome offerWhereEmpty(RunningEngine student) throws InterruptedException {
        return send(
                ServiceOffer.whereEmpty(student.choice().model(), texts(student.endpoints()), own(student.choice())));
    }

    /** A run's own promotion, on the student that it has loaded. It never undoes a rollback. */
    OfferOutcome promote(Candidate candidate, RunningEngine student, @Nullable String override, boolean onlyWhereEmpty)
            throws InterruptedException {
        return send(offerOf(candidate, student.choice(), student.endpoints(), override, onlyWhereEmpty, true));
    }

    /** The operator's promotion. The student need not be up: the install starts what is on record. */
    OfferOutcome promoteByHand(Candidate candidate, ModelChoice student, @Nullable String override)
            throws InterruptedException {
        List<URI> outside = engines.outsideEndpoints(ModelRole.STUDENT, student);
        return send(offerOf(candidate, student, outside, override, false, false));
    }

    private ServiceOffer offerOf(
            Candidate candidate,
            ModelChoice student,
            List<URI> servingNow,
            @Nullable String override,
            boolean onlyWhereEmpty,
            boolean unlessRolledBack) {
        return new ServiceOffer(
                candidate.corpusId(),
                new CorpusId(candidate.corpusSeen()),
                student.servedName(),
                texts(servingNow),
                own(student),
                candidate.tuned() instanceof AdapterId adapter ? adapter : null,
                candidate.tuned() instanceof WeightsId weights ? weights : null,
                candidate.reportId(),
                override,
                onlyWhereEmpty,
                unlessRolledBack,
                candidate.name(),
                candidate.run());
    }

    /** Null when someone else runs the student's servers. */
    private @Nullable StudentServer own(ModelChoice student) {
        return engines.outsideEndpoints(ModelRole.STUDENT, student).isEmpty() ? RecordedStudents.of(student) : null;
    }

    private static List<String> texts(List<URI> endpoints) {
        return endpoints.stream().map(URI::toString).toList();
    }

    private OfferOutcome send(ServiceOffer offer) throws InterruptedException {
        try {
            return ServiceClients.insisting(services).gateway().offer(offer);
        } catch (CallRefused refusal) {
            throw new JobFailed(refusal.problem().detail());
        }
    }
}
