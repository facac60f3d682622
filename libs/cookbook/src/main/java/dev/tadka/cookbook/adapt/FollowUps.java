package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Conversation;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Intent;
import java.util.stream.IntStream;

/** Tells a change to the dish on show from a new dish or a question. */
final class FollowUps {
    private static final Cues ANOTHER_DISH = CueSets.named("another-dish");
    private static final Cues QUESTION = CueSets.named("question");
    private static final Cues CHANGING = CueSets.named("changing");
    private static final Cues THIS_DISH = CueSets.named("this-dish");
    private static final Cues BEFORE_INGREDIENT = CueSets.named("before-ingredient");
    private static final Cues AFTER_INGREDIENT = CueSets.named("after-ingredient");
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final int REACH = 3;

    private FollowUps() {}

    static boolean asksForChange(String text, AdaptationRules book) {
        var conversation = new Conversation(book.lexicon(), CookRequest.NONE).hear(text);
        CookRequest request = conversation.understood();
        AdaptationRequest wish = AdaptationRequest.of(text, request, book.lexicon());
        boolean asks =
                conversation.intent() == Intent.ADVICE || conversation.intent() == Intent.OTHER || wish.says(QUESTION);
        if (asks || wish.says(ANOTHER_DISH) || (!wish.says(THIS_DISH) && namesADish(wish.said()))) {
            return false;
        }
        return wish.says(CHANGING) || wish.says(THIS_DISH) || isUnderstood(text, wish, book);
    }

    /** Whether it holds a wish that rules can check a recipe against. */
    static boolean isUnderstood(String text, AdaptationRequest wish, AdaptationRules book) {
        CookRequest request = wish.request();
        return (request.isConstrained() && request.question() == null)
                || request.servings() != null
                || !request.allowed().isEmpty()
                || !KitchenLimits.read(text).equals(KitchenLimits.NONE)
                || Batch.multipleIn(wish.said()).isPresent()
                || wish.said().foods().stream().anyMatch(at -> Tastes.factorAt(wish.said(), at) != 1)
                || book.tastes().stream()
                        .anyMatch(rule -> rule.cues("said").filter(wish::says).isPresent());
    }

    /** "Vegan pasta" and "aloo gobi" name one. "Add rice" and "no fish sauce" do not. */
    private static boolean namesADish(Wording said) {
        return IntStream.range(0, said.size()).anyMatch(at -> {
            boolean twoFoods = said.at(at).isFood() && said.at(at - 1).isFood();
            return (DISH_WORD.startAt(said, at)
                            || DISH_WORD.startAt(Wording.plain(said.at(at).head()), 0)
                            || twoFoods)
                    && !BEFORE_INGREDIENT.shortlyBefore(said, at, REACH)
                    && !AFTER_INGREDIENT.startAt(said, at + 1);
        });
    }
}
