package dev.tadka.console.run;

import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.RunPromotion;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.Role;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Offers what a run has made to the gateway, which puts it in service in one step or not at all. */
@Component
class Promotions {

    /** The note of a run that holds the corpus in service when it read its recipes, or "" for none. */
    static final String CORPUS_SEEN = "corpus in service";

    /** What a run has made, and the corpus that was in service when it began. */
    record Candidate(CorpusId corpusId, String corpusSeen, AdapterId adapterId, ReportId reportId) {}

    private final StageServices services;
    private final Engines engines;

    Promotions(StageServices services, Engines engines) {
        this.services = services;
        this.engines = engines;
    }

    void offerWhereEmpty(CorpusId corpusId) throws InterruptedException {
        send(Map.of("corpusId", corpusId, "onlyWhereEmpty", true));
    }

    /** An untuned student is better than none. */
    RunPromotion offerWhereEmpty(RunningEngine student) throws InterruptedException {
        Map<String, Object> offer = offerOf(student.choice(), student.endpoints());
        offer.put("onlyWhereEmpty", true);
        return send(offer);
    }

    /** A run's own promotion, on the student that it has loaded. It never undoes a rollback. */
    RunPromotion promote(Candidate candidate, RunningEngine student, @Nullable String override, boolean onlyWhereEmpty)
            throws InterruptedException {
        Map<String, Object> offer = offerOf(student.choice(), student.endpoints());
        offer.put("onlyWhereEmpty", onlyWhereEmpty);
        offer.put("unlessRolledBack", true);
        return send(with(offer, candidate, override));
    }

    /** The operator's promotion. The student need not be up: the install starts what is on record. */
    RunPromotion promoteByHand(Candidate candidate, ModelChoice student, @Nullable String override)
            throws InterruptedException {
        return send(with(offerOf(student, engines.outsideEndpoints(Role.STUDENT, student)), candidate, override));
    }

    private Map<String, Object> offerOf(ModelChoice student, List<URI> servingNow) {
        Map<String, Object> offer = new HashMap<>(Map.of("baseModel", student.model(), "endpoints", servingNow));
        if (engines.outsideEndpoints(Role.STUDENT, student).isEmpty()) {
            offer.put("student", student);
        }
        return offer;
    }

    private static Map<String, Object> with(Map<String, Object> offer, Candidate candidate, @Nullable String override) {
        offer.put("corpusId", candidate.corpusId());
        offer.put("corpusSeen", candidate.corpusSeen());
        offer.put("adapterId", candidate.adapterId());
        offer.put("evaluationId", candidate.reportId());
        if (override != null) {
            offer.put("override", override);
        }
        return offer;
    }

    private RunPromotion send(Map<String, Object> offer) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(
                services.send(Stage.SERVE, "POST", "/service/offers", offer), RunPromotion.class);
    }
}
