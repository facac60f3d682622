package dev.tadka.cookbook.question;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.ArticleIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackgroundKnowledgeTest {
    private static final CorpusRecipe.Source SOURCE =
            new CorpusRecipe.Source("a.yaml", null, "yaml", null, "CC0", null);
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final BackgroundKnowledge BACKGROUND = new BackgroundKnowledge(
            ArticleIndex.of(
                    List.of(
                            note("What can I use instead of eggs in a cake?", "Use mashed banana."),
                            note("What can I use instead of egg in cutlets?", "Use gram flour."),
                            note("What can I use instead of baking soda?", "Triple the baking powder."),
                            note(
                                    "What can I use instead of cream?",
                                    "Use yogurt. It is tangy. Coconut milk also works."),
                            note("How long do eggs keep?", "Three weeks."),
                            note("How do I fix a curry that is too salty?", "Add butter. Taste again."),
                            note("Can I freeze curry?", "Yes. Never thaw one with cream on the counter."),
                            note("What is ghee?", "Clarified butter."),
                            note("How do I boil rice?", "# Rice\n\n## Ingredients\n- 1 cup rice\n\n## Steps\n1. Boil."),
                            new BackgroundArticle(
                                    "Sumac",
                                    "History\n\n" + "Traders carried it far and wide. ".repeat(40)
                                            + "\n\nIt tastes sour, like lemon. It is good with yogurt.",
                                    List.of(),
                                    SOURCE,
                                    List.of())),
                    LEXICON),
            LEXICON);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            egg substitute for brownies              |                           | Use mashed banana.
            how to replace eggs in cutlets           |                           | Use gram flour.
            what can I use instead of egg            | Vegetable Cutlets         | Use gram flour.
            can I use baking powder in place of soda |                           | Triple the baking powder.
            how many days do eggs last in the fridge | Rajma                     | Three weeks.
            too much salt in my chicken curry        |                           | Add butter. Taste again.
            dal me namak zyada ho gaya               |                           | Add butter. Taste again.
            can I freeze it?                         | Rajma (Kidney Bean Curry) | Yes. Never thaw one with cream on the counter.
            """)
    void findsTheNoteInOtherWords(String question, String dish, String answer) {
        assertThat(BACKGROUND.note(question, dish == null ? "" : dish, CookRequest.NONE))
                .map(Excerpt::text)
                .contains(answer);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            how long do I boil eggs                       |
            can I freeze eggs                             |
            how long does tofu keep                       |
            how long do eggs keep at room temperature     |
            egg substitute for an omelette                |
            can I use baking soda instead of baking powder|
            substitute for coconut cream                  |
            can I use water instead of cream              |
            ghee substitute                               |
            my cookies are too salty                      |
            my dal is too sour                            |
            can I freeze it?                              |
            can I freeze it?                              | Greek Salad
            can I freeze it?                              | Salad with Curry
            how long do they keep                         | Scrambled Eggs
            how do I boil rice                            |
            ???                                           |
            """)
    void takesNoNoteThatAnswersAnotherQuestion(String question, String dish) {
        assertThat(BACKGROUND.note(question, dish == null ? "" : dish, CookRequest.NONE))
                .isEmpty();
    }

    @Test
    void underARuleWhatIsLeftMustStillAnswer() {
        CookRequest vegan = new RequestReader(LEXICON).read("vegan");

        assertThat(BACKGROUND.note("cream substitute", "", vegan))
                .map(Excerpt::text)
                .contains("Coconut milk also works.");
        assertThat(BACKGROUND.note("my dal is too salty", "", vegan)).isEmpty();
        assertThat(BACKGROUND.note("can I freeze dal", "", vegan)).isEmpty();
    }

    @Test
    void aModelIsShownShortPassagesOnHerSubjectThatKeepToHerRules() {
        List<Excerpt> near = BACKGROUND.near("is sumac sour?", "", CookRequest.excluding(List.of("yogurt")));

        assertThat(near.getFirst()).isEqualTo(new Excerpt("Sumac", List.of("It tastes sour, like lemon."), SOURCE));
        assertThat(near).allSatisfy(each -> assertThat(each.text()).hasSizeLessThanOrEqualTo(Passages.LONGEST));
        assertThat(BACKGROUND.near("how long do I boil corn", "", CookRequest.NONE))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "is it ok to eat rice that was left out, true",
        "how long does hummus last, true",
        "can I give my baby nuts, true",
        "how long do I bake chicken, true",
        "how long do I grill it, true",
        "Is satay all right? I have a peanut allergy., true",
        "How do I cut a mango? I have a peanut allergy., false",
        "how long do I bake a potato, false",
        "how do I cut a mango, false"
    })
    void tellsAQuestionOfSafety(String question, boolean ofSafety) {
        assertThat(BACKGROUND.isOfSafety(question, "Chicken Tikka")).isEqualTo(ofSafety);
    }

    @Test
    void anArticleStoredBeforeNotesIsAPage() {
        byte[] stored = """
                {"title":"Dal","text":"A pulse.","categories":[],"source":{"file":"a","format":"wikitext"}}""".getBytes(StandardCharsets.UTF_8);

        assertThat(JsonLines.decode(stored, BackgroundArticle.class).questions())
                .isEmpty();
    }

    private static BackgroundArticle note(String question, String answer) {
        return new BackgroundArticle(question, answer, List.of(), SOURCE, List.of(question));
    }
}
