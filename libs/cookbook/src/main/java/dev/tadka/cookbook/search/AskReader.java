package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.lexicon.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Cuts a request into phrases, and tells from the words before each whether it is the dish, a food in hand or chatter. */
final class AskReader {
    private static final Set<String> EATEN_WITH = Set.of("rice", "roti");
    private static final Set<String> OF_PEOPLE =
            Set.of("my", "our", "im", "am", "is", "are", "was", "mera", "meri", "mere");

    /**
     * @param lead the cue that governs it; {@link Part#SMALL_WORD} for a phrase in the middle of other talk
     * @param listed whether it follows the phrase before after a comma or "and"
     */
    private record Phrase(List<Term> terms, Part lead, boolean listed) {
        boolean has(Part part) {
            return terms.stream().anyMatch(term -> term.is(part));
        }

        boolean isAskedFor() {
            return lead == Part.ASK || lead == Part.MAKE;
        }

        boolean isOfFoods() {
            return has(Part.FOOD) && terms.stream().noneMatch(term -> term.isHead() || term.is(Part.METHOD));
        }

        Phrase ledBy(Part other) {
            return new Phrase(terms, other, listed);
        }
    }

    private final String text;
    private final TermReader reader;
    private final List<Phrase> phrases = new ArrayList<>();
    private final List<Wish> wishes = new ArrayList<>();
    private final List<Term> open = new ArrayList<>();
    private Part lead = Part.ASK;
    private boolean listed;

    private AskReader(String text, TermReader reader) {
        this.text = text;
        this.reader = reader;
    }

    /** @param text with blanks in the place of the foods that it refuses */
    static Ask read(String text, List<Term> terms, TermReader reader) {
        var reading = new AskReader(text, reader);
        reading.cut(terms);
        return reading.ask();
    }

    private void cut(List<Term> terms) {
        Term before = null;
        for (Term term : terms) {
            String gap =
                    before == null || before.end() > term.start() ? "" : text.substring(before.end(), term.start());
            // A refusal that has been blanked out was what the "no" spoke of.
            if (lead == Part.NOT && open.isEmpty() && gap.contains("   ")) {
                lead = phrases.isEmpty() ? Part.ASK : Part.SMALL_WORD;
            }
            if (!term.joined() && before != null) {
                close();
                listed = gap.matches("[ ,/]*");
                lead = listed && goesOnInAList(lead) ? lead : Part.ASK;
            }
            take(term);
            before = term;
        }
        close();
    }

    private void take(Term term) {
        switch (term.part()) {
            case WISH -> {
                boolean refused = lead == Part.NOT && open.isEmpty();
                wishes.add(refused ? Glossary.wish(term).refused() : Glossary.wish(term));
                if (refused) {
                    lead = Part.SMALL_WORD;
                } else if (Glossary.wish(term).force() == Wish.Force.MEAL) {
                    boolean afterCue = open.isEmpty();
                    close();
                    lead = afterCue && lead == Part.FOR ? Part.SMALL_WORD : lead;
                } else {
                    open.add(term);
                }
            }
            case FOOD, DISH, KIND, STRANGE, WORD, METHOD -> open.add(term);
            case PRAISE -> {
                if (OF_PEOPLE.contains(term.key()) && !open.isEmpty()) {
                    close();
                    lead = Part.SMALL_WORD;
                }
            }
            case SMALL_WORD -> {
                close();
                listed = term.key().equals("and")
                        || term.key().equals("or")
                        || term.key().equals("aur");
                boolean nothingYet = phrases.isEmpty() && lead == Part.ASK && !OF_PEOPLE.contains(term.key());
                boolean toWhom =
                        (lead == Part.ASK || lead == Part.MAKE) && term.key().matches("me|us");
                lead = listed || nothingYet || toWhom ? lead : Part.SMALL_WORD;
            }
            case HAD -> {
                close();
                for (int at = phrases.size() - 1; at >= 0 && phrases.get(at).isOfFoods(); at--) {
                    phrases.set(at, phrases.get(at).ledBy(Part.HAVE));
                }
                lead = Part.ASK;
            }
            case ASK, MAKE, WITH, HAVE, FOR, NOT -> {
                boolean justNamed = !open.isEmpty();
                close();
                if (justNamed
                        && term.key().startsWith("rec")
                        && phrases.getLast().lead() == Part.SMALL_WORD) {
                    phrases.add(phrases.removeLast().ledBy(Part.ASK));
                }
                lead = term.part();
                listed = false;
            }
        }
    }

    private static boolean goesOnInAList(Part lead) {
        return lead == Part.HAVE || lead == Part.WITH;
    }

    private void close() {
        var terms = new ArrayList<>(open);
        open.clear();
        while (!terms.isEmpty() && !terms.getLast().isHead() && !terms.getLast().is(Part.FOOD)) {
            terms.removeLast();
        }
        // "Dal chawal" is a dal, and the rice is understood.
        if (terms.size() > 1
                && EATEN_WITH.contains(terms.getLast().key())
                && Glossary.dish(terms.get(terms.size() - 2).key()).tags().contains(Card.MAIN)) {
            terms.removeLast();
        }
        if (terms.isEmpty()) {
            return;
        }
        var phrase = new Phrase(terms, lead, listed);
        if (phrase.isOfFoods()) {
            terms.removeIf(term -> term.is(Part.WORD));
        }
        // "Carrot and pea pulao" is one name.
        if (listed
                && !phrases.isEmpty()
                && terms.getFirst().is(Part.FOOD)
                && Name.headOf(terms).isPresent()) {
            Phrase last = phrases.getLast();
            String between = text.substring(
                    last.terms().getLast().end(),
                    Math.max(last.terms().getLast().end(), terms.getFirst().start()));
            if (last.isOfFoods() && !goesOnInAList(last.lead()) && !between.contains(",")) {
                terms.addAll(0, phrases.removeLast().terms());
                phrase = new Phrase(terms, last.lead(), last.listed());
            }
        }
        phrases.add(phrase);
        listed = false;
    }

