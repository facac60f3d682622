package dev.tadka.gateway.routing;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** Every change that was ever made to a route. */
@Repository
class RouteChanges {
    /**
     * What a promotion changed along with its route.
     *
     * @param corpusId the corpus that it came with
     * @param replacedCorpusId the corpus that this one displaced, if it did
     * @param baseModelId what it pointed {@code base} at, if that was a change
     */
    record Brought(
            @Nullable String corpusId,
            @Nullable String replacedCorpusId,
            @Nullable String baseModelId) {}

    interface RouteChangeRows extends JpaRepository<RouteChangeRow, Long> {
        List<RouteChangeRow> findByAliasOrderByIdDesc(String alias);

        @NativeQuery("select distinct on (alias) * from route_changes order by alias, id desc")
        List<RouteChangeRow> newestOfEachAlias();

        @Modifying
        @NativeQuery("lock table route_changes in exclusive mode")
        void lock();

        @NativeQuery("""
                insert into route_changes
                    (alias, model_id, percent, rest_model_id, evaluation_id, override, rollback, previous_id,
                     corpus_id, replaced_corpus_id, base_model_id)
                select alias, model_id, percent, rest_model_id, evaluation_id, override, true, previous_id,
                       corpus_id, replaced_corpus_id, base_model_id
                from route_changes where id = :id
                returning *
                """)
        RouteChangeRow restore(long id);
    }

    private final RouteChangeRows rows;

    RouteChanges(RouteChangeRows rows) {
        this.rows = rows;
    }

    List<Route> inForce() {
        return rows.newestOfEachAlias().stream().map(RouteChangeRow::route).toList();
    }

    /** Newest first. */
    List<Route> history(Alias alias) {
        return rows.findByAliasOrderByIdDesc(alias.label()).stream()
                .map(RouteChangeRow::route)
                .toList();
    }

    @Transactional
    Route promote(Alias alias, Promotion promotion) {
        Optional<Route> current = lockAndRead(alias);
        if (current.filter(promotion::isInForce).isPresent()) {
            return current.get();
        }
        Long from = promotion.from();
        if (from != null && !from.equals(current.map(Route::id).orElse(0L))) {
            throw Problems.conflict(alias.label() + " has changed meanwhile, so nothing was promoted.");
        }
        var row = new RouteChangeRow();
        row.alias = alias.label();
        row.modelId = promotion.modelId().value();
        row.percent = promotion.share();
        row.evaluationId = Objects.toString(promotion.evaluationId(), null);
        row.override = promotion.override();
        row.restModelId = promotion.share() == Route.ALL
                ? null
                : current.map(Route::settledModelId)
                        .filter(settled -> !settled.equals(promotion.modelId()))
                        .map(ModelId::value)
                        .orElseThrow(() -> Problems.badField(
                                "percent", "needs another model on " + alias.label() + " to take the other requests"));
        // Rolling back a canary, or the promotion that grew out of it, returns to the route from before the canary.
        row.previousId = current.map(route -> route.percent() < Route.ALL ? route.previousId() : (Long) route.id())
                .orElse(null);
        return rows.save(row).route();
    }

    /** What rolling that change back would restore. */
    Optional<Route> before(Route route) {
        return Optional.ofNullable(route.previousId()).flatMap(rows::findById).map(RouteChangeRow::route);
    }

    /** The caller holds the lock. */
    Route restore(Route earlier) {
        return rows.restore(earlier.id()).route();
    }

    Brought brought(Route route) {
        RouteChangeRow row = rows.findById(route.id()).orElseThrow();
        return new Brought(row.corpusId, row.replacedCorpusId, row.baseModelId);
    }

    /** A promotion that is repeated adds no route, and its rollback still returns to what the first one replaced. */
    void noteBrought(Route route, Brought brought) {
        RouteChangeRow row = rows.findById(route.id()).orElseThrow();
        row.corpusId = brought.corpusId();
        row.replacedCorpusId = row.replacedCorpusId == null ? brought.replacedCorpusId() : row.replacedCorpusId;
        row.baseModelId = row.baseModelId == null ? brought.baseModelId() : row.baseModelId;
        rows.saveAndFlush(row);
    }

    /** Whether the model lost {@code tuned} by a rollback, and has not had it since. */
    boolean wasRolledBack(ModelId modelId) {
        Route successor = null;
        for (Route route : history(Alias.TUNED)) {
            if (route.modelId().equals(modelId)) {
                return successor != null && successor.rollback();
            }
            successor = route;
        }
        return false;
    }

    /** Changes take turns, so that each one knows the route that it replaces. Readers are not held up. */
    Optional<Route> lockAndRead(Alias alias) {
        rows.lock();
        return inForce().stream().filter(route -> route.alias() == alias).findFirst();
    }
}
