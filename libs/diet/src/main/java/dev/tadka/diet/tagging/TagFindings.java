package dev.tadka.diet.tagging;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Mention;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers what is found in one recipe. The worst finding decides its diet. */
final class TagFindings {
    private static final List<Diet> WORST_FIRST =
            List.of(Diet.NON_VEGETARIAN, Diet.UNCERTAIN, Diet.VEGETARIAN, Diet.VEGAN);
    private static final int MAX_EVIDENCE = 20;
    private static final int MAX_QUOTE = 160;

    private final List<Evidence> evidence = new ArrayList<>();
    private final Map<Evidence, Ingredient> doubts = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<Allergen> allergens = EnumSet.noneOf(Allergen.class);
    private final Set<String> unknown = new LinkedHashSet<>();

    /** Keeps the first finding of each term and diet. */
    void add(String term, String part, String line, Diet diet, String reason) {
        if (seen.add(diet.name() + term.toLowerCase(Locale.ROOT))) {
            evidence.add(new Evidence(shorten(term, term), part, shorten(line, term), diet, reason));
        }
    }

    /** A finding about a food that only may be from an animal, which {@link #settle} can take back. */
    void addDoubt(Mention mention, String part, String line, Diet diet, String reason) {
        int before = evidence.size();
        add(mention.text(), part, line, diet, reason);
        if (evidence.size() > before) {
            doubts.put(evidence.getLast(), mention.ingredient());
        }
    }

    /** Whether there are findings, and each is a doubt. */
    boolean hasOnlyDoubts() {
        return !doubts.isEmpty() && doubts.size() == evidence.size();
    }

    void settle(Predicate<Ingredient> foods) {
        evidence.removeIf(each -> doubts.containsKey(each) && foods.test(doubts.get(each)));
    }

    /** A name to teach, although the diet does not depend on it. */
    void noteUnknown(String words) {
        unknown.add(shorten(words, words).toLowerCase(Locale.ROOT));
    }

    boolean hasUnknown() {
        return !unknown.isEmpty();
    }

    void addUnknown(String words, String part, String line) {
        noteUnknown(words);
        add(words, part, line, Diet.UNCERTAIN, "not in the lexicon");
    }

    void addAllergens(Set<Allergen> found) {
        allergens.addAll(found);
    }

    boolean isEmpty() {
        return evidence.isEmpty();
    }

    boolean has(Diet diet) {
        return evidence.stream().anyMatch(each -> each.diet() == diet);
    }

    DietTag toTag() {
        evidence.sort(Comparator.comparingInt(each -> WORST_FIRST.indexOf(each.diet())));
        List<Evidence> shown = evidence.subList(0, Math.min(MAX_EVIDENCE, evidence.size()));
        return new DietTag(shown.getFirst().diet(), List.copyOf(allergens), shown, List.copyOf(unknown));
    }

    /** The part of a long line around the term, cut between whole characters. */
    private static String shorten(String line, String term) {
        if (line.length() <= MAX_QUOTE) {
            return line;
        }
        int from = boundary(line, Math.max(0, line.indexOf(term) - MAX_QUOTE / 2));
        int to = boundary(line, Math.min(line.length(), from + MAX_QUOTE));
        return (from > 0 ? "…" : "") + line.substring(from, to) + (to < line.length() ? "…" : "");
    }

    private static int boundary(String line, int at) {
        return at > 0 && at < line.length() && Character.isLowSurrogate(line.charAt(at)) ? at - 1 : at;
    }
}
