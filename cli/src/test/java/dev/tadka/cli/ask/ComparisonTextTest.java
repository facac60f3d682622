package dev.tadka.cli.ask;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gateway.ComparedAnswer;
import dev.tadka.contract.gateway.ModelComparison;
import dev.tadka.contract.gateway.UnguardedAnswer;
import dev.tadka.contract.ids.ModelId;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTextTest {
    @Test
    void countsAnswersAndNotFindings() {
        var ghee = new UnguardedAnswer.Breach("diet", "ghee", "1 tbsp ghee");
        var gobi = new UnguardedAnswer.Breach("title", "gobi", "Gobi Palak");

        String text = ComparisonText.of(List.of(round(1, 100, false, ghee, ghee), round(2, 700, true, gobi)));

        assertThat(text.replaceAll(" +", " "))
                .contains(
                        "tuned 1 of 2 1 of 2 0 of 2 400 1 of 2",
                        "tuned, seed 1: has ghee\n",
                        "tuned, seed 2: gobi only in the title");
    }

    private static ModelComparison round(int seed, int tokens, boolean cutOff, UnguardedAnswer.Breach... found) {
        var answer = new UnguardedAnswer("", tokens, cutOff, List.of(found));
        return new ModelComparison(seed, List.of(new ComparedAnswer("tuned", new ModelId("1"), null, answer, null, 1)));
    }
}
