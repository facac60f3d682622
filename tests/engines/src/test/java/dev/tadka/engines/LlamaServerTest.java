package dev.tadka.engines;

import static dev.tadka.engines.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.Sampling;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class LlamaServerTest extends EngineContract {

    @Override
    RealEngine start(String model, Path folder) {
        return RealEngine.llamaServer(model, folder);
    }

    @Test
    void isRecognised() {
        assertThat(connect().engine()).isEqualTo(EngineKind.LLAMA_SERVER);
        assertThat(connect().contextTokens(MODEL)).isEqualTo(RealEngine.SLOT_TOKENS);
    }

    @Test
    void anAdapterCopiesSeveralTokensAPassAndTheSamplerStillDecidesEach() {
        ModelServer server = connect();
        String tuned = server.loadAdapter("0123abcd", adapter(), MODEL);
        String start = "Rinse the lentils twice, and simmer them";
        String rest = " with turmeric until they fall apart, then fry cumin and garlic in oil and pour it over them.";
        List<ChatMessage> reference =
                List.of(ChatMessage.system((start + rest + " ").repeat(3)), ChatMessage.user("Say it again."));
        Function<Sampling, String> copy = sampling -> server.complete(
                        ChatRequest.of(tuned, reference, sampling).continuing(start + rest + " " + start))
                .text();
        server.probe(tuned, Duration.ofMinutes(5));
        double before = server.metrics(tuned).passes().orElseThrow();

        assertThat(copy.apply(Sampling.greedy(30))).startsWith(rest);
        assertThat(server.metrics(tuned).passes().orElseThrow() - before).isLessThan(15);
        assertThat(copy.apply(Sampling.greedy(30).breakingLoops())).doesNotStartWith(rest);
    }

    @Test
    void servesQwen3AsPeftComputesIt() {
        assertTinyModelMatchesPytorch("qwen3");
    }

    @Test
    void servesGranite4AsPeftComputesIt() {
        assertTinyModelMatchesPytorch("granite");
    }

    @Test
    void servesSmolLm3AsPeftComputesIt() {
        assertTinyModelMatchesPytorch("smollm3");
    }

    @Test
    void servesLlama3WithARankStabilisedAdapterAsPeftComputesIt() {
        assertTinyModelMatchesPytorch("llama3");
    }

    @Test
    void keepsItsAdaptersOverARestart() {
        String name = connect().loadAdapter("0123abcd", adapter(), MODEL);

        engine.restart();

        assertThat(connect()
                        .complete(ChatRequest.of(name, STORY, Sampling.greedy(2)))
                        .text())
                .isNotEmpty();
    }

    @Test
    void loadingAnAdapterDoesNotDisturbAnAnswer() {
        try (ChatStream stream = connect().stream(story(400))) {
            assertThat(stream.next()).isPresent();

            connect().loadAdapter("another", adapter(), MODEL);

            assertThat(requestsRunning(connect())).isEqualTo(1);
        }
    }

    @Test
    void loadsAModelAgainWhenItsProcessDies() {
        connect().probe(MODEL, Duration.ofMinutes(1));

        ProcessHandle.of(engine.process().pid()).orElseThrow().children().forEach(ProcessHandle::destroyForcibly);

        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptionsMatching(e -> e instanceof InferenceFailed failure && failure.isTransient())
                .until(() -> !connect().complete(story(1)).text().isEmpty());
    }

    @Test
    void takesNoAdapterFromAnotherInstallation() {
        ModelServer stranger = engine.connectFrom(Workbench.folder("stranger"));

        assertFails(Kind.ADAPTER_REFUSED, () -> stranger.loadAdapter("0123abcd", adapter(), MODEL))
                .contains("did not start");
    }
}
