package dev.tadka.gateway.routing;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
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
                id,
                Alias.named(alias).orElseThrow(),
                new ModelId(modelId),
                percent,
                restModelId == null ? null : new ModelId(restModelId),
                evaluationId == null ? null : new ReportId(evaluationId),
                override,
                rollback,
                previousId,
                changedAt);
    }
}
