package dev.tadka.gateway.routing;

import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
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

    private final JdbcClient jdbc;

    RouteChanges(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    List<Route> inForce() {
        return jdbc.sql("select distinct on (alias) * from route_changes order by alias, id desc")
                .query(Route.class)
                .list();
    }

    /** Newest first. */
    List<Route> history(Alias alias) {
        return jdbc.sql("select * from route_changes where alias = :alias order by id desc")
                .param("alias", alias.label())
                .query(Route.class)
                .list();
    }

    @Transactional
    Route promote(Alias alias, Promotion promotion) {
        Optional<Route> current = lockAndRead(alias);
        if (current.filter(promotion::isInForce).isPresent()) {
            return current.get();
        }
        String rest = promotion.share() == Route.ALL
                ? null
                : current.map(Route::settledModelId)
                        .filter(settled -> !settled.equals(promotion.modelId()))
                        .orElseThrow(() -> Problems.badField(
                                "percent", "needs another model on " + alias.label() + " to take the other requests"));
        // Rolling back a canary, or the promotion that grew out of it, returns to the route from before the canary.
        Long previous = current.map(route -> route.percent() < Route.ALL ? route.previousId() : (Long) route.id())
                .orElse(null);
        return jdbc.sql("""
                insert into route_changes
                    (alias, model_id, percent, rest_model_id, evaluation_id, override, rollback, previous_id)
                values (:alias, :model, :percent, :rest, :evaluation, :override, false, :previous)
                returning *
                """)
                .param("alias", alias.label())
                .param("model", promotion.modelId())
                .param("percent", promotion.share())
                .param("rest", rest)
                .param("evaluation", promotion.evaluationId())
                .param("override", promotion.override())
                .param("previous", previous)
                .query(Route.class)
                .single();
    }

    @Transactional
    Route rollBack(Alias alias) {
        long previous = lockAndRead(alias)
                .map(Route::previousId)
                .orElseThrow(() -> Problems.conflict(alias.label() + " has no earlier route to return to."));
        return jdbc.sql("""
                insert into route_changes
                    (alias, model_id, percent, rest_model_id, evaluation_id, override, rollback, previous_id,
                     corpus_id, replaced_corpus_id, base_model_id)
                select alias, model_id, percent, rest_model_id, evaluation_id, override, true, previous_id,
                       corpus_id, replaced_corpus_id, base_model_id
                from route_changes where id = :previous
                returning *
                """).param("previous", previous).query(Route.class).single();
    }

    Brought brought(Route route) {
        return jdbc.sql("select corpus_id, replaced_corpus_id, base_model_id from route_changes where id = :id")
                .param("id", route.id())
                .query(Brought.class)
                .single();
    }

    /** A promotion that is repeated adds no route, and its rollback still returns to what the first one replaced. */
    void noteBrought(Route route, Brought brought) {
        jdbc.sql("""
                update route_changes set corpus_id = :corpus,
                    replaced_corpus_id = coalesce(replaced_corpus_id, :replaced),
                    base_model_id = coalesce(base_model_id, :base)
                where id = :id
                """)
                .param("id", route.id())
                .param("corpus", brought.corpusId())
                .param("replaced", brought.replacedCorpusId())
                .param("base", brought.baseModelId())
                .update();
    }

    /** Whether the model lost {@code tuned} by a rollback, and has not had it since. */
    boolean wasRolledBack(String modelId) {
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
        jdbc.sql("lock table route_changes in exclusive mode").update();
        return inForce().stream()
                .filter(route -> route.alias().equals(alias.label()))
                .findFirst();
    }
}
