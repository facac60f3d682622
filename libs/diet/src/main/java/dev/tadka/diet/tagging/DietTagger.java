package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;

/** Tags recipes. Safe to share between threads. */
public final class DietTagger {
    private final Lexicon lexicon;

    public DietTagger(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** The title may be empty, and so may either list. */
    public DietTag tag(String title, List<String> ingredients, List<String> steps) {
        return new Tagging(lexicon, title, new Namesakes(title, ingredients, steps)).of(ingredients, steps);
    }
}
