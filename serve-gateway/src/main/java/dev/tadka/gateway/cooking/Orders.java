package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.Conversation;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Intent;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.corpus.RecipeTitles;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.MealRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Reads a request in the light of what was said before it. */
@Component
public class Orders {
    private final Supplier<GuardRules> guardRules;

    private final RecipeTitles titles;

    Orders(Supplier<GuardRules> guardRules, RecipeTitles titles) {
        this.titles = titles;
        this.guardRules = guardRules;
    }

    /**
     * Reads her latest words.
     *
     * @param earlier the requests that this one follows up, oldest first
     *
     */
    public Order read(String text, List<String> earlier, MealRules standingRules) {
        return read(text, earlier, standingRules, "");
    }

    /** @param instructions a chat's system messages, of which only what they rule out counts */
    public Order read(String text, List<String> earlier, MealRules standingRules, String instructions) {
        Lexicon lexicon = guardRules.get().lexicon();
        var reader = new RequestReader(lexicon);
        CookRequest rules = reader.withInstructions(standingRules.rules(), instructions);
        var conversation = new Conversation(lexicon, rules.rulesOnly());
        earlier.forEach(said -> hear(said, conversation, reader));
        hear(text, conversation, reader);
        CookRequest understood = conversation.understood();
        var told = new ArrayList<>(conversation.told());
        RecipeAdapter adapter = guardRules.get().adapter();
        int latest = told.size() - 1;
        List<Integer> notChanges = IntStream.rangeClosed(0, latest)
                .filter(at -> !adapter.asksForChange(told.get(at)))
                .boxed()
                .toList();
        String ofThisDish =
                String.join("\n", told.subList(notChanges.isEmpty() ? 0 : notChanges.getLast(), latest + 1));
        String earlierDish = notChanges.reversed().stream()
                .filter(at -> at < latest && reader.intentOf(told.get(at)) == Intent.RECIPE)
                .map(told::get)
                .findFirst()
                .orElse("");
        if (rules.isConstrained()) {
            told.add(rules.rulesForAModel());
        }
        boolean advice = conversation.intent() == Intent.ADVICE;
        return new Order(
                conversation.latest(),
                String.join("\n", told),
                ofThisDish,
                earlierDish,
                !notChanges.contains(latest),
                advice ? understood.rulesOnly() : understood,
                advice ? DishKind.ANSWER : DishKind.RECIPE,
                standingRules.whose());
    }

    /** A food in the title of a recipe raises no question by itself: whoever asks for "Tuna Sub" wants the tuna. */
    private void hear(String said, Conversation conversation, RequestReader reader) {
        String question = conversation.hear(said).understood().question();
        if (question != null && question.equals(reader.read(said).question()) && titles.isTitle(said)) {
            conversation.hear("no");
        }
    }
}
