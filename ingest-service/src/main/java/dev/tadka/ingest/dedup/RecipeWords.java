package dev.tadka.ingest.dedup;

import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The words by which two recipes are compared: those of the title and the ingredients, without case or accents. Amounts
 * are left out, so a doubled recipe is the same recipe.
 */
public final class RecipeWords {
    /** Below this, "Cake: butter, sugar, eggs, flour" would stand for every cake, so the steps count as well. */
    private static final int ENOUGH_TO_TELL_APART = 12;

    private final Set<String> words = LinkedHashSet.newLinkedHashSet(48);

    private RecipeWords() {}

    /** Distinct words, never none, and at most {@link Deduplicator#MAX_WORDS}. */
    public static List<String> of(String title, List<String> ingredients, List<String> steps) {
        RecipeWords found = new RecipeWords();
        found.split(title, true);
        ingredients.forEach(line -> found.split(line, false));
        if (found.words.size() < ENOUGH_TO_TELL_APART) {
            steps.forEach(line -> found.split(line, false));
        }
        return found.words.isEmpty()
                ? List.of(title + ingredients + steps)
                : found.words.stream().limit(Deduplicator.MAX_WORDS).toList();
    }

    /** Every word and number of the lines, split and folded in the same way. */
    public static Set<String> in(List<String> lines) {
        RecipeWords found = new RecipeWords();
        lines.forEach(line -> found.split(line, true));
        return found.words;
    }

    private void split(String line, boolean withDigits) {
        String text = fold(line);
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c > 0x7f && Character.isIdeographic(c)) {
                // Chinese and Japanese put no space between words.
                add(text, start, at);
                add(text, at, at + 1);
                start = at + 1;
            } else if (!isLetter(c) && !(withDigits && Character.isDigit(c))) {
                add(text, start, at);
                start = at + 1;
            }
        }
        add(text, start, text.length());
    }

    private void add(String text, int start, int end) {
        if (end > start) {
            words.add(text.substring(start, end));
        }
    }

    private static boolean isLetter(char c) {
        if (c <= 0x7f) {
            return c >= 'a' && c <= 'z';
        }
        // Indian scripts write their vowels as marks.
        int type = Character.getType(c);
        return Character.isLetter(c) || type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static String fold(String line) {
        if (isAscii(line)) {
            return line.toLowerCase(Locale.ROOT);
        }
        String decomposed = Normalizer.normalize(line, Normalizer.Form.NFKD);
        StringBuilder plain = new StringBuilder(decomposed.length());
        decomposed.chars().filter(c -> c < 0x300 || c > 0x36f).forEach(c -> plain.append((char) c));
        return plain.toString().toLowerCase(Locale.ROOT);
    }

    private static boolean isAscii(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) > 0x7f) {
                return false;
            }
        }
        return true;
    }
}
