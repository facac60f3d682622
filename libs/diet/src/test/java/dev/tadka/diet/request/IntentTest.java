package dev.tadka.diet.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntentTest {
    private final RequestReader reader = new RequestReader(Lexicon.builtIn());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "My dal is too salty, how do I fix it?",
                "ghee substitute?",
                "what is tadka?",
                "Could I use tofu instead of paneer?",
                "can I freeze it?",
                "the recipe says to blanch, what does that mean",
                "how to make dosa crispy",
                "my idlis came out hard",
                "bread dough not rising",
                "cake sank in the middle",
                "sambar too sour",
                "the icing is too runny",
                "do lentils go bad",
                "the scones turned out dry",
                "fish smells, is it safe",
                "I added too much chilli",
                "namak zyada ho gaya",
                "rice water ratio",
                "how long do i cook rajma",
                "roti soft kaise banaye",
                "2 cups flour in grams",
                "left the curry out overnight"
            })
    void aQuestionOrATroubleAsksForAdvice(String text) {
        assertThat(reader.intentOf(text)).isEqualTo(Intent.ADVICE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Is there a quick dal for two?",
                "When guests come I want a biryani",
                "how to make soft idli",
                "mooli ka kya karu",
                "leftover pasta, what to do",
                "the milk has split, can I use it for something",
                "how to cook biryani",
                "how do you do jeera rice",
                "how do u make ghee from butter",
                "how is rasam made",
                "what goes in sambar and how much",
                "how do i use up a bag of besan",
                "chole banana hai but forgot to soak",
                "kofta that won't fall apart",
                "what's a good soup for a cold",
                "what is for dinner",
                "burnt garlic fried rice",
                "mango sticky rice",
                "bitter gourd fry",
                "split pea soup",
                "today was hard, a soup please",
                "do you have a dal for me",
                "pancakes with egg substitute",
                "chicken curry not too spicy",
                "a cake with not too much sugar",
                "I have been meaning to try a korma"
            })
    void aWishForADishAsksForARecipe(String text) {
        assertThat(reader.intentOf(text)).isEqualTo(Intent.RECIPE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"too spicy", "that is too sweet", "tofu instead of paneer", "what about rice", "for 6"})
    void aChangeIsNoQuestion(String text) {
        assertThat(reader.intentOf(text)).isNotEqualTo(Intent.ADVICE);
    }
}
