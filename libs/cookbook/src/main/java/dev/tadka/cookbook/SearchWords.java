package dev.tadka.cookbook;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns recipes and requests into the words that {@link RecipeIndex} compares. */
final class SearchWords {
    private static final Pattern ACCENTS = Pattern.compile("(?<=\\p{IsLatin})\\p{M}++");
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]++");
    /** "no coconut or peanuts" up to the end of its clause, and "dairy-free". */
    private static final Pattern REFUSAL =
            Pattern.compile("(?i)\\b(?:no|not|without|avoid|avoiding|except|skip|hold the|leave out|allergic to)\\b"
                    + "(?:(?!\\b(?:with|using|but)\\b)[^,.;!?]){0,80}+|\\b\\p{L}++[- ]free\\b");

    private static final Set<String> FILLER = Set.of(
            "a",
            "an",
            "and",
            "can",
            "cook",
            "cup",
            "dish",
            "for",
            "g",
            "give",
            "how",
            "i",
            "in",
            "is",
            "it",
            "like",
            "make",
            "me",
            "ml",
            "of",
            "or",
            "please",
            "recipe",
            "some",
            "something",
            "tbsp",
            "that",
            "the",
            "to",
            "tsp",
            "using",
            "want",
            "what",
            "with",
            "you");

    private SearchWords() {}

    /** The words of what a request asks for, without those of what it refuses. */
    static List<String> wantedBy(String request) {
        return of(REFUSAL.matcher(request).replaceAll(" "));
    }

    static List<String> of(String text) {
        String decomposed = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        var words = new ArrayList<String>();
        NOT_LETTERS
                .splitAsStream(ACCENTS.matcher(decomposed).replaceAll(""))
                .map(SearchWords::singular)
                .filter(word -> !word.isEmpty() && !FILLER.contains(word))
                .forEach(words::add);
        return words;
    }

    private static String singular(String word) {
        if (word.length() <= 3 || !word.endsWith("s") || word.endsWith("ss")) {
            return word;
        }
        if (word.endsWith("ies")) {
            return word.substring(0, word.length() - 3) + "y";
        }
        boolean addedEs = word.endsWith("oes") || word.endsWith("ches") || word.endsWith("shes");
        return word.substring(0, word.length() - (addedEs ? 2 : 1));
    }
}
