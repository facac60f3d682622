package dev.tadka.engines;

import static dev.tadka.engines.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.Sampling;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** What only a real model can show. */
abstract class EngineContract extends ServerContract {

    private static final double TOLERANCE = 0.001;

    RealEngine engine;

    abstract RealEngine start(String model, Path folder);

    @BeforeAll
    void startEngine() {
        engine = start(MODEL, Path.of(Reference.of("smol").folder()));
    }

    @AfterAll
    void stopEngine() {
        if (engine != null) {
            engine.close();
        }
    }

    @Override
    ModelServer connect() {
        return engine.connect();
    }

    @Override
    Path adapter() {
        return Reference.adapter("smol", "adapter");
    }

    @Test
    void servesWhatPeftComputes() {
        assertMatchesPytorch("smol", connect(), MODEL);
    }

    @Test
    void anAdapterWithItsRowsOutOfOrderFailsTheComparison() {
        Reference reference = Reference.of("smol");
        ModelServer server = connect();

        String name = server.loadAdapter("unreordered", Reference.adapter("smol", "unreordered"), MODEL);

        assertThat(reference.distance(reference.tuned(), server, name)).isGreaterThan(10 * TOLERANCE);
    }

    @Test
    void refusesAnAdapterThatChangesNothing() {
        assertFails(
                        Kind.ADAPTER_REFUSED,
                        () -> connect().loadAdapter("untrained", Reference.adapter("smol", "untrained"), MODEL))
                .contains("does not change");
    }

    @Test
    void refusesAnAdapterThatIsNotThere() {
        assertFails(Kind.ADAPTER_REFUSED, () -> connect().loadAdapter("gone", Path.of("/no/such/adapter"), MODEL))
                .contains("/no/such/adapter");
    }

    @Test
    void wantsItsKey() {
        assertFails(
                Kind.UNAUTHORIZED,
                () -> engine.connectFrom(Workbench.folder("stranger")).complete(story(1)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '1, 2, 3'              | ', 4'
            'one two three'        | ' four'
            '1, 2, 3, '            | '4'
            '- 1\\n- 2\\n- 3\\n'   | '- 4'
            '- 1\\n- 2\\n- 3\\n-'  | ' 4'
            """)
    void continuesAnAnswerWithOnlyTheNewText(String start, String expected) {
        ChatRequest count = ChatRequest.of(
                MODEL, List.of(ChatMessage.system("Count."), ChatMessage.user("Count to ten.")), Sampling.greedy(4));

        assertThat(connect()
                        .complete(count.continuing(start.translateEscapes()))
                        .text())
                .startsWith(expected);
    }

    @Test
    void keepsToAJsonSchema() {
        String schema = """
                {"type": "object", "properties": {"dish": {"enum": ["dal", "pilau"]}},
                 "required": ["dish"], "additionalProperties": false}""";

        Completion answer =
                connect().complete(story(40).withJsonSchema(JsonMapper.shared().readTree(schema)));

        assertThat(JsonMapper.shared().readTree(answer.text()).path("dish").asString())
                .isIn("dal", "pilau");
    }

    @Test
    void aSeedDecidesTheAnswer() {
        assertThat(sample(-1)).isEqualTo(sample(-1)).isNotEqualTo(sample(Long.MAX_VALUE));
    }

    @Test
    void eachRepetitionControlLeavesALoop() {
        Sampling plain = Sampling.greedy(20);

        assertThat(afterLoop(plain)).startsWith(" very".repeat(20));
        assertThat(afterLoop(plain.breakingLoops())).doesNotStartWith(" very".repeat(20));
        var penalised = new Sampling(plain.maxTokens(), plain.temperature(), plain.topP(), plain.seed(), 2, false);
        assertThat(afterLoop(penalised)).doesNotStartWith(" very".repeat(20));
    }

    void assertTinyModelMatchesPytorch(String family) {
        String folder = Reference.of(family).folder();
        try (RealEngine tiny = start(folder, Path.of(folder))) {
            assertMatchesPytorch(family, tiny.connect(), folder);
        }
    }

    private static void assertMatchesPytorch(String family, ModelServer server, String model) {
        Reference reference = Reference.of(family);
        String tuned = server.loadAdapter("0123abcd", Reference.adapter(family, "adapter"), model);

        assertThat(reference.distance(reference.tuned(), server, tuned)).isLessThan(TOLERANCE);
        assertThat(reference.distance(reference.base(), server, model)).isLessThan(TOLERANCE);
        assertThat(reference.distance(reference.base(), server, tuned)).isGreaterThan(10 * TOLERANCE);
        for (Reference.Prompt prompt : reference.prompts()) {
            assertThat(server.tokenize(tuned, prompt.messages())).isEqualTo(prompt.tokens());
        }
    }

    private String sample(long seed) {
        return connect()
                .complete(ChatRequest.of(MODEL, STORY, Sampling.of(6, 1.5).withSeed(seed)))
                .text();
    }

    private String afterLoop(Sampling sampling) {
        return connect()
                .complete(ChatRequest.of(MODEL, STORY, sampling).continuing("It was" + " very".repeat(16)))
                .text();
    }
}
