package dev.tadka.cookbook.question;

import dev.tadka.cookbook.CorpusRecipe;
import java.util.List;

/** The sentences of a note or a passage that keep to a cook's rules, with the credit that they are owed. */
public record Excerpt(String title, List<String> sentences, CorpusRecipe.Source source) {
    public Excerpt {
        sentences = List.copyOf(sentences);
    }

    public String text() {
        return String.join(" ", sentences);
    }
}
