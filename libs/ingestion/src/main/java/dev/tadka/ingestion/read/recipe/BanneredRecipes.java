package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A program's export in plain text, where each recipe stands under that program's banner. */
public final class BanneredRecipes {

    private BanneredRecipes() {}

    public static void read(
            String text, Pattern banner, Function<String, RecipeDraft> reader, Format format, Source source)
            throws Unreadable {
        MemoryCost.PLAIN_TEXT.require(text, source.limits());
        String[] recipes = banner.split(text, -1);
        if (!recipes[0].isBlank()) {
            source.leftOut("line 1", List.of("The text above the first recipe"));
        }
        for (int number = 1; number < recipes.length; number++) {
            source.accept(reader.apply(recipes[number]), "recipe " + number, format);
        }
    }
}
