package dev.tadka.diet.reading;

import java.util.BitSet;
import java.util.List;

/**
 * One text, read.
 *
 * @param mentions in the order of the text. "Milk (soy or oat)" gives two at one place
 * @param unknown the words of an ingredient line that the lexicon does not know
 * @param explained the tokens that some rule has taken
 */
public record ReadLine(
        LineKind kind, Wording wording, List<FoodMention> mentions, List<String> unknown, BitSet explained) {
    public String text() {
        return wording.text().strip();
    }
}
