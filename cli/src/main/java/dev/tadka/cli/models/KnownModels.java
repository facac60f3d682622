package dev.tadka.cli.models;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ShortIds;
import java.util.List;
import java.util.Optional;

/** The gateway's models, newest first, and the routes in force. It is what {@code models --json} prints. */
public record KnownModels(List<RegisteredModel> models, List<Route> routes) {

    public static KnownModels read(TadkaClient tadka) throws InterruptedException {
        return new KnownModels(tadka.gateway().models(), tadka.gateway().routes());
    }

    /**
     * By the start of its id, by an alias, or as {@code latest}. During a canary, {@code tuned} names the canary.
     *
     * @param use the newest tuned model is the latest for {@code tuned}, and the newest untuned one for {@code base}
     */
    public RegisteredModel named(String name, Alias use) {
        if (Alias.named(name).isPresent()) {
            return Alias.named(name)
                    .flatMap(this::route)
                    .map(route -> withId(route.modelId()))
                    .orElseThrow(() -> new CommandFailed(name + " has no model yet. ./tadka models lists them."));
        }
        if (name.equals(ShortIds.LATEST)) {
            boolean tuned = use == Alias.TUNED;
            return models.stream()
                    .filter(model -> tunedArtifact(model).isPresent() == tuned)
                    .findFirst()
                    .orElseThrow(() -> new CommandFailed("There is no " + (tuned ? "" : "un") + "tuned model yet."));
        }
        return ShortIds.resolve(name, "model", models, RegisteredModel::id);
    }

    RegisteredModel withId(ModelId id) {
        return ShortIds.resolve(id.value(), "model", models, RegisteredModel::id);
    }

    Optional<Route> route(Alias alias) {
        return routes.stream().filter(route -> route.alias() == alias).findFirst();
    }

    public static Optional<ArtifactId> tunedArtifact(RegisteredModel model) {
        return Optional.<ArtifactId>ofNullable(model.adapterId()).or(() -> Optional.ofNullable(model.weightsId()));
    }
}
