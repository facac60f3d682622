package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.ServiceOffer;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.CorpusInService;
import dev.tadka.gateway.routing.RouteChanges.Brought;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Every change to what is in service. Each is one transaction over the routes, the student and the corpus. */
@Component
class ServiceChanges {

    private final RouteChanges routes;
    private final Models models;
    private final ModelCatalogue catalogue;
    private final Registrar registrar;
    private final CorpusInService corpus;

    ServiceChanges(
            RouteChanges routes, Models models, ModelCatalogue catalogue, Registrar registrar, CorpusInService corpus) {
        this.routes = routes;
        this.models = models;
        this.catalogue = catalogue;
        this.registrar = registrar;
        this.corpus = corpus;
    }

    /** @param model the tuned model, or the untuned one where the offer has none */
    @Transactional
    OfferOutcome take(ServiceOffer offer, @Nullable Artifact recipes, @Nullable ServedModel model) {
        Optional<Route> tunedBefore = routes.lockAndRead(Alias.TUNED);
        ModelId tunedId = model == null || model.tunedArtifact().isEmpty() ? null : model.modelId();
        String corpusId = Objects.toString(offer.corpusId(), null);
        if (tunedId != null && Boolean.TRUE.equals(offer.unlessRolledBack()) && routes.wasRolledBack(tunedId)) {
            return new OfferOutcome(tunedId, false, true, false);
        }
        boolean wasTuned =
                tunedBefore.filter(route -> route.modelId().equals(tunedId)).isPresent();
        // A promotion that is only repeated leaves alone a corpus that the operator has chosen since.
        boolean repeats = wasTuned
                && Objects.equals(routes.brought(tunedBefore.orElseThrow()).corpusId(), corpusId);
        Optional<String> corpusBefore = corpus.id();
        boolean mayReplace = recipes != null && offer.mayDisplace();
        boolean sameRecipes = recipes != null && corpus.isVersionOf(recipes);
        boolean changedSince =
                !corpusBefore.equals(Optional.ofNullable(offer.corpusSeen()).map(CorpusId::value));
        boolean isNew = mayReplace && !sameRecipes && !repeats;
        boolean correctionKept = isNew && changedSince && corpus.isCorrected();
        // Ingest applies the corrections that stand, so a run that has just read these recipes knows of any withdrawn.
        boolean isFresher =
                mayReplace && sameRecipes && !changedSince && !corpusBefore.equals(Optional.ofNullable(corpusId));
        boolean takesCorpus = corpusBefore.isEmpty() || isFresher || (isNew && !correctionKept);

        boolean takesRoutes = offer.mayDisplace() || routes.inForce().isEmpty();
        if (model != null && takesRoutes) {
            String replaced = takesCorpus ? corpusBefore.orElse(null) : null;
            route(offer, model, correctionKept ? null : corpusId, replaced);
        } else if (model != null && tunedId != null && models.find(tunedId).isEmpty()) {
            registrar.save(model, offer.student());
        }
        if (tunedId != null) {
            models.name(tunedId, offer.name(), offer.runId());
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
        requireOneStudent(route);
        if (alias == Alias.TUNED) {
            keepBaseOnTheStudent();
        }
        return route;
    }

    /** The install runs one student, so a canary on another could answer none of its share. */
    private void requireOneStudent(Route route) {
        List<String> students = Stream.of(route.modelId(), route.settledModelId())
                .filter(id -> models.student(id).isPresent())
                .flatMap(id -> models.find(id).stream())
                .map(ServedModel::baseModel)
                .distinct()
                .toList();
        if (students.size() > 1) {
            throw Problems.conflict(
                    "This install runs one student at a time, so a model on %s cannot share requests with one on %s. Promote it at 100%%; you can roll back."
                            .formatted(students.getFirst(), students.getLast()));
        }
    }

    /** A rollback undoes what the promotion brought with it, except what the operator has chosen or corrected since. */
    @Transactional
    RollbackPlan planRollback(Alias alias) {
        Route undone = routes.lockAndRead(alias)
                .filter(route -> route.previousId() != null)
                .orElseThrow(() -> Problems.conflict(alias.label() + " has no earlier route to return to."));
        Route earlier = routes.before(undone).orElseThrow();
        RegisteredModel model = catalogue.require(earlier.modelId());
        if (alias == Alias.BASE) {
            return new RollbackPlan(undone.id(), earlier, model, null, null);
        }
        Optional<Route> baseNow = routes.lockAndRead(Alias.BASE);
        Optional<Route> baseThen = baseBefore(undone).or(() -> baseNow);
        Optional<ModelId> baseModel = baseToFollow(Optional.of(earlier), baseThen)
                .map(ServedModel::modelId)
                .or(() -> baseThen.map(Route::modelId))
                .filter(id -> !id.equals(baseNow.orElseThrow().modelId()));
        Brought brought = routes.brought(undone);
        Optional<CorpusId> recipes = Optional.ofNullable(brought.replacedCorpusId())
                .filter(_ -> corpus.id().equals(Optional.ofNullable(brought.corpusId())))
                .filter(id -> corpus.damage(id).isEmpty())
                .map(CorpusId::new);
        return new RollbackPlan(undone.id(), earlier, model, baseModel.orElse(null), recipes.orElse(null));
    }

    /** @param from the change that the caller means to undo, so that asking twice goes back only once */
    @Transactional
    Route rollBack(Alias alias, @Nullable Long from) {
        Optional<Route> undone = routes.lockAndRead(alias);
        if (from != null && !undone.map(Route::id).equals(Optional.of(from))) {
            throw Problems.conflict(alias.label() + " has changed meanwhile, so nothing more was rolled back.");
        }
        RollbackPlan plan = planRollback(alias);
        Route route = routes.restore(plan.restores());
        if (alias == Alias.TUNED) {
            undone.flatMap(this::baseBefore).ifPresent(routes::restore);
            keepBaseOnTheStudent();
            Optional.ofNullable(plan.corpusId()).map(CorpusId::value).ifPresent(corpus::returnTo);
        }
        return route;
    }

    /** The route that {@code base} had before that promotion moved it, unless it has been moved again. */
    private Optional<Route> baseBefore(Route tuned) {
        return routes.lockAndRead(Alias.BASE)
                .filter(base ->
                        base.modelId().value().equals(routes.brought(tuned).baseModelId()))
                .flatMap(routes::before);
    }

    /** Records that the install itself starts these models' servers, all at once so that no wrong one is loaded. */
    @Transactional
    void assignStudents(Map<ModelId, StudentServer> students) {
        // The routes are locked before any model, as in an offer, or the two could wait for each other.
        routes.lockAndRead(Alias.TUNED);
        students.forEach((id, student) -> models.save(
                models.find(id).orElseThrow(() -> Problems.badField("body", "names a model that is not registered")),
                student));
        keepBaseOnTheStudent();
    }

    private void route(
            ServiceOffer offer, ServedModel model, @Nullable String corpusId, @Nullable String replacedCorpusId) {
        StudentServer student = offer.student();
        ServedModel base = Registrar.untuned(model, student);
        boolean movesBase = routes.lockAndRead(Alias.BASE)
                .filter(route -> route.modelId().equals(base.modelId()))
                .isEmpty();
        registrar.save(base, student == null ? null : student.untuned());
        if (movesBase) {
            routes.promote(Alias.BASE, Promotion.of(base.modelId()));
        }
        if (model.tunedArtifact().isPresent()) {
            registrar.save(model, offer.student());
            routes.noteBrought(
                    routes.promote(Alias.TUNED, offer.promotionOf(model.modelId())),
                    new Brought(corpusId, replacedCorpusId, movesBase ? base.id() : null));
        }
    }

    private void keepBaseOnTheStudent() {
        Optional<Route> tuned = routes.lockAndRead(Alias.TUNED);
        baseToFollow(tuned, routes.lockAndRead(Alias.BASE)).ifPresent(base -> {
            models.save(
                    base,
                    models.student(tuned.orElseThrow().settledModelId())
                            .orElseThrow()
                            .untuned());
            routes.promote(Alias.BASE, Promotion.of(base.modelId()));
        });
    }

    /** The install runs one student, that of {@code tuned}. A {@code base} on another of its students could not answer. */
    private Optional<ServedModel> baseToFollow(Optional<Route> tuned, Optional<Route> base) {
        return onOwnStudent(base)
                .flatMap(untuned -> onOwnStudent(tuned)
                        .map(model -> Registrar.untuned(
                                model, models.student(model.modelId()).orElseThrow()))
                        .filter(its -> !its.baseModel().equals(untuned.baseModel())));
    }

    private Optional<ServedModel> onOwnStudent(Optional<Route> route) {
        return route.map(Route::settledModelId)
                .filter(id -> models.student(id).isPresent())
                .flatMap(models::find);
    }
}
