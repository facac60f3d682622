package dev.tadka.ingestion.read.recipe;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import java.util.ArrayList;
import java.util.List;

/** What the readers ask of the lexicon: which foods a text names, and where. */
public final class FoodLookup {

    private final Lexicon lexicon;

    /**
     * A food between two offsets of a text.
     *
     * @param animal whether it is, or may be, made from an animal
     */
    public record Named(String name, int start, int end, boolean animal) {}

    public FoodLookup(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** Dishes such as "soup" are what a recipe makes, so they count only when an animal is surely in them. */
    public List<Named> namedIn(String text) {
        List<Named> named = new ArrayList<>();
        for (Mention mention : lexicon.mentions(text)) {
            Ingredient food = mention.ingredient();
            if (food.kind() != Kind.DISH || !food.origins().isEmpty()) {
                named.add(new Named(
                        food.name(),
                        mention.start(),
                        mention.end(),
                        !food.possibleOrigins().isEmpty()));
            }
        }
        return named;
    }

    public boolean areNamedIn(String text) {
        return !lexicon.mentions(text).isEmpty();
    }
}
