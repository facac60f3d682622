package dev.tadka.gateway.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.Gateway;
import dev.tadka.gateway.shelf.DishStore;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The typed client against the running gateway. */
class GatewayCallsTest {
    private final Gateway gateway = Gateway.ready();
    private final GatewayCalls calls = gateway.api.client().gateway();

    @Test
    void aModelSaysWhatTellsItApartAndTheListFiltersByIt() throws InterruptedException {
        RegisteredModel passed = register("monday", "pass");
        RegisteredModel failed = register("tuesday", "fail");
        calls.promote(Alias.TUNED, new Promotion(passed.id(), passed.evaluationId(), null, null, null));
        gateway.register(Map.of("adapterId", passed.adapterId().value()));

        assertThat(calls.model(passed.id()))
                .extracting(
                        RegisteredModel::name,
                        RegisteredModel::gate,
                        RegisteredModel::aliases,
                        RegisteredModel::createdAt)
                .containsExactly("monday", GateVerdict.PASS, List.of(Alias.TUNED), passed.createdAt());
        assertThat(listed("/models?alias=tuned")).containsExactly(passed.id().value());
        assertThat(listed("/models?gate=fail"))
                .contains(failed.id().value())
                .doesNotContain(passed.id().value());
        assertThat(listed("/models?adapterId=" + failed.adapterId()))
                .containsExactly(failed.id().value());
        assertThat(listed("/models?baseModel=another")).isEmpty();
        assertThat(gateway.api.get("/api/v1/models?gate=maybe").problem(400)).contains("gate");
    }

    @Test
    void aCanaryIsWidenedOnceAndALateRepeatDoesNotUndoItsRollback() throws InterruptedException {
        Route settled = promote(register("old", "pass"), 100, 0);
        Route canary = promote(register("new", "pass"), 10, settled.id());
        assertThat(canary.restModelId()).isEqualTo(settled.modelId());

        var half = new Promotion(canary.modelId(), canary.evaluationId(), null, 50, canary.id());
        Route wider = calls.promote(Alias.TUNED, half);
        assertThat(calls.promote(Alias.TUNED, half)).isEqualTo(wider);
        assertThat(wider.percent()).isEqualTo(50);

        RollbackPlan plan = calls.rollbackPlan(Alias.TUNED);
        assertThat(plan.restores()).isEqualTo(settled);
        assertThat(plan.model().name()).isEqualTo("old");
        assertThat(calls.route(Alias.TUNED)).contains(wider);

        Route restored = calls.rollBack(Alias.TUNED, plan.from());
        assertThatThrownBy(() -> calls.promote(Alias.TUNED, half)).hasMessageContaining("changed meanwhile");
        assertThatThrownBy(() -> calls.rollBack(Alias.TUNED, plan.from())).hasMessageContaining("changed meanwhile");
        assertThatThrownBy(() -> calls.rollbackPlan(Alias.TUNED)).hasMessageContaining("no earlier route");
        assertThat(restored.modelId()).isEqualTo(settled.modelId());
        assertThat(calls.history(Alias.TUNED, 0, 10).items()).containsExactly(restored, wider, canary, settled);
    }

    @Test
    void aStreamHandsOverItsLinesAndItsDishOrItsRefusal() throws InterruptedException {
        List<String> lines = new ArrayList<>();

        Dish dish = calls.ask(RecipeRequest.of(Gateway.CURRY, "base", 1L).byTheModel(null), lines::add)
                .orElseThrow();

        assertThat(lines).contains(dish.title()).containsAll(dish.ingredients()).containsAll(dish.steps());
        assertThat(calls.answeringAliases()).contains("base");
        assertThatThrownBy(() -> calls.ask(RecipeRequest.of(" ", null, null), lines::add))
                .isInstanceOf(CallRefused.class)
                .hasMessageStartingWith("request");
    }

    @Test
    void theAuditAndTheFeedbackFilter() throws InterruptedException {
        ModelId model = register("asked", "pass").id();
        Dish dish = calls.ask(RecipeRequest.of(Gateway.CURRY, model.value(), 1L).byTheModel(null));
        gateway.askTheModel("a curry, \"modelId\":\"" + model + "\"");
        String kept = gateway.api
                .send(gateway.asCook("/api/v1/recipes")
                        .POST(HttpRequest.BodyPublishers.ofString("{\"request\": \"rajma\"}")))
                .expect(200)
                .path("id")
                .asString();
        gateway.service.bean(DishStore.class).setLiked(UUID.fromString(kept), false);

        assertThat(listed("/audit?outcome=model&modelId=" + model))
                .containsExactly(dish.id().toString());
        assertThat(listed("/audit?outcome=failed&modelId=" + model)).isEmpty();
        assertThat(listed("/feedback?liked=false")).containsExactly(kept);
        assertThat(listed("/feedback?liked=true")).isEmpty();
        assertThat(calls.feedback(0, 10).items().getFirst().marks().liked()).isFalse();
    }

    @Test
    void openAisShapesAreDescribed() {
        JsonNode document = gateway.api.get("/v3/api-docs").expect(200);
        JsonNode chat = document.path("paths").path("/v1/chat/completions").path("post");

        assertThat(chat.path("requestBody").findValuesAsString("$ref"))
                .containsExactly("#/components/schemas/ChatCompletionRequest");
        assertThat(chat.at("/responses/200").findValuesAsString("$ref"))
                .containsOnly("#/components/schemas/ChatCompletion");
        assertThat(document.at("/components/schemas/ChatCompletionRequest/properties")
                        .propertyNames())
                .contains("messages", "max_tokens", "response_format");
    }

    private RegisteredModel register(String name, String gate) throws InterruptedException {
        String adapter = gateway.newAdapter();
        gateway.report(adapter, gate);
        List<String> endpoints = List.of(gateway.model.uri().toString());
        return calls.register(new ModelRegistration(Gateway.BASE_MODEL, endpoints, new AdapterId(adapter), null, name));
    }

    private Route promote(RegisteredModel model, int percent, long from) throws InterruptedException {
        return calls.promote(Alias.TUNED, new Promotion(model.id(), model.evaluationId(), null, percent, from));
    }

    private List<String> listed(String route) {
        return gateway.api.get("/api/v1" + route).expect(200).findValuesAsString("id");
    }
}
