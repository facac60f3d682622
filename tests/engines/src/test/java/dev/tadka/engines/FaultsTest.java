package dev.tadka.engines;

import static dev.tadka.engines.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.OutsideKeys;
import dev.tadka.inference.Sampling;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {

    private static final Duration SHORT = Duration.ofMillis(300);
    private static final Duration LONG = Duration.ofMinutes(1);
    private static final ChatRequest DAL =
            ChatRequest.of("base", List.of(ChatMessage.user("Dal?")), Sampling.greedy(50));

    private final Path home = Path.of("target", "no-home");
    private final ScriptedModelServer scripted =
            ScriptedModelServer.serving("base").answer("Soak the lentils.");
    private final ModelServers servers =
            new ModelServers(home, home, "python3", OutsideKeys.from(Map.of("TADKA_BACKEND_KEY", "secret")::get));
    private final ModelServer server = servers.at(ModelRole.STUDENT, scripted.uri());

    @AfterEach
    void stop() {
        servers.close();
        scripted.close();
    }

    @ParameterizedTest
    @CsvSource({"400, BAD_REQUEST", "401, UNAUTHORIZED", "429, BUSY", "500, SERVER_ERROR", "503, BUSY", "504, TIMED_OUT"
    })
    void aRefusalHasItsKindAndTheServersWords(int status, Kind kind) {
        scripted.enqueue(ScriptedReply.status(status, "out of\nghee"));

        assertFails(kind, () -> server.complete(DAL)).contains(scripted.uri().toString(), "out of ghee");
    }

    @Test
    void anAnswerWithoutAFinishReasonIsNeverTakenForWhole() {
        ScriptedReply half = ScriptedReply.text("Soak the");
        scripted.enqueue(
                half.unfinished(), half.thenDisconnect(), half.thenError("engine died"), half.finishing("abort"));

        assertFails(Kind.BROKEN_ANSWER, () -> server.complete(DAL));
        assertFails(Kind.BROKEN_ANSWER, () -> server.complete(DAL));
        assertFails(Kind.SERVER_ERROR, () -> server.complete(DAL)).contains("engine died");
        assertFails(Kind.SERVER_ERROR, () -> server.complete(DAL));
        assertThat(server.complete(DAL).isWhole()).isTrue();
    }

    @Test
    void keepAlivesDoNotPutOffTheFirstTokensDeadline() {
        scripted.enqueue(ScriptedReply.hang());

        assertFails(Kind.TIMED_OUT, () -> server.complete(DAL.withDeadlines(new Deadlines(SHORT, LONG))))
                .contains("first");
        await().atMost(LONG).until(() -> scripted.inFlight() == 0);
    }

    @Test
    void anAnswerThatStallsTimesOutAndIsCancelled() {
        scripted.enqueue(ScriptedReply.text("Soak").thenHang());

        assertFails(Kind.TIMED_OUT, () -> server.complete(DAL.withDeadlines(new Deadlines(LONG, SHORT))))
                .contains("further");
        await().atMost(LONG).until(() -> scripted.cancelled() == 1);
    }

    @Test
    void closingFromAnotherThreadWakesTheReader() {
        scripted.enqueue(ScriptedReply.hang());
        ChatStream stream = server.stream(DAL);
        var reader =
                CompletableFuture.runAsync(() -> assertFails(Kind.CANCELLED, stream::next), Thread::startVirtualThread);
        await().atMost(LONG).until(() -> scripted.inFlight() == 1);

        stream.close();

        assertThat(reader).succeedsWithin(LONG);
        await().atMost(LONG).until(() -> scripted.cancelled() == 1);
    }

    @Test
    void aRequestClosedAtAnyMomentLeavesTheServerIdle() {
        scripted.answer(_ -> ScriptedReply.hang());
        server.requireModel("base");

        for (int micros = 0; micros < 6000; micros += 20) {
            CompletableFuture<Void> reader;
            try (ChatStream stream = server.stream(DAL)) {
                reader = CompletableFuture.runAsync(
                        () -> assertFails(Kind.CANCELLED, stream::next), Thread.ofPlatform()::start);
                LockSupport.parkNanos(micros * 1000L);
            }
            assertThat(reader).succeedsWithin(LONG);
        }

        await().atMost(LONG).until(() -> scripted.inFlight() == 0);
        assertThat(scripted.cancelled()).isEqualTo(scripted.requests().size());
    }

    @Test
    void anInterruptCancelsAndStaysSet() {
        scripted.enqueue(ScriptedReply.hang());
        Thread caller = Thread.currentThread();
        Thread.startVirtualThread(() -> {
            await().atMost(LONG).until(() -> scripted.inFlight() == 1);
            caller.interrupt();
        });

        assertFails(Kind.CANCELLED, () -> server.complete(DAL));

        assertThat(Thread.interrupted()).isTrue();
        await().atMost(LONG).until(() -> scripted.cancelled() == 1);
    }

    @Test
    void aServerThatComesBackIsGivenItsAdapterAgain() {
        String name = server.loadAdapter("abc", home, "base");
        scripted.close();
        assertFails(Kind.UNREACHABLE, () -> server.complete(DAL));
        assertThat(server.isReady("base")).isFalse();

        scripted.restart();

        assertThat(server.isReady(name)).isFalse();
        assertThat(server.loadAdapter("abc", home, "base")).isEqualTo(name);
        assertThat(server.isReady(name)).isTrue();
    }

    @Test
    void anAdapterThatChangesNothingIsRefusedEveryTime() {
        scripted.withInertAdapters();

        assertFails(Kind.ADAPTER_REFUSED, () -> server.loadAdapter("abc", home, "base"));
        assertFails(Kind.ADAPTER_REFUSED, () -> server.loadAdapter("abc", home, "base"));
    }

    @Test
    void sendsTheBackendKeyAndNeverRepeatsIt() {
        scripted.requireKey("secret");
        assertThat(server.complete(DAL).text()).isEqualTo("Soak the lentils.");

        scripted.requireKey("another");
        assertFails(Kind.UNAUTHORIZED, () -> server.complete(DAL))
                .contains("TADKA_BACKEND_KEY")
                .doesNotContain("secret");
    }

    @Test
    void leavesNoSamplingValueToTheServer() {
        server.complete(DAL);

        var body = scripted.requests().getFirst().body();
        assertThat(body.propertyNames())
                .contains(
                        "temperature",
                        "top_p",
                        "top_k",
                        "min_p",
                        "presence_penalty",
                        "frequency_penalty",
                        "repetition_penalty");
        assertThat(body.at("/chat_template_kwargs/enable_thinking").asBoolean()).isFalse();
    }

    @Test
    void breaksLoopsOnVllmWithoutPenalisingCommonTokens() {
        server.complete(
                ChatRequest.of(DAL.model(), DAL.messages(), Sampling.greedy(8).breakingLoops()));

        var body = scripted.requests().getFirst().body();
        assertThat(body.path("frequency_penalty").asDouble()).isZero();
        assertThat(body.at("/repetition_detection/min_count").asInt()).isEqualTo(4);
    }

    @Test
    void holdsManyAnswersOpenAtOnce() {
        CountDownLatch gate = new CountDownLatch(1);
        scripted.answer(_ -> ScriptedReply.text("Soak them.").after(gate));
        var answers = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> server.complete(DAL), Thread::startVirtualThread))
                .limit(100)
                .toList();
        await().atMost(LONG).until(() -> scripted.inFlight() == 100);

        gate.countDown();

        assertThat(answers).allMatch(answer -> answer.join().text().equals("Soak them."));
    }
}
