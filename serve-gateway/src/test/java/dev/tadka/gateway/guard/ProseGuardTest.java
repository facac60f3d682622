package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.guard.ProseGuard.Style;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProseGuardTest {
    private final List<String> shown = new ArrayList<>();

    @Test
    void aSentenceThatRecommendsAForbiddenFoodIsWrittenAgain() {
        var writer =
                new ScriptedPen("Use oil instead of ghee. Or use coconut cream. Never read.", " Blend in cashews.");

        Prose prose = answer(Style.ADVICE, writer);

        assertThat(prose.text()).isEqualTo("Use oil instead of ghee. Blend in cashews.");
        assertThat(prose.ending()).isEqualTo(Ending.WHOLE);
        assertThat(writer.continuedFrom).containsExactly("", "Use oil instead of ghee.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Cream-Free Soup\n", "## Ingredients\n", "Ingredients:\n", "- 1 cup spinach\n"})
    void adviceThatOpensAsARecipeIsWrittenAgain(String layout) {
        Prose prose = answer(Style.ADVICE, new ScriptedPen(layout + "Never read.", "Blend in cashews."));

        assertThat(shown).containsExactly("Blend in cashews.");
        assertThat(prose.ending()).isEqualTo(Ending.WHOLE);
    }

    @Test
    void adviceEndsAtARepeat() {
        Prose prose = answer(Style.ADVICE, new ScriptedPen("Soak them. Boil them. ".repeat(100)));

        assertThat(shown).containsExactly("Soak them.", " Boil them.");
        assertThat(prose.ending()).isEqualTo(Ending.WITHHELD);
    }

    @Test
    void adviceEndsAtItsLimitAndKeepsLineBreaks() {
        String five = "Soak them.\n\n1. Boil them. Drain well. Let cool. Then eat.";

        assertThat(answer(Style.ADVICE, new ScriptedPen(five + "\n")).ending()).isEqualTo(Ending.WHOLE);
        assertThat(answer(Style.ADVICE, new ScriptedPen(five + " Wash up.")))
                .extracting(Prose::text, Prose::ending)
                .containsExactly(five, Ending.LIMIT);
    }

    @Test
    void aChatMayRunOnAndRepeatItself() {
        String song = "Row, row, row.\n  Home we go.\n\n".repeat(6).strip();

        assertThat(answer(Style.CHAT, new ScriptedPen(song)).ending()).isEqualTo(Ending.WHOLE);
        assertThat(String.join("", shown)).isEqualTo(song);
    }

    @Test
    void anAnswerWhoseRestIsWithheldIsNotWhole() {
        assertThat(answer(Style.CHAT, new ScriptedPen("Try this:\nUse ghee.", "")))
                .extracting(Prose::text, Prose::ending)
                .containsExactly("Try this:", Ending.WITHHELD);
    }

    @Test
    void aTokenLimitLeavesWholeWordsThatPassed() {
        assertThat(answer(Style.CHAT, new ScriptedPen("Soak them. Then add coco").runningOutOfTokens()))
                .extracting(Prose::text, Prose::ending)
                .containsExactly("Soak them. Then add", Ending.LIMIT);
        assertThat(answer(Style.CHAT, new ScriptedPen("Soak them. Add ghee and").runningOutOfTokens())
                        .text())
                .isEqualTo("Soak them.");
        assertThat(answer(Style.CHAT, new ScriptedPen("Soak them.\n").runningOutOfTokens())
                        .ending())
                .isEqualTo(Ending.LIMIT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Add alm\nonds.",
                "Add alm-\n\n- onds.",
                "Add alm. Onds it is.",
                "a\nl\nm\no\nn\nd",
                "Add soy\nsauce."
            })
    void aFoodThatIsSplitBetweenPiecesIsWithheld(String split) {
        Prose prose = guard("no almonds, no soy sauce", Style.CHAT)
                .answer(new ScriptedPen(split))
                .orElseThrow();

        assertThat(prose.text().replaceAll("\\W", ""))
                .doesNotContainIgnoringCase("almond")
                .doesNotContain("soysauce");
        assertThat(prose.ending()).isEqualTo(Ending.WITHHELD);
    }

    @Test
    void theLinesOfAnIngredientListAreRuledOnAsIngredients() {
        Prose prose = answer(Style.CHAT, new ScriptedPen("Ingredients:\n- 1 cup rice\n- 2 tbsp zorblax"));

        assertThat(prose.unverified()).containsExactly("2 tbsp zorblax");
    }

    @Test
    void thereIsNoAnswerWhenNoSentencePasses() {
        var writer = new ScriptedPen("Use ghee.", "Use butter.", "Use lard.", "Use cream.");

        assertThat(guard("vegan", Style.ADVICE).answer(writer)).isEmpty();
        assertThat(shown).isEmpty();
    }

    private Prose answer(Style style, AnswerWriter writer) {
        return guard("vegan, no coconut", style).answer(writer).orElseThrow();
    }

    private ProseGuard guard(String rules, Style style) {
        GuardRules book = RecipeGuardTest.RULES;
        var guarding = new Guarding(book.lexicon(), new RequestReader(book.lexicon()).read(rules));
        return new ProseGuard(guarding, style, shown::add, new RepairBudget(book.limits()));
    }
}
