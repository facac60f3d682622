package dev.tadka.gateway.routing;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.storage.Recent;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Finds the model for a request. */
@Component
public class Router {
    private record Table(
            Map<Alias, Route> routes,
            Map<String, ServedModel> models,
            Map<ModelId, Boolean> overridden,
            boolean baseIsDisplaced) {}

    private final Recent<Table> table;
    private final Optional<ServedModel> backendsBase;

    Router(RouteChanges changes, Models models, Install install) {
        // Routes are read first: a model is always stored before any route to it.
        this.table = new Recent<>(() -> {
            List<Route> inForce = changes.inForce();
            return new Table(
                    inForce.stream().collect(Collectors.toMap(Route::alias, route -> route)),
                    models.all().stream().collect(Collectors.toMap(ServedModel::id, model -> model)),
                    // The history is newest first, and a canary's other model is known only by its own promotion.
                    changes.history(Alias.TUNED).stream()
                            .collect(Collectors.toMap(
                                    Route::modelId, route -> route.override() != null, (newest, _) -> newest)),
                    models.displacesBase(inForce));
        });
        this.backendsBase = install.backendUrl().map(ServedModel::baseOf);
    }

    /** Empty while the alias has no route. */
    public Optional<RoutedModel> resolve(Alias alias, long seed) {
        Table now = table.get();
        if (alias == Alias.BASE && now.baseIsDisplaced()) {
            throw Problems.conflict(
                    "base is not loaded, since the full fine-tune that is in service has its memory. Ask tuned, or roll it back.");
        }
        return Optional.ofNullable(now.routes().get(alias))
                .map(route -> now.models().get(route.modelFor(seed).value()))
                .or(() -> alias == Alias.BASE ? backendsBase : Optional.empty())
                .map(model -> new RoutedModel(
                        alias.label(),
                        model,
                        model.tunedArtifact().isPresent() && now.overridden().getOrDefault(model.modelId(), false)));
    }

    /** {@code tuned} if it has a route, or else {@code base}. */
    public Optional<RoutedModel> best(long seed) {
        return resolve(Alias.TUNED, seed).or(() -> resolve(Alias.BASE, seed));
    }

    /** For the operator alone, who may also ask a model that is not promoted. */
    public Optional<RoutedModel> aliasOrId(String name, long seed) {
        return Alias.named(name)
                .flatMap(alias -> resolve(alias, seed))
                .or(() ->
                        Optional.ofNullable(table.get().models().get(name)).map(model -> new RoutedModel(name, model)));
    }

    public List<Alias> routed() {
        return Arrays.stream(Alias.values())
                .filter(alias -> !(alias == Alias.BASE && table.get().baseIsDisplaced()))
                .filter(alias -> resolve(alias, 0).isPresent())
                .toList();
    }

    void changed() {
        table.reread();
    }
}
