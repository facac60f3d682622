package dev.tadka.cli.models;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.PromotionGrounds;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TunedParameters;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the grounds for a promotion and asks for it. The gateway judges them again; this words its rule for people. */
final class ModelPromoter {

    private final TadkaClient tadka;
    private final Alias alias;
    private final int share;
    private final @Nullable String givenOverride;

    ModelPromoter(TadkaClient tadka, Alias alias, int share, @Nullable String override) {
        this.tadka = tadka;
        this.alias = alias;
        this.share = share;
        this.givenOverride = override;
    }

    Route promoteModel(String name) throws InterruptedException {
        KnownModels known = KnownModels.read(tadka);
        RegisteredModel model = known.named(name, alias);
        String override = override(known, Optional.of(model), model.evaluationId(), model.gate());
        return send(known, model.id(), model.evaluationId(), override);
    }

    Route promoteRun(Run run, Consumer<String> say) throws InterruptedException {
        EvaluationResult evaluation = tadka.console()
                .scorecard(run.id().toString())
                .of(Stage.EVALUATE)
                .map(score -> score.resultAs(EvaluationResult.class))
                .orElseThrow(() -> new CommandFailed("Run " + run.number() + " has not evaluated an adapter."));
        String tuned = run.madeBy(Stage.TRAIN)
                .orElseGet(() -> Objects.requireNonNull(run.from()).id());
        KnownModels known = KnownModels.read(tadka);
        Optional<RegisteredModel> model = known.models().stream()
                .filter(each ->
                        KnownModels.tunedArtifact(each).map(ArtifactId::value).equals(Optional.of(tuned)))
                .findFirst();
        String override = override(known, model, evaluation.id(), evaluation.gate());
        if (share < Route.ALL) {
            if (run.result() != null && run.result().weightsId() != null) {
                throw new CommandFailed(
                        "Not promoted: a full fine-tune needs the student to itself, so it cannot be a canary. Leave out --share.");
            }
            ModelId id = model.isPresent() ? model.get().id() : register(new AdapterId(tuned), run, known);
            return send(known, id, evaluation.id(), override);
        }
        OfferOutcome outcome = tadka.console().promote(run.id().toString(), new PromotionGrounds(override));
        if (outcome.correctionKept()) {
            say.accept("The corpus in service stays, since it was corrected after the run read its recipes.");
        }
        return tadka.gateway()
                .route(alias)
                .filter(_ -> outcome.promoted())
                .orElseThrow(() -> new CommandFailed("Not promoted. ./tadka models shows what serves."));
    }

    private Route send(KnownModels known, ModelId model, @Nullable ReportId evaluation, @Nullable String override)
            throws InterruptedException {
        Optional<Route> current = known.route(alias);
        if (share < Route.ALL
                && current.filter(route -> !route.settledModelId().equals(model))
                        .isEmpty()) {
            throw new CommandFailed("Not promoted: a canary needs another model on " + alias.label()
                    + " to take the other requests. Leave out --share to give this one all of them.");
        }
        long from = current.map(Route::id).orElse(0L);
        return tadka.gateway().promote(alias, new Promotion(model, evaluation, override, share, from));
    }

    /** Null where none is needed. A model that serves keeps its override, unless it has failed a gate since. */
    private @Nullable String override(
            KnownModels known,
            Optional<RegisteredModel> model,
            @Nullable ReportId evaluation,
            @Nullable GateVerdict gate) {
        if (givenOverride != null || alias == Alias.BASE || gate == GateVerdict.PASS) {
            return givenOverride;
        }
        return known.route(alias)
                .filter(route -> model.map(RegisteredModel::id).equals(Optional.of(route.modelId())))
                .filter(route -> gate != GateVerdict.FAIL || Objects.equals(route.evaluationId(), evaluation))
                .map(Route::override)
                .orElseThrow(() -> refusal(model, evaluation, gate));
    }

    private static CommandFailed refusal(
            Optional<RegisteredModel> model, @Nullable ReportId evaluation, @Nullable GateVerdict gate) {
        String why = gate == null || evaluation == null
                ? "the model has not been evaluated"
                : "the gate of evaluation " + ShortIds.of(evaluation) + " says " + ModelText.gate(gate);
        String evaluate = model.filter(each -> KnownModels.tunedArtifact(each).isPresent() && gate != GateVerdict.FAIL)
                .map(each -> "\n./tadka evaluate " + ShortIds.of(each.id()) + " evaluates it.")
                .orElse("");
        return new CommandFailed("Not promoted: " + why + "." + evaluate
                + "\nTo promote it all the same, add --override \"REASON\". The reason is kept on record.");
    }

    /** A run that promoted nothing has registered nothing. Its adapter goes on the servers that have its base model. */
    private ModelId register(AdapterId adapter, Run run, KnownModels known) throws InterruptedException {
        String baseModel = StoredJson.MAPPER
                .treeToValue(tadka.gateway().artifacts().get(adapter).manifest().parameters(), TunedParameters.class)
                .baseModel();
        RegisteredModel sibling = known.models().stream()
                .filter(each -> !each.aliases().isEmpty() && each.baseModel().equals(baseModel))
                .findFirst()
                .orElseThrow(() -> new CommandFailed("Not promoted: a canary shares a student that is in service, and"
                        + " none is the adapter's base model. Leave out --share to change the student too."));
        return tadka.gateway()
                .register(new ModelRegistration(sibling.baseModel(), sibling.endpoints(), adapter, null, run.name()))
                .id();
    }
}
