package dev.tadka.diet.lexicon;

import java.util.List;

/**
 * One line of an ingredient list, as the lexicon reads it.
 *
 * @param unknown words, as written, that may name an ingredient which the lexicon does not know; neighbours are joined
 */
public record IngredientLine(List<Mention> mentions, List<String> unknown) {
    public IngredientLine {
        mentions = List.copyOf(mentions);
        unknown = List.copyOf(unknown);
    }
}
