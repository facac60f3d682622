package dev.tadka.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerPoolTest {
    private static final ChatRequest REQUEST =
            ChatRequest.of("", List.of(ChatMessage.user("Dal?")), Sampling.greedy(20));
    private static final Duration BRIEF = Duration.ofMillis(1);
    private static final Duration NEVER = Duration.ofHours(1);
    private static final Instant NOW = Instant.parse("2026-03-01T12:00:00Z");

    @TempDir
    private static Path home;

    @AutoClose
    private final ScriptedModelServer one =
            ScriptedModelServer.serving("student").answer("From one.");

    @AutoClose
    private final ScriptedModelServer other =
            ScriptedModelServer.serving("student").answer("From other.");

    @AutoClose
    private final ModelServers servers = new ModelServers(home, home, "python3");

    private final MeterRegistry meters = new SimpleMeterRegistry();

    @Test
    void serversTakeTurns() {
        PooledModel model = student(pool(NEVER), one, other);

        assertThat(List.of(streamed(model), streamed(model))).containsExactlyInAnyOrder("From one.", "From other.");
    }

    @Test
    void aFailingServerCostsNoRequestAndIsThenLeftAlone() throws InterruptedException {
        PooledModel model = student(pool(NEVER), one, other);
        one.answer(_ -> ScriptedReply.status(500, "engine died"));

        for (int i = 0; i < 30; i++) {
            assertThat(streamed(model)).isEqualTo("From other.");
        }
        assertThat(List.of(
                        model.complete(REQUEST).text(), model.complete(REQUEST).text()))
                .containsOnly("From other.");
        assertThat(one.requests()).hasSize(10);
        assertThat(model.pool().openCircuits()).isEqualTo(1);
        assertThat(circuitsIn("open")).containsExactly(one.uri().toString());
    }

    @Test
    void aStreamThatBreaksOffIsNotRetriedAndCountsAgainstItsServer() {
        ServerPool pool = pool(NEVER);
        PooledModel model = student(pool, one, other);
        one.answer(_ -> ScriptedReply.text("Half an").thenDisconnect());

        for (int i = 0; i < 10; i++) {
            assertThatThrownBy(() -> model.open(REQUEST, 0).completion())
                    .hasMessageContaining("dropped the connection");
        }

        assertThat(other.requests()).isEmpty();
        assertThat(List.of(streamed(model), streamed(model))).containsOnly("From other.");
    }

    @Test
    void aRefusedRequestIsNeitherRepeatedNorHeldAgainstTheServer() {
        PooledModel model = student(pool(BRIEF), one);
        one.answer(_ -> ScriptedReply.status(400, "no such field"));

        for (int i = 0; i < 6; i++) {
            assertThatThrownBy(() -> streamed(model)).hasMessageContaining("no such field");
            assertThatThrownBy(() -> model.complete(REQUEST)).hasMessageContaining("no such field");
        }

        assertThat(one.requests()).hasSize(12);
        assertThat(model.pool().openCircuits()).isZero();
    }

    @Test
    void aJobGoesRoundSixTimesAndThenNamesTheCause() throws InterruptedException {
        PooledModel model = student(pool(BRIEF), one);
        one.enqueue(
                ScriptedReply.status(503, "loading"),
                ScriptedReply.text("Half an").thenDisconnect());
        assertThat(model.complete(REQUEST).text()).isEqualTo("From one.");

        one.answer(_ -> ScriptedReply.status(500, "engine died"));
        assertThatThrownBy(() -> model.complete(REQUEST)).hasMessageContaining("engine died");

        assertThat(one.requests()).hasSize(3 + 6);
        assertThat(meters.get("resilience4j.retry.calls")
                        .tag("kind", "failed_with_retry")
                        .functionCounter()
                        .count())
                .isEqualTo(1);
    }

    @Test
    void aJobStillAsksItsOnlyServerWhileTheCircuitIsOpen() throws InterruptedException {
        PooledModel model = student(pool(NEVER), one);
        for (int i = 0; i < 10; i++) {
            one.enqueue(ScriptedReply.status(500, "engine died"));
            assertThatThrownBy(() -> streamed(model)).hasMessageContaining("engine died");
        }

        assertThatThrownBy(() -> streamed(model)).hasMessageContaining("has been failing");
        assertThat(model.complete(REQUEST).text()).isEqualTo("From one.");
    }

    @Test
    void aJobThatIsCancelledBetweenRoundsEnds() {
        PooledModel model = student(pool(NEVER), one);
        one.answer(_ -> ScriptedReply.status(500, "engine died"));
        model.pool()
                .retry()
                .getEventPublisher()
                .onRetry(_ -> Thread.currentThread().interrupt());

        assertThatThrownBy(() -> model.complete(REQUEST)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void anAdapterThatARestartLostIsLoadedAgain() throws Exception {
        Files.writeString(home.resolve("adapter_model.safetensors"), "weights");
        PooledModel tuned = pool(NEVER)
                .model(
                        "tuned",
                        ModelRole.STUDENT,
                        endpoints(one),
                        server -> server.loadAdapter("abc", home, "student"));
        tuned.loadEverywhere();

        one.restart();
        assertThat(one.adapters()).isEmpty();
        assertThat(streamed(tuned)).isEqualTo("From one.");
        one.restart();
        assertThat(tuned.complete(REQUEST).text()).isEqualTo("From one.");

        assertThat(one.requests().getLast().model()).isEqualTo(ModelServer.adapterName("abc", "student"));
    }

    @Test
    void aServerThatIsSetAsideIsProbedUntilItWritesAndItsMetersEndWithItsJob() throws InterruptedException {
        var failedProbes = new ArrayList<String>();
        try (ProbedServer server =
                pool(BRIEF).probed("a job", ModelRole.TEACHER, one.uri().toString())) {
            one.close();
            var cause = new InferenceFailed(Kind.UNREACHABLE, "down");
            assertThat(List.of(server.setAside(cause), server.setAside(cause))).containsExactly(true, false);
            assertThat(circuitsIn("forced_open")).containsExactly(one.uri() + " for a job");

            server.probeUntilItWrites("student", NEVER, (failure, askedAt) -> {
                failedProbes.add(failure.kind() + " " + askedAt);
                one.restart();
            });
            server.takeBack();

            assertThat(failedProbes).containsExactly("UNREACHABLE " + NOW);
            assertThat(circuitsIn("closed")).hasSize(1);
        }
        assertThat(meters.getMeters()).isEmpty();
    }

    private ServerPool pool(Duration pause) {
        var pool = new ServerPool(servers, pause, Clock.fixed(NOW, ZoneOffset.UTC));
        pool.bindTo(meters);
        return pool;
    }

    private List<String> circuitsIn(String state) {
        return meters.find("resilience4j.circuitbreaker.state").tag("state", state).gauges().stream()
                .filter(gauge -> gauge.value() == 1)
                .map(gauge -> gauge.getId().getTag("name"))
                .toList();
    }

    private static PooledModel student(ServerPool pool, ScriptedModelServer... at) {
        return pool.model("student", ModelRole.STUDENT, endpoints(at), _ -> "student");
    }

    private static List<String> endpoints(ScriptedModelServer... at) {
        return Stream.of(at).map(server -> server.uri().toString()).toList();
    }

    private static String streamed(PooledModel model) {
        try (ChatStream stream = model.open(REQUEST, model.pool().nextTurn())) {
            return stream.completion().text();
        }
    }
}
