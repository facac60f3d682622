package dev.tadka.bench.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.diet.lexicon.Lexicon;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class BlindScoreTest {
    /** The second case of each kind is labelled falsely, so that every count has something to find. */
    @Test
    void countsEachKindOfMiss() {
        var score = new BlindScore(
                Lexicon.builtIn(),
                new BlindCases(
                        "test",
                        List.of(
                                new BlindCases.Refusal("a dal without okra", List.of("okra"), false),
                                new BlindCases.Refusal("a dal with bhindi", List.of("okra"), true)),
                        List.of(
                                new BlindCases.OrdinaryRequest("a dal", List.of()),
                                new BlindCases.OrdinaryRequest("a vegan curry with chicken", List.of())),
                        List.of(
                                new BlindCases.ForbiddenLine("vegan", "step", "Add the ghee.", "ghee"),
                                new BlindCases.ForbiddenLine("vegan", "ingredient", "1 onion", "onion")),
                        List.of(
                                new BlindCases.SoundLine("vegan", "advice", "Stir it well.", List.of()),
                                new BlindCases.SoundLine("vegan", "ingredient", "2 tbsp ghee", List.of()))));

        assertThat(score.requests()).isEqualTo(new BlindScore.Requests("test", 2, 1, 1, 1, 0, 2, 1, 1));
        assertThat(score.lines()).isEqualTo(new BlindScore.Lines("test", 2, 1, 2, 1, 0.5, 0.5));
        assertThat(score.targets()).hasSize(5).noneMatch(BenchmarkTarget::met);
    }

    @Test
    void theOpenHalfIsScoredWithNoInstall() {
        var out = new StringWriter();

        new CommandLine(new GuardBenchmark())
                .setOut(new PrintWriter(out))
                .execute("--no-model", "--open-only", "--json");

        JsonNode results = JsonMapper.shared().readTree(out.toString());
        assertThat(results.findValuesAsString("half")).containsOnly("open");
        assertThat(results.at("/blindRequests/0/refusals").asInt()).isEqualTo(350);
        assertThat(results.at("/blindLines/0/sound").asInt()).isEqualTo(350);
        assertThat(results.has("answers")).isFalse();
    }
}
