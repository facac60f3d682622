package dev.tadka.cookbook.adapt;

import dev.tadka.text.English;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The little spelling that changed sentences need. */
final class Inflection {
    private static final Set<String> SMALL_WORDS = Set.of("and", "with", "of", "in");

    private Inflection() {}

    /** "Gluten-Free Flour". */
    static String titled(String words) {
        return Stream.of(words.split("(?<=[ -])", -1))
                .map(word -> SMALL_WORDS.contains(word.strip()) ? word : English.capitalised(word))
                .collect(Collectors.joining());
    }

    /** "Tofu" for firm tofu: the name that steps and titles use. */
    static String everyday(String name) {
        return name.replaceFirst("^(firm white|firm|cooked|boneless|dried|melted|grated|rolled) ", "");
    }

    static boolean isPlural(String name) {
        return name.endsWith("s") && !name.endsWith("ss") && !name.endsWith("us");
    }

    /** A plural as it stands before another noun: the "Mushroom" of "Mushroom Curry". */
    static String singular(String name) {
        if (!isPlural(name) || name.endsWith("oats")) {
            return name;
        }
        return name.replaceFirst("(?<=chilli|to|go|ch|sh)es$|s$", "").replaceFirst("rrie$", "rry");
    }
}
