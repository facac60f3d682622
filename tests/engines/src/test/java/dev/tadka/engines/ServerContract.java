package dev.tadka.engines;

import static dev.tadka.engines.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.Sampling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** What callers may count on from any server. The scripted one must keep it too, or tests built on it prove nothing. */
abstract class ServerContract extends GuardContract {

    static final List<ChatMessage> STORY =
            List.of(ChatMessage.system("Write."), ChatMessage.user("Tell a very long story about a cook."));

    static ChatRequest story(int tokens) {
        return ChatRequest.of(MODEL, STORY, Sampling.greedy(tokens));
    }

    @Test
    void listsItsModelAndIsReadyForNoOther() {
        ModelServer server = connect();

        assertThat(server.models()).contains(MODEL);
        assertThat(server.isReady(MODEL)).isTrue();
        assertThat(server.isReady("nobody/nothing")).isFalse();
        assertFails(Kind.UNKNOWN_MODEL, () -> server.probe("nobody/nothing", Duration.ofMinutes(1)))
                .contains(MODEL);
    }

    @Test
    void refusesAnUnknownModel() {
        assertFails(
                Kind.UNKNOWN_MODEL,
                () -> connect().complete(ChatRequest.of("nobody/nothing", STORY, Sampling.greedy(1))));
    }

    @Test
    void refusesAPromptLongerThanItsContext() {
        ModelServer server = connect();
        List<ChatMessage> tooLong = List.of(ChatMessage.user(" salt".repeat(server.contextTokens(MODEL) + 1)));

        assertFails(Kind.PROMPT_TOO_LONG, () -> server.complete(ChatRequest.of(MODEL, tooLong, Sampling.greedy(1))));
    }

    @Test
    void streamsAnAnswerAndCountsItsTokens() {
        ModelServer server = connect();
        List<String> pieces = new ArrayList<>();
        try (ChatStream stream = server.stream(story(5).withLogProbabilities(1))) {
            for (var piece = stream.next(); piece.isPresent(); piece = stream.next()) {
                pieces.add(piece.get());
            }
            Completion answer = stream.completion();

            assertThat(String.join("", pieces)).isNotBlank().isEqualTo(answer.text());
            assertThat(answer.finish()).isEqualTo(Completion.Finish.LENGTH);
            assertThat(answer.usage())
                    .isEqualTo(
                            new Completion.Usage(server.tokenize(MODEL, STORY).size(), 5));
            assertThat(answer.logProbabilities())
                    .hasSize(5)
                    .allMatch(position -> position.chosen().logProbability() <= 0);
        }
    }

    @Test
    void countsTheTokensOfAnAnswerThatIsCutOffWhetherOrNotItsPromptIsCached() {
        ModelServer server = connect();
        var afterThree = new Completion.Usage(server.tokenize(MODEL, STORY).size(), 3);
        for (int time = 0; time < 2; time++) {
            try (ChatStream stream = server.stream(story(20))) {
                for (int piece = 0; piece < 3; piece++) {
                    assertThat(stream.next()).isPresent();
                }

                assertThat(stream.usage()).isEqualTo(afterThree);
            }
        }
    }

    @Test
    void endsBeforeAStopText() {
        ModelServer server = connect();
        String[] words = server.complete(story(6)).text().split(" ");

        ChatRequest story = story(6);
        Completion stopped = server.complete(new ChatRequest(
                story.model(),
                story.messages(),
                story.sampling(),
                List.of(" " + words[2]),
                null,
                0,
                story.deadlines()));

        assertThat(stopped.text()).isEqualTo(words[0] + " " + words[1]);
        assertThat(stopped.isWhole()).isTrue();
    }

    @Test
    void stopsWritingWhenTheStreamIsClosed() {
        ModelServer server = connect();
        server.probe(MODEL, Duration.ofMinutes(5));
        double before = server.metrics(MODEL).generatedTokens().orElseThrow();
        try (ChatStream stream = server.stream(story(400))) {
            assertThat(stream.next()).isPresent();
            await().atMost(Duration.ofMinutes(1)).until(() -> requestsRunning(server) == 1);
        }

        await().atMost(Duration.ofMinutes(1)).until(() -> requestsRunning(server) == 0);
        assertThat(server.metrics(MODEL).generatedTokens().orElseThrow() - before)
                .isLessThan(150);
    }

    @Test
    void twoServicesLoadOneAdapterAtOnce() throws Exception {
        Callable<String> load = () -> connect().loadAdapter("0123abcd", adapter(), MODEL);
        String name = ModelServer.adapterName("0123abcd", MODEL);

        try (var services = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<String> loaded : services.invokeAll(List.of(load, load))) {
                assertThat(loaded.get()).isEqualTo(name);
            }
        }

        assertThat(load.call()).isEqualTo(name);
        assertThat(connect().models()).containsOnlyOnce(name);
        assertThat(connect().contextTokens(name)).isEqualTo(connect().contextTokens(MODEL));
    }

    @Test
    void refusesAnAdapterForABaseThatItDoesNotServe() {
        assertFails(Kind.UNKNOWN_MODEL, () -> connect().loadAdapter("0123abcd", adapter(), "nobody/nothing"));
    }
}
