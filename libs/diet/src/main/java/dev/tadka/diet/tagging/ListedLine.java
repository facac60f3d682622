package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Mention;
import java.util.List;

/** What a line of an ingredient list says, whichever recipe it stands in. */
record ListedLine(String text, boolean isHeading, List<Food> foods, List<Strange> unknown) {
    /** @param isCalledFor false for a dish that the line only speaks of */
    record Food(Mention mention, boolean isCalledFor) {}

    record Strange(String words, boolean isSomePlant) {}
}
