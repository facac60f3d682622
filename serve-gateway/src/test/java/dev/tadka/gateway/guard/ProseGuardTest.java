package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProseGuardTest {
    private final RecordingDiner diner = new RecordingDiner();
    private final ProseGuard guard = new ProseGuard(
            RecipeGuardTest.RULES,
            RecipeGuardTest.CURRY.rulesOnly(),
            3,
            diner,
            new Effort(RecipeGuardTest.RULES.limits()));

    @Test
    void aSentenceThatRecommendsAForbiddenFoodIsWrittenAgain() {
        var pen = new ScriptedPen("Use oil instead of ghee. Or use coconut cream. Never read.", " Blend in cashews.");

        assertThat(guard.answer(pen).orElseThrow().text()).isEqualTo("Use oil instead of ghee. Blend in cashews.");
        assertThat(pen.continuedFrom).containsExactly("", "Use oil instead of ghee.");
    }

    @Test
    void itEndsAtARepeat() {
        guard.answer(new ScriptedPen("Soak them. Boil them. ".repeat(100)));

        assertThat(diner.shown("step")).containsExactly("Soak them.", "Boil them.");
    }

    @Test
    void itEndsAtTheLimitAndKeepsLineBreaks() {
        var pen = new ScriptedPen("Soak them.\n\n1. Boil them. Drain well. Then eat.");

        assertThat(guard.answer(pen).orElseThrow().text()).isEqualTo("Soak them.\n\n1. Boil them. Drain well.");
    }

    @Test
    void thereIsNoAnswerWhenNoSentencePasses() {
        assertThat(guard.answer(new ScriptedPen("Use ghee.", "Use butter.", "Use lard.", "Use cream.")))
                .isEmpty();
        assertThat(diner.events).isEmpty();
    }
}
