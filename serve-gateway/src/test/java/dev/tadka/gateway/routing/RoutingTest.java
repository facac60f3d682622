package dev.tadka.gateway.routing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ModelServer;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutingTest {
    private final Gateway gateway = Gateway.ready();
    private final String adapter = gateway.newAdapter();
    private final String tuned = gateway.register(Map.of("adapterId", adapter));

    @Test
    void promotionNeedsAPassingEvaluationOfThatModel() {
        assertThat(gateway.route("tuned", Map.of("modelId", tuned)).problem(409))
                .contains("override");
        assertThat(promoteOn(gateway.report(adapter, "fail")).problem(409)).contains("fail");
        assertThat(promoteOn(gateway.report(gateway.newAdapter(), "pass")).problem(400))
                .contains("another model");
        assertThat(gateway.route("tuned", Map.of("modelId", tuned, "override", " "))
                        .problem(400))
                .startsWith("override");
        assertThat(gateway.route("base", Map.of("modelId", tuned)).problem(400)).startsWith("modelId");

        promoteOn(gateway.report(adapter, "pass")).expect(200);

        assertThat(gateway.askTheModel("a curry").expect(200).path("model").asString())
                .isEqualTo("tuned");
        assertThat(lastAsked()).isEqualTo(ModelServer.adapterName(adapter, Gateway.BASE_MODEL));
    }

    @Test
    void anOverrideIsRecordedOnceHoweverOftenItIsSent() {
        override(tuned, 100);
        override(tuned, 100);

        assertThat(gateway.api.get("/api/v1/routes/tuned/history").expect(200).findValuesAsString("override"))
                .containsExactly("trying it");
    }

    @Test
    void aCanaryGetsItsShareAndOneRollbackUndoesItAndItsPromotion() {
        String next = gateway.register(Map.of("adapterId", gateway.newAdapter()));
        override(tuned, 100);
        override(next, 20);

        assertThat(shareOf(next)).isBetween(0.17, 0.23);

        override(next, 100);
        assertThat(shareOf(next)).isOne();

        gateway.api.post("/api/v1/routes/tuned/rollback", "").expect(200);
        assertThat(shareOf(tuned)).isOne();
        assertThat(gateway.api.post("/api/v1/routes/tuned/rollback", "").problem(409))
                .contains("no earlier route");
    }

    @Test
    void anAdapterIsLoadedAgainAfterItsServerRestarts() {
        override(tuned, 100);
        gateway.model.restart();

        assertThat(gateway.askTheModel("a curry").expect(200).path("origin").asString())
                .isEqualTo("model");
        assertThat(gateway.model.adapters()).containsOnlyKeys(lastAsked());
    }

    @Test
    void aModelThatCannotBeServedIsRefusedByField() {
        try (var inert = ScriptedModelServer.serving(Gateway.BASE_MODEL).withInertAdapters()) {
            Reply reply = gateway.tryRegister(Map.of(
                    "adapterId", adapter, "endpoints", List.of(inert.uri().toString())));
            assertThat(reply.problem(400)).startsWith("adapterId").contains("does not change");
        }
        assertThat(gateway.tryRegister(Map.of("baseModel", "another")).problem(400))
                .startsWith("baseModel");
        assertThat(gateway.tryRegister(Map.of("adapterId", "nothing")).problem(400))
                .startsWith("adapterId");
        assertThat(gateway.tryRegister(Map.of("endpoints", List.of("no address")))
                        .problem(400))
                .startsWith("endpoints");
        assertThat(gateway.tryRegister(Map.of("endpoints", List.of())).problem(400))
                .startsWith("endpoints");
    }

    @Test
    void anAdapterFromElsewhereIsImportedFromItsFolder(@TempDir Path folder) throws IOException {
        Map<String, String> body = Map.of("path", folder.toString());
        assertThat(gateway.api.post("/api/v1/adapters", body).problem(400)).contains("adapter_config.json");
        Files.writeString(folder.resolve("adapter_config.json"), """
                {"peft_type": "LORA", "base_model_name_or_path": "test/student"}""");
        Files.writeString(folder.resolve("adapter_model.safetensors"), "weights");

        String id = gateway.api
                .post("/api/v1/adapters", body)
                .expect(201)
                .path("id")
                .asString();
        gateway.register(Map.of("adapterId", id));

        String loadedFrom = gateway.model.adapters().get(ModelServer.adapterName(id, Gateway.BASE_MODEL));
        assertThat(Path.of(loadedFrom, "adapter_model.safetensors")).hasContent("weights");
    }

    @Test
    void anImportNamesOneSource() {
        assertThat(gateway.api.post("/api/v1/adapters", "{}").problem(400)).startsWith("path");
        assertThat(gateway.api
                        .post("/api/v1/adapters", Map.of("repository", "../dal"))
                        .problem(400))
                .startsWith("repository");
    }

    @Test
    void aFullFineTuneIsPromotedAndRolledBackOnAServerOfItsOwn() {
        String weights = gateway.newFullModel();
        try (var own = ScriptedModelServer.serving("full").answer(Gateway.RECIPE)) {
            String full = gateway.register(Map.of(
                    "baseModel",
                    "full",
                    "weightsId",
                    weights,
                    "endpoints",
                    List.of(own.uri().toString())));
            override(tuned, 100);
            gateway.route("tuned", Map.of("modelId", full)).expect(409);

            gateway.route("tuned", Map.of("modelId", full, "evaluationId", gateway.report(weights, "pass")))
                    .expect(200);
            gateway.askTheModel("a curry").expect(200);
            gateway.api.post("/api/v1/routes/tuned/rollback", "").expect(200);
            gateway.askTheModel("a curry").expect(200);

            assertThat(own.requests()).hasSize(1);
            assertThat(gateway.model.requests()).hasSize(1);
        }
    }

    private Reply promoteOn(String evaluationId) {
        return gateway.route("tuned", Map.of("modelId", tuned, "evaluationId", evaluationId));
    }

    private void override(String modelId, int percent) {
        gateway.route("tuned", Map.of("modelId", modelId, "override", "trying it", "percent", percent))
                .expect(200);
    }

    private double shareOf(String modelId) {
        Router router = gateway.service.bean(Router.class);
        return LongStream.range(0, 2000)
                        .filter(seed ->
                                router.best(seed).orElseThrow().model().id().equals(modelId))
                        .count()
                / 2000.0;
    }

    private String lastAsked() {
        return gateway.model.requests().getLast().model();
    }
}
