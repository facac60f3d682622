package dev.tadka.gateway.routing;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.Generated;
import org.jspecify.annotations.Nullable;

/** One stored change: a {@link Route}, and what its promotion brought along. */
@Entity(name = "route_changes")
@SuppressWarnings("NullAway.Init")
final class RouteChangeRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String alias;
    String modelId;
    int percent;
    boolean rollback;

    @Nullable
    String restModelId, evaluationId, override, corpusId, replacedCorpusId, baseModelId;

    @Nullable
    Long previousId;

    @Generated
    Instant changedAt;

    Route route() {
        return new Route(
                id, alias, modelId, percent, restModelId, evaluationId, override, rollback, previousId, changedAt);
    }
}
