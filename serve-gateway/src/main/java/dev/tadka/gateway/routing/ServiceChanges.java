package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.CorpusInService;
import dev.tadka.gateway.routing.RouteChanges.Brought;
import dev.tadka.platform.web.Problems;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.JsonNode;

/** Every change to what is in service. Each is one transaction over the routes, the student and the corpus. */
@Component
class ServiceChanges {

    /**
     * What came of an offer.
     *
     * @param modelId the adapter's model, which the operator can ask even if it was not promoted
     * @param promoted whether {@code tuned} stands for it
     * @param rolledBack whether it was kept out because it had been rolled back
     * @param correctionKept whether the corpus in service stayed because it holds a newer correction
     */
    record OfferOutcome(@Nullable String modelId, boolean promoted, boolean rolledBack, boolean correctionKept) {}

    private final RouteChanges routes;
    private final Models models;
    private final Registrar registrar;
    private final CorpusInService corpus;

    ServiceChanges(RouteChanges routes, Models models, Registrar registrar, CorpusInService corpus) {
        this.routes = routes;
        this.models = models;
        this.registrar = registrar;
        this.corpus = corpus;
    }

    /** @param model the adapter's model, or the untuned one where the offer has no adapter */
    @Transactional
    OfferOutcome take(ServiceOffer offer, @Nullable Artifact recipes, @Nullable ServedModel model) {
        Optional<Route> tunedBefore = routes.lockAndRead(Alias.TUNED);
        String tunedId = model == null || model.adapterId() == null ? null : model.id();
        if (tunedId != null && Boolean.TRUE.equals(offer.unlessRolledBack()) && routes.wasRolledBack(tunedId)) {
            return new OfferOutcome(tunedId, false, true, false);
        }
        boolean wasTuned =
                tunedBefore.filter(route -> route.modelId().equals(tunedId)).isPresent();
        // A promotion that is only repeated leaves alone a corpus that the operator has chosen since.
        boolean repeats = wasTuned
                && Objects.equals(routes.brought(tunedBefore.orElseThrow()).corpusId(), offer.corpusId());
        Optional<String> corpusBefore = corpus.id();
        boolean mayReplace = recipes != null && offer.mayDisplace();
        boolean sameRecipes = recipes != null && corpus.isVersionOf(recipes);
        boolean changedSince = !corpusBefore.equals(Optional.ofNullable(offer.corpusSeen()));
        boolean isNew = mayReplace && !sameRecipes && !repeats;
        boolean correctionKept = isNew && changedSince && corpus.isCorrected();
        // Ingest applies the corrections that stand, so a run that has just read these recipes knows of any withdrawn.
        boolean isFresher = mayReplace
                && sameRecipes
                && !changedSince
                && !corpusBefore.equals(Optional.ofNullable(offer.corpusId()));
        boolean takesCorpus = corpusBefore.isEmpty() || isFresher || (isNew && !correctionKept);

        boolean takesRoutes = offer.mayDisplace() || routes.inForce().isEmpty();
        if (model != null && takesRoutes) {
            String replaced = takesCorpus ? corpusBefore.orElse(null) : null;
            route(offer, model, correctionKept ? null : offer.corpusId(), replaced);
        } else if (model != null && tunedId != null && models.find(tunedId).isEmpty()) {
            registrar.save(model, offer.studentJson());
        }
        if (recipes != null && isFresher) {
            corpus.choose(recipes);
        } else if (recipes != null && takesCorpus) {
            corpus.adopt(recipes);
        }
        return new OfferOutcome(tunedId, tunedId != null && (takesRoutes || wasTuned), false, correctionKept);
    }

    @Transactional
    Route promote(Alias alias, Promotion promotion) {
        Route route = routes.promote(alias, promotion);
        if (alias == Alias.TUNED) {
            keepBaseOnTheStudent();
        }
        return route;
    }

    /**
     * Undoes what the route's promotion brought with it, except what the operator has chosen or corrected since.
     *
     * @param from the change that the caller means to undo, so that asking twice goes back only once
     */
    @Transactional
    Route rollBack(Alias alias, @Nullable Long from) {
        Optional<Route> undone = routes.lockAndRead(alias);
        if (from != null && !undone.map(Route::id).equals(Optional.of(from))) {
            throw Problems.conflict(alias.label() + " has changed meanwhile, so nothing more was rolled back.");
        }
        Route route = routes.rollBack(alias);
        if (alias == Alias.TUNED) {
            Brought brought = routes.brought(undone.orElseThrow());
            routes.lockAndRead(Alias.BASE)
                    .filter(base -> base.modelId().equals(brought.baseModelId()) && base.previousId() != null)
                    .ifPresent(_ -> routes.rollBack(Alias.BASE));
            keepBaseOnTheStudent();
            Optional.ofNullable(brought.replacedCorpusId())
                    .filter(_ -> corpus.id().equals(Optional.ofNullable(brought.corpusId())))
                    .filter(earlier -> corpus.damage(earlier).isEmpty())
                    .ifPresent(corpus::returnTo);
        }
        return route;
    }

    /** Records that the install itself starts these models' servers, all at once so that no wrong one is loaded. */
    @Transactional
    void assignStudents(Map<String, Map<String, Object>> students) {
        students.forEach((id, student) -> models.save(
                models.find(id).orElseThrow(() -> Problems.badField("body", "names a model that is not registered")),
                StoredJson.MAPPER.<JsonNode>valueToTree(student)));
        keepBaseOnTheStudent();
    }

    private void route(
            ServiceOffer offer, ServedModel model, @Nullable String corpusId, @Nullable String replacedCorpusId) {
        ServedModel base = Registrar.untuned(model);
        boolean movesBase = routes.lockAndRead(Alias.BASE)
                .filter(route -> route.modelId().equals(base.id()))
                .isEmpty();
        registrar.save(base, offer.studentJson());
        if (movesBase) {
            routes.promote(Alias.BASE, new Promotion(base.id(), null, null, null));
        }
        if (model.adapterId() != null) {
            registrar.save(model, offer.studentJson());
            routes.noteBrought(
                    routes.promote(Alias.TUNED, offer.promotionOf(model)),
                    new Brought(corpusId, replacedCorpusId, movesBase ? base.id() : null));
        }
    }

    /** The install runs one student, that of {@code tuned}. A {@code base} on another of its students could not answer. */
    private void keepBaseOnTheStudent() {
        Optional<ServedModel> tuned = onOwnStudent(Alias.TUNED);
        Optional<ServedModel> base = onOwnStudent(Alias.BASE);
        if (tuned.isPresent()
                && base.isPresent()
                && !tuned.get().baseModel().equals(base.get().baseModel())) {
            ServedModel untuned = Registrar.untuned(tuned.get());
            models.save(untuned, models.student(tuned.get().id()).orElseThrow());
            routes.promote(Alias.BASE, new Promotion(untuned.id(), null, null, null));
        }
    }

    private Optional<ServedModel> onOwnStudent(Alias alias) {
        return routes.lockAndRead(alias)
                .map(Route::settledModelId)
                .filter(id -> models.student(id).isPresent())
                .flatMap(models::find);
    }
}
