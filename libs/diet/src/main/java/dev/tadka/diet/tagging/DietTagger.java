package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;

/** Tags recipes. Safe to share between threads. */
public final class DietTagger {
    private final Lexicon lexicon;
    private final ListedLines lines;

    public DietTagger(Lexicon lexicon) {
        this(lexicon, 1 << 8);
    }

    /** For a whole collection: it remembers far more lines, in up to 30 MB. */
    public static DietTagger forMany(Lexicon lexicon) {
        return new DietTagger(lexicon, 1 << 16);
    }

    private DietTagger(Lexicon lexicon, int linesRemembered) {
        this.lexicon = lexicon;
        this.lines = new ListedLines(lexicon, linesRemembered);
    }

    /** The title may be empty, and so may either list. */
    public DietTag tag(String title, List<String> ingredients, List<String> steps) {
        return new Tagging(lexicon, lines, title, new Namesakes(title, ingredients, steps)).of(ingredients, steps);
    }
}
