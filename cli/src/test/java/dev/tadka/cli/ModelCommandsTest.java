package dev.tadka.cli;

import static dev.tadka.cli.ScriptedConsole.GATEWAY;
import static dev.tadka.cli.ScriptedConsole.NOW;
import static dev.tadka.cli.ScriptedConsole.page;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.console.EvaluationPipeline;
import dev.tadka.contract.console.PromotionGrounds;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ModelCommandsTest {

    private static final ModelId BASE = new ModelId("ba5e000000000000");
    private static final ModelId OLD = new ModelId("a01d000000000000");
    private static final ModelId NEW = new ModelId("a2e3000000000000");
    private static final ReportId EARLIER_REPORT = new ReportId("d".repeat(64));
    private static final Route SETTLED = new Route(4, Alias.TUNED, OLD, 100, null, null, null, false, null, NOW);
    private static final Route CANARY =
            new Route(5, Alias.TUNED, NEW, 10, OLD, EARLIER_REPORT, "A trial", false, 4L, NOW);

    @AutoClose
    private final ScriptedConsole console = new ScriptedConsole();

    ModelCommandsTest() throws IOException {}

    @Test
    void theListTellsModelsApartAndSaysWhoServesWhat() {
        gatewayHas(GateVerdict.TOO_FEW_SAMPLES, CANARY);

        assertThat(console.run("models").out().replaceAll(" +", " "))
                .contains("a2e30000 tuned 10% new 3fa85f64 2026-03-04 10:30 too few samples adapter adaadaad small")
                .contains("a01d0000 tuned 90% old", "ba5e0000 - - - 2026-03-04 10:30 - none small")
                .contains("tuned sends 10% of requests to a2e30000 (new), and the rest to a01d0000 (old).")
                .contains("override: A trial", "./tadka promote a2e30000 gives it all requests");
        assertThat(console.run("models", "--json")
                        .json()
                        .at("/routes/0/percent")
                        .asInt())
                .isEqualTo(10);
    }

    @Test
    void aCanaryGoesOnItsPassedEvaluationUnlessTheRouteHasChanged() {
        gatewayHas(GateVerdict.PASS, SETTLED);

        assertThat(console.run("promote", "latest", "--share", "10").status()).isZero();
        assertThat(console.lastSent(Promotion.class)).isEqualTo(new Promotion(NEW, SampleRuns.REPORT, null, 10, 4L));
    }

    @Test
    void aRefusalSaysWhyAndHowToOverride() {
        gatewayHas(GateVerdict.FAIL, SETTLED);

        var refused = console.run("promote", "a2");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("the gate of evaluation eeeeeeee says fail", "--override");
        assertThat(console.run("promote", "a").err()).contains("More than one model", NEW.value(), OLD.value());
        assertThat(console.run("promote", "a01d", "--share", "5", "--override", "Why not")
                        .err())
                .contains("a canary needs another model");
        assertThat(console.run("promote", "a2", "--share", "0").err()).contains("from 1 to 100");
        assertThat(console.changes()).isEmpty();

        assertThat(console.run("promote", "a2", "--override", "The cook likes it")
                        .status())
                .isZero();
        assertThat(console.lastSent(Promotion.class).override()).isEqualTo("The cook likes it");
    }

    @Test
    void aCanaryIsWidenedOnItsOverrideUnlessItHasFailedAGateSince() {
        gatewayHas(GateVerdict.TOO_FEW_SAMPLES, CANARY);
        assertThat(console.run("promote", "tuned", "--share", "50").status()).isZero();
        assertThat(console.lastSent(Promotion.class))
                .isEqualTo(new Promotion(NEW, SampleRuns.REPORT, "A trial", 50, 5L));

        gatewayHas(GateVerdict.FAIL, CANARY);
        assertThat(console.run("promote", "tuned").err()).contains("says fail");
        assertThat(console.changes()).hasSize(1);
    }

    @Test
    void aRunIsPromotedThroughTheConsoleAndKeepsItsCanarysOverride() {
        gatewayHas(GateVerdict.TOO_FEW_SAMPLES, CANARY);
        SampleRuns.ended(console, JobState.SUCCEEDED, GateVerdict.TOO_FEW_SAMPLES);
        console.on("POST /api/v1/runs/" + SampleRuns.ID + "/promotion", new OfferOutcome(NEW, true, false, false));

        assertThat(console.run("promote", "--run", "latest").status()).isZero();
        assertThat(console.lastSent(PromotionGrounds.class)).isEqualTo(new PromotionGrounds("A trial"));
    }

    @Test
    void aRunsAdapterIsRegisteredOnTheStudentInServiceToBeACanary() {
        gatewayHas(GateVerdict.PASS, SETTLED);
        SampleRuns.ended(console, JobState.SUCCEEDED, GateVerdict.PASS);
        console.on("GET " + GATEWAY + "/models", page(List.of(old())));
        console.on("POST " + GATEWAY + "/models", fresh(GateVerdict.PASS));
        console.on("PUT " + GATEWAY + "/routes/tuned", SETTLED);
        String adapter = "GET " + GATEWAY + "/artifacts/adapter/" + SampleRuns.ADAPTER;

        console.on(adapter, SampleRuns.adapter("large"));
        assertThat(console.run("promote", "--run", "12", "--share", "10").err()).contains("Leave out --share");
        assertThat(console.changes()).isEmpty();

        console.on(adapter, SampleRuns.adapter("small"));
        assertThat(console.run("promote", "--run", "12", "--share", "10").status())
                .isZero();
        assertThat(StoredJson.MAPPER.readValue(console.changes().getFirst().body(), ModelRegistration.class))
                .isEqualTo(new ModelRegistration("small", old().endpoints(), SampleRuns.ADAPTER, null, "nightly"));
        assertThat(console.lastSent(Promotion.class)).isEqualTo(new Promotion(NEW, SampleRuns.REPORT, null, 10, 4L));
    }

    @Test
    void aRollbackSaysWhatItRestoresAndUndoesOnlyTheChangeThatItRead() {
        gatewayHas(GateVerdict.PASS, CANARY);
        String rollback = GATEWAY + "/routes/tuned/rollback";
        console.on("GET " + rollback, new RollbackPlan(5, SETTLED, old(), BASE, new CorpusId("c".repeat(64))));
        console.on("POST " + rollback, SETTLED);

        assertThat(console.run("rollback", "--dry-run").out()).startsWith("A rollback would restore");
        assertThat(console.changes()).isEmpty();

        assertThat(console.run("rollback").out()).isEqualTo("""
                Restored the route of 2026-03-04 10:30:
                tuned goes to a01d0000 (old).
                base goes to ba5e0000 (untuned small).
                The corpus cccccccc returns to service.
                """);
        assertThat(console.changes().getLast().line()).endsWith("?from=5");
    }

    @Test
    void aModelIsEvaluatedByItsAdapter() {
        gatewayHas(GateVerdict.PASS, CANARY);
        SampleRuns.ended(console, JobState.SUCCEEDED, GateVerdict.PASS);
        console.on("POST /api/v1/runs", SampleRuns.job(JobState.QUEUED));

        assertThat(console.run("evaluate", "ba5e").err()).contains("It is untuned");
        assertThat(console.run("evaluate", "tuned", "--json")
                        .json()
                        .at("/evaluation/gate")
                        .asString())
                .isEqualTo("pass");
        assertThat(console.lastSent(EvaluationPipeline.class).from().adapter()).isEqualTo(SampleRuns.ADAPTER.value());
    }

    private void gatewayHas(GateVerdict gateOfTheNewest, Route tuned) {
        RegisteredModel base =
                new RegisteredModel(BASE, "small", null, null, 1, List.of(), null, null, NOW, null, null, List.of());
        console.on("GET " + GATEWAY + "/models", page(List.of(fresh(gateOfTheNewest), old(), base)));
        console.on("GET " + GATEWAY + "/routes", page(List.of(tuned)));
        console.on("PUT " + GATEWAY + "/routes/tuned", CANARY);
    }

    private static RegisteredModel fresh(GateVerdict gate) {
        return tuned(NEW, SampleRuns.ADAPTER, "new", SampleRuns.REPORT, gate);
    }

    private static RegisteredModel old() {
        return tuned(OLD, new AdapterId("0".repeat(64)), "old", EARLIER_REPORT, GateVerdict.PASS);
    }

    private static RegisteredModel tuned(
            ModelId id, AdapterId adapter, String name, ReportId report, GateVerdict gate) {
        List<String> servers = List.of("http://127.0.0.1:1");
        return new RegisteredModel(
                id, "small", adapter, null, 1, servers, name, SampleRuns.ID, NOW, report, gate, List.of(Alias.TUNED));
    }
}
