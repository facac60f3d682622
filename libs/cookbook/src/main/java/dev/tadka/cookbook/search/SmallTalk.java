package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** No list holds every word, so the shape of a sentence tells whether its strange words are a dish or only talk. */
final class SmallTalk {
    /** An unknown dish with no cue before it is all or most of the request. */
    private static final int LONGEST_BARE_NAME = 8;

    private static final Pattern POINTS_BACK = Pattern.compile(
            "(?i)\\b(?:(?:make|try|cook|recreate|learn) (?:it|that|this|them|those)(?: at home| myself| again| today)?"
                    + "|how (?:is it|its|it's|it is) made|(?:its|the|that) recipe)(?: please| pls)?\\s*(?:[,.?!]|$)");

    private final String text;
    private final List<Term> terms;

    SmallTalk(String text, List<Term> terms) {
        this.text = text;
        this.terms = terms;
    }

    /** "Had it at a wedding, want to make it" asks for one dish, whether or not its name is known. */
    static boolean asksForWhatItTellsOf(String text) {
        return POINTS_BACK.matcher(text).find();
    }

    /** The terms, with each strange word read as one that says nothing. */
    List<Term> quieted() {
        return terms.stream()
                .map(term -> term.is(Part.STRANGE)
                        ? new Term(Part.SMALL_WORD, term.key(), term.start(), term.end(), term.joined())
                        : term)
                .toList();
    }

    /** Whether she leaves the dish open, so that what was taken for its name is none: "wisdom tooth out, what can I eat". */
    boolean isOpenDespite(List<Term> name) {
        int first = terms.indexOf(name.getFirst());
        int last = terms.indexOf(name.getLast());
        Optional<Term> cue = terms.subList(0, first).reversed().stream()
                .takeWhile(term -> isInOneClause(term, name.getFirst()))
                .filter(term -> !term.is(Part.PRAISE) && !term.key().matches("me|us"))
                .findFirst();
        if (cue.filter(term -> term.is(Part.MAKE) || says(term.key(), "before a name"))
                        .isPresent()
                || asksForWhatItTellsOf(text)
                || (last + 1 < terms.size() && says(terms.get(last + 1).key(), "after a name"))) {
            return false;
        }
        boolean mealElsewhere = terms.stream()
                .filter(term -> term.is(Part.WISH) && Glossary.wish(term).force() == Occasion.Force.MEAL)
                .anyMatch(meal -> !isInOneClause(meal, name.getFirst())
                        || terms.stream()
                                .skip(last)
                                .takeWhile(term -> term.start() < meal.start())
                                .anyMatch(term -> term.is(Part.ASK)));
        boolean inPassing = terms.size() > LONGEST_BARE_NAME
                && first > 0
                && terms.get(first - 1).key().equals("the");
        return mealElsewhere || inPassing || says(IndexWords.stems(text), "leave the dish open");
    }

    /** Whether it is a name of several words that no strange word leads: "aloo gobi jhakaas", but not "saoji egg curry". */
    boolean standsAlone(List<Term> name) {
        if (name.stream().filter(term -> !term.is(Part.WISH)).count() < 2) {
            return false;
        }
        int first = terms.indexOf(name.getFirst());
        return first == 0 || !name.getFirst().joined() || !terms.get(first - 1).is(Part.STRANGE);
    }

    private boolean isInOneClause(Term one, Term other) {
        return text.substring(Math.min(one.start(), other.start()), Math.max(one.start(), other.start()))
                .chars()
                .noneMatch(letter -> ",.;!?\n".indexOf(letter) >= 0);
    }

    private static boolean says(String stems, String heading) {
        return Glossary.listed(heading).stream()
                .anyMatch(cue -> (" " + stems + " ").contains(" " + IndexWords.stems(cue) + " "));
    }
}
