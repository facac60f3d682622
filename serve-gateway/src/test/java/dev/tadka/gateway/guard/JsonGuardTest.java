package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.guard.JsonGuard.Json;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonGuardTest {
    private static final String SOUND = "{\"ingredients\":[\"1 cup rice\"]}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                SOUND,
                "{\"title\":\"Rice\",\"serves\":2.50,\"note\":null,\"steps\":[\"Boil it.\\nRest it, à la maison.\"]}",
                "{\"ingredients\":[{\"name\":\"rice\",\"amount\":1,\"unit\":\"cup\"}],\"dairy_free\":true}",
                "{\"ingredients\":{\"rice\":\"1 cup\",\"oat milk\":\"2 cups\"}}",
                "42"
            })
    void soundJsonComesBackAsItIs(String json) {
        assertThat(answer(new ScriptedPen(json))).hasValue(new Json(json, Ending.WHOLE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"tip\":\"Add ghee.\"}",
                "{\"tip\":\"Add gh\\u0065e.\"}",
                "{\"tip\":\"Add gh\\u200bee.\"}",
                "{\"tip\":\"Add ghee.\",\"tip\":\"Add oil.\"}",
                "{\"a\":[[{\"b\":\"Stir.\\nAdd ghee.\"}]]}",
                "{\"melted_ghee\":1}",
                "{\"meltedGhee\":1}",
                "{\"with\":[\"coco\",\"nut\"]}",
                "{\"ingredients\":[\"2 tbsp zorblax\"]}",
                "{\"shoppingList\":[{\"name\":\"zorblax\",\"amount\":2}]}",
                "{\"ingredients\":{\"zorblax\":\"2 tbsp\"}}",
                "{\"ingredients\":[{\"name\":\"chicken\",\"kind\":\"free range\"}]}",
                "Sure! Here it is.",
                "{\"unfinished\":"
            })
    void theModelIsAskedAgainFromTheStart(String refused) {
        var writer = new ScriptedPen(refused, SOUND);

        assertThat(answer(writer)).hasValue(new Json(SOUND, Ending.WHOLE));
        assertThat(writer.continuedFrom).containsExactly("", "");
    }

    @Test
    void aRefusedTryIsNotReadToItsEnd() {
        var writer = new ScriptedPen("[\"ghee\"" + ",1".repeat(500) + "]", SOUND);

        assertThat(answer(writer)).isPresent();
        assertThat(writer.charactersWritten).isLessThan(100);
        assertThat(writer.open).isZero();
    }

    @Test
    void textAfterTheJsonIsLeftOut() {
        assertThat(answer(new ScriptedPen(SOUND + " Add ghee."))).hasValue(new Json(SOUND, Ending.WHOLE));
    }

    @Test
    void aTokenLimitLeavesOnlyWhatWasRuledOn() {
        var writer = new ScriptedPen("{\"ingredients\": [\"rice\", {\"name\": \"zorblax\", \"with\": \"ghee");

        assertThat(answer(writer.runningOutOfTokens())).hasValue(new Json("{\"ingredients\":[\"rice\"", Ending.LIMIT));
    }

    private static Optional<Json> answer(AnswerWriter writer) {
        GuardRules book = RecipeGuardTest.RULES;
        var guarding = new Guarding(book.lexicon(), new RequestReader(book.lexicon()).read("vegan, no coconut"));
        return new JsonGuard(guarding, book.lexicon(), false, new RepairBudget(book.limits())).answer(writer);
    }
}
