package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Describes the registered models for a person who has to tell them apart. */
@Component
class ModelCatalogue {
    private final Models models;
    private final RouteChanges routes;
    private final PromotionGate gate;

    ModelCatalogue(Models models, RouteChanges routes, PromotionGate gate) {
        this.models = models;
        this.routes = routes;
        this.gate = gate;
    }

    /** Newest first. */
    List<RegisteredModel> all() {
        List<Route> inForce = routes.inForce();
        List<Artifact> reports = gate.readableReports();
        return models.rows().stream()
                .map(row -> describe(row, inForce, reports))
                .toList();
    }

    RegisteredModel require(ModelId id) {
        return all().stream()
                .filter(model -> model.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Problems.notFound("There is no such model."));
    }

    private RegisteredModel describe(Models.ModelRow row, List<Route> inForce, List<Artifact> reports) {
        ServedModel model = models.read(row);
        Optional<Artifact> report = reports.stream()
                .filter(each -> PromotionGate.judges(each, model))
                .findFirst();
        return new RegisteredModel(
                model.modelId(),
                model.baseModel(),
                row.adapterId == null ? null : new AdapterId(row.adapterId),
                row.weightsId == null ? null : new WeightsId(row.weightsId),
                model.promptVersion(),
                model.endpoints(),
                row.name,
                row.runId == null ? null : new RunId(row.runId),
                row.createdAt,
                report.map(each -> new ReportId(each.id())).orElse(null),
                report.flatMap(PromotionGate::verdictOf).orElse(null),
                inForce.stream()
                        .filter(route -> route.modelIds().contains(model.modelId()))
                        .map(Route::alias)
                        .toList());
    }
}