    private Ask ask() {
        Optional<Phrase> chosen = choose();
        List<Term> name = chosen.map(Phrase::terms).orElse(List.of());
        List<Phrase> ofFoods = phrases.stream()
                .filter(phrase -> phrase.lead() != Part.NOT)
                .filter(phrase -> chosen.equals(Optional.of(phrase)) || phrase.lead() != Part.FOR || phrase.isOfFoods())
                .toList();
        List<Food> foods = ofFoods.stream()
                .flatMap(phrase -> foodsOf(phrase, chosen.equals(Optional.of(phrase))))
                .distinct()
                .toList();
        boolean toUseUp = ofFoods.stream().anyMatch(phrase -> phrase.lead() == Part.HAVE)
                || (name.isEmpty()
                        && ofFoods.stream()
                                        .filter(phrase -> phrase.isOfFoods() && phrase.isAskedFor())
                                        .count()
                                > 1)
                || (Name.headOf(name).isEmpty()
                        && foods.size() > 2
                        && foods.stream().noneMatch(Food::seasoning));
        List<List<Term>> unwanted = phrases.stream()
                .filter(phrase -> phrase.lead() == Part.NOT && !phrase.isOfFoods())
                .map(Phrase::terms)
                .toList();
        String words = name.isEmpty()
                ? ""
                : text.substring(name.getFirst().start(), name.getLast().end());
        boolean toMake = chosen.filter(phrase -> phrase.lead() == Part.MAKE).isPresent();
        return new Ask(
                name,
                words.replaceAll("\\s+", " "),
                foods,
                toUseUp,
                toMake,
                wishes.stream().distinct().toList(),
                unwanted);
    }

    /** A dish that is known comes before one that is not, then a kind, then foods that may be a dish's name. */
    private Optional<Phrase> choose() {
        List<Phrase> asked = phrases.stream()
                .filter(phrase -> phrase.isAskedFor() || phrase.lead() == Part.SMALL_WORD)
                .toList();
        List<Phrase> ofFoods = asked.stream().filter(Phrase::isOfFoods).toList();
        Optional<Phrase> first = asked.stream()
                .filter(phrase -> phrase.has(Part.DISH)
                        || (phrase.has(Part.METHOD) && phrase.isAskedFor())
                        || (phrase.has(Part.STRANGE)
                                && (phrase.isAskedFor() || phrase.has(Part.FOOD) || phrase.has(Part.KIND)))
                        || phrase.has(Part.KIND)
                        || (phrase.isOfFoods() && mayBeAName(phrase, ofFoods)))
                .findFirst();
        // "A paratha, like aloo paratha" and "a curry, say rajma masala" are told by their second phrase.
        return first.map(phrase -> asked.stream()
                        .filter(other -> saysMoreThan(other, phrase))
                        .findFirst()
                        .orElse(phrase))
                .or(() -> phrases.stream()
                        .filter(phrase -> phrase.lead() == Part.FOR && phrase.has(Part.DISH) && wishes.isEmpty())
                        .filter(_ -> !text.toLowerCase(Locale.ROOT).matches("(?s).*\\b(?:with|alongside|beside)\\b.*"))
                        .findFirst());
    }

    /** "Palak paneer" is a name, and so may "rajma" be, but not the first of "paneer, peas and corn". */
    private static boolean mayBeAName(Phrase phrase, List<Phrase> ofFoods) {
        return phrase.terms().stream().filter(term -> term.is(Part.FOOD)).count() > 1
                || ofFoods.size() == 1
                || ofFoods.stream().noneMatch(Phrase::listed);
    }

    private static boolean saysMoreThan(Phrase other, Phrase phrase) {
        if (phrase.terms().stream().filter(term -> !term.is(Part.WISH)).count() > 1 || other.equals(phrase)) {
            return false;
        }
        Term only = phrase.terms().getLast();
        return switch (only.part()) {
            case DISH ->
                other.terms().size() > 1 && other.terms().getLast().key().equals(only.key());
            case FOOD, STRANGE -> other.has(Part.DISH) || other.has(Part.KIND);
            default -> other.has(Part.DISH);
        };
    }

    /** Outside the name, what the lexicon calls a food is one: the rice and the bread that are left over. */
    private Stream<Food> foodsOf(Phrase phrase, boolean isTheName) {
        if (isTheName || phrase.isOfFoods()) {
            return phrase.terms().stream()
                    .filter(term -> term.is(Part.FOOD))
                    .flatMap(term -> reader.food(term.key()).stream());
        }
        String words = text.substring(
                phrase.terms().getFirst().start(), phrase.terms().getLast().end());
        return reader.lexicon().mentions(words).stream()
                .filter(mention ->
                        goesOnInAList(phrase.lead()) && mention.ingredient().kind() != Kind.DISH)
                .flatMap(mention -> reader.food(mention.ingredient().name()).stream());
    }
}
