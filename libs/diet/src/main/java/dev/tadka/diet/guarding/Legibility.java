package dev.tadka.diet.guarding;

import java.util.regex.Pattern;

/** Tells a line that the reader can read from one in which a food could stand unseen. */
final class Legibility {
    private static final Pattern MARKUP = Pattern.compile(String.join(
            "|",
            "<[/!?]?\\p{L}",
            "&#?\\w{1,10};",
            "%[0-9A-Fa-f]{2}\\w",
            "\\\\\\S",
            "]\\(",
            "://",
            // Emphasis, code marks or digits inside a word, and a word that is spelt out letter by letter.
            "\\p{L}[*_~`^@$|\\[\\]{}]{1,6}+\\p{L}",
            "\\p{L}{2}\\d\\p{L}|\\p{L}\\d\\p{L}{2}(?<![xX]\\d\\p{L}{2})",
            "(?<![\\p{L}'’])(?:\\p{L}[ .\\-_]){2}\\p{L}(?![\\p{L}'’])(?<!e\\.g\\. a)"));

    private Legibility() {}

    static boolean isLegible(String line) {
        return line.codePoints().allMatch(Legibility::isLegible)
                && !MARKUP.matcher(line).find();
    }

    private static boolean isLegible(int character) {
        if (Character.isLetter(character)) {
            // Small capitals and the like are Latin too, but no accent rule folds them into plain letters.
            return character < 0x250 || (character >= 0x1E00 && character < 0x1F00) || character == 'ʼ';
        }
        return switch (Character.getType(character)) {
            case Character.OTHER_SYMBOL -> "°℃℉®™©".indexOf(character) >= 0;
            case Character.FORMAT, Character.PRIVATE_USE, Character.SURROGATE, Character.UNASSIGNED -> false;
            case Character.CONTROL -> Character.isWhitespace(character);
            default -> true;
        };
    }
}
