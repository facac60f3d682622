package dev.tadka.gen.plan;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds whole names in {@linkplain #padded padded} text; the earliest in the list wins. */
final class NameFinder {
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");

    private record Name(String written, String padded) {}

    private final List<Name> names;

    NameFinder(List<String> written) {
        this.names = written.stream().map(name -> new Name(name, padded(name))).toList();
    }

    /** The text's words in lower case, with one space on each side of each. */
    static String padded(String text) {
        return " "
                + NOT_LETTERS
                        .matcher(text.toLowerCase(Locale.ROOT))
                        .replaceAll(" ")
                        .strip() + " ";
    }

    Optional<String> within(String text) {
        return names.stream()
                .filter(name -> text.contains(name.padded))
                .map(Name::written)
                .findFirst();
    }

    Optional<String> ending(String text) {
        return names.stream()
                .filter(name -> text.endsWith(name.padded))
                .map(Name::written)
                .findFirst();
    }
}
