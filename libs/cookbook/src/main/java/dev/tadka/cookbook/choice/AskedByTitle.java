package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.search.RecipeIndex;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A request that names a recipe by its very title. Such words are a name, whatever they would mean otherwise: "Garam
 * Masala" is no wish for a dish with garam masala.
 *
 * @param rest what she says beside the title
 */
public record AskedByTitle(RecipeIndex.Titled found, String rest) {
    private static final Pattern OPENING = Pattern.compile(
            "(?i)^(?:(?:please|make|cook|show|give|me|i want|how do i make|the|our|my|a|an|recipe for) )+");
    private static final Pattern WISHES =
            Pattern.compile("(?i)\\n|$|,| (?=for \\w+\\s*(?:$|,|people)|without |no |recipe\\W*$|please\\W*$)");

    /** The longest title that the text begins with, if only wishes follow it. */
    public static Optional<AskedByTitle> in(String text, RecipeIndex index) {
        return Stream.of(text, OPENING.matcher(text).replaceFirst(""))
                .distinct()
                .flatMap(words -> WISHES.matcher(words).results().limit(4).toList().reversed().stream()
                        .flatMap(end -> index
                                .titled(words.substring(0, end.start()))
                                .map(found -> new AskedByTitle(found, words.substring(end.end())))
                                .stream()))
                .findFirst();
    }
}
