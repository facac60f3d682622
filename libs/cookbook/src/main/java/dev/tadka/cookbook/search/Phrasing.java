package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts a request into phrases and wishes, and gives each phrase the cue that governs it. */
final class Phrasing {
    private static final Set<String> JOINING = Set.of("and", "or", "aur");
    private static final Set<String> OWNING = Set.of("my", "our", "mera", "meri", "mere");
    private static final Set<String> BEING = Set.of("im", "am", "is", "are", "was");
    private static final Set<String> AFTER_A_PERSON = Set.of("is", "want", "love", "like", "has", "need", "hate", "ko");
    private static final Set<String> EATEN_WITH = Set.of("rice", "roti");
    private static final Pattern COUNT = Pattern.compile("\\d.*|some");
    private static final Pattern PARTS_FOODS = Pattern.compile("(?i)[,\\d]|\\bsome\\b");

    private final String text;
    private final List<QueryPhrase> phrases = new ArrayList<>();
    private final List<Occasion> wishes = new ArrayList<>();
    private final List<Term> open = new ArrayList<>();
    private Part lead = Part.ASK;
    private boolean listed;

    /** @param text with blanks in the place of the foods that it refuses */
    Phrasing(String text, List<Term> terms) {
        this.text = text;
        for (int at = 0; at < terms.size(); at++) {
            if (at > 0) {
                cross(terms.get(at - 1), terms.get(at));
            }
            take(terms.get(at));
        }
        close();
    }

    List<QueryPhrase> phrases() {
        return phrases;
    }

    List<Occasion> wishes() {
        return wishes.stream().distinct().toList();
    }

    private void cross(Term before, Term term) {
        String gap = between(before, term);
        // The "no" of "no onion rajma" was spent on the food that has been blanked out.
        if (before.is(Part.NOT) && !before.key().equals("not") && gap.length() > 2 && gap.isBlank()) {
            lead = phrases.isEmpty() ? Part.ASK : Part.SMALL_WORD;
        }
        // What follows a rule that has been blanked out is about the rule: "pad thai peanut anaphylaxis".
        boolean afterARule = gap.length() > 2 && gap.isBlank() && (term.is(Part.STRANGE) || term.is(Part.WORD));
        if (afterARule && term.joined() && (open.size() > 1 || before.is(Part.DISH)) && close()) {
            lead = Part.SMALL_WORD;
        }
        if (!term.joined()) {
            boolean inHand = close() && phrases.getLast().isInHand();
            listed = gap.matches("[ ,/]*");
            lead = listed && inHand ? lead : Part.ASK;
        } else if (OWNING.contains(before.key()) && term.is(Part.STRANGE) && open.isEmpty()) {
            lead = Part.SMALL_WORD;
        } else if (AFTER_A_PERSON.contains(term.key()) && open.size() == 1 && before.is(Part.STRANGE)) {
            open.clear();
        }
    }

    private void take(Term term) {
        switch (term.part()) {
            case FOOD, DISH, KIND, STRANGE, WORD, METHOD -> open.add(term);
            case WISH -> takeWish(term);
            case PRAISE -> {
                if (OWNING.contains(term.key()) && close()) {
                    lead = Part.SMALL_WORD;
                } else if (COUNT.matcher(term.key()).matches() && close()) {
                    // In "2 potatoes 1 onion" the numbers do for commas.
                    listed = true;
                }
            }
            case SMALL_WORD -> {
                close();
                listed = JOINING.contains(term.key());
                boolean nothingYet = phrases.isEmpty() && lead == Part.ASK && !BEING.contains(term.key());
                boolean toWhom =
                        (lead == Part.ASK || lead == Part.MAKE) && term.key().matches("me|us");
                lead = listed || nothingYet || toWhom ? lead : Part.SMALL_WORD;
            }
            case HAD -> {
                if (term.key().endsWith("over")) {
                    wishes.add(new Occasion(Occasion.Force.PREFER, List.of("leftover"), List.of()));
                }
                boolean inList = close();
                for (int at = phrases.size() - 1; inList && at >= 0; at--) {
                    inList = phrases.get(at).listed();
                    phrases.set(at, phrases.get(at).ledBy(Part.HAVE));
                }
                lead = Part.ASK;
            }
            case BESIDE_THAT -> {
                if (close()) {
                    phrases.add(phrases.removeLast().ledBy(Part.BESIDE));
                }
                lead = Part.ASK;
            }
            case NOT_THAT -> {
                if (close()) {
                    phrases.removeLast()
                            .terms()
                            .forEach(each -> phrases.add(new QueryPhrase(List.of(each), Part.FOR, false)));
                }
                lead = Part.ASK;
            }
            case ASK, MAKE, WITH, HAVE, FOR, BESIDE, NOT -> {
                if (close() && term.key().startsWith("rec") && phrases.getLast().lead() == Part.SMALL_WORD) {
                    phrases.add(phrases.removeLast().ledBy(Part.ASK));
                }
                if (term.key().startsWith("left")) {
                    wishes.add(new Occasion(Occasion.Force.PREFER, List.of("leftover"), List.of()));
                }
                lead = term.part();
                listed = false;
            }
        }
    }

    private void takeWish(Term term) {
        Occasion wish = Glossary.wish(term);
        boolean refused = lead == Part.NOT && open.isEmpty();
        wishes.add(refused ? wish.refused() : wish);
        if (refused) {
            lead = Part.SMALL_WORD;
        } else if (wish.force() != Occasion.Force.MEAL) {
            open.add(term);
        } else if (!close() && lead == Part.FOR) {
            lead = Part.SMALL_WORD;
        }
    }

    /** Ends the open phrase, and says whether there was one. */
    private boolean close() {
        var terms = new ArrayList<>(open);
        open.clear();
        while (!terms.isEmpty() && !terms.getLast().isHead() && !terms.getLast().is(Part.FOOD)) {
            terms.removeLast();
        }
        if (terms.isEmpty()) {
            return false;
        }
        // "Dal chawal" is a dal, and the rice is understood.
        if (terms.size() > 1
                && EATEN_WITH.contains(terms.getLast().key())
                && Glossary.dish(terms.get(terms.size() - 2).key()).tags().contains(SearchCard.MAIN)) {
            terms.removeLast();
        }
        var phrase = new QueryPhrase(terms, lead, listed);
        if (phrase.isOfFoods()) {
            terms.removeIf(term -> term.is(Part.WORD));
        } else if (listed && !phrases.isEmpty() && terms.getFirst().is(Part.FOOD)) {
            // "Carrot and pea pulao" is one name.
            QueryPhrase last = phrases.getLast();
            if (last.isOfFoods()
                    && !last.isInHand()
                    && !PARTS_FOODS
                            .matcher(between(last.terms().getLast(), terms.getFirst()))
                            .find()) {
                terms.addAll(0, phrases.removeLast().terms());
                phrase = new QueryPhrase(terms, last.lead(), last.listed());
            }
        }
        phrases.add(phrase);
        listed = false;
        return true;
    }

    private String between(Term one, Term other) {
        return text.substring(Math.min(one.end(), other.start()), other.start());
    }
}
