package dev.tadka.cookbook.search;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.lexicon.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which phrase of a request is the dish, which are foods in hand, and which are chatter. */
final class DishQueryReader {
    private static final Pattern FOR_A_CHANGE = Pattern.compile("(?i)\\b(?:else|different|other|new|alawa)\\b");
    private static final Pattern EVERY_ONE = Pattern.compile(
            "(?i)\\b(?:both|together|must|dono|(?:use|uses|using|finish)(?: up| them| it)? all|all of (?:them|it|these))\\b");
    private static final Pattern JUST_VEG = Pattern.compile("(?i)(?<!mix |mixed )\\bveg$");
    private static final Pattern COOK = Pattern.compile("(?i)\\bcook");

    private static final Pattern SIDE_WITH = Pattern.compile("(?i)\\bside(?: dish)? with\\b");
    private static final Pattern AS_A_TREAT = Pattern.compile("(?i)\\b(?:surprise|treat|impress)\\b[^,.]* with\\b");

    private final String text;
    private final TermReader reader;
    private final List<QueryPhrase> phrases = new ArrayList<>();
    private final List<Occasion> wishes;

    /** @param text with blanks in the place of the foods that it refuses */
    DishQueryReader(String text, List<Term> terms, TermReader reader) {
        this.text = text;
        this.reader = reader;
        var phrasing = new Phrasing(text, terms);
        this.wishes = new ArrayList<>(phrasing.wishes());
        List<QueryPhrase> all =
                phrasing.phrases().stream().filter(phrase -> !isJustVeg(phrase)).toList();
        for (int at = 0; at < all.size(); at++) {
            QueryPhrase phrase = all.get(at);
            if (isWhatASideIsMadeOf(phrase)) {
                phrases.add(phrase.ledBy(Part.WITH));
                wishes.add(Glossary.wish(requireNonNull(Glossary.phrase(SearchCard.SIDE))));
            } else {
                phrases.add(isAmongFoods(all, at) ? phrase.ledBy(Part.HAVE) : phrase);
            }
        }
    }

    DishQuery ask() {
        Optional<QueryPhrase> company = phrases.stream()
                .filter(phrase -> phrase.lead() == Part.BESIDE || (phrase.lead() == Part.FOR && wishesForASide()))
                .filter(phrase -> Name.headOf(phrase.terms()).isPresent())
                .findFirst();
        Optional<QueryPhrase> chosen = choose().or(() -> company.isPresent() ? Optional.empty() : spokenOf());
        company.flatMap(phrase -> Name.headOf(phrase.terms())).ifPresent(head -> {
            wishes.removeIf(wish -> wish.tags().indexOf(SearchCard.SIDE) == 0);
            wishes.add(new Occasion(Occasion.Force.MEAL, Glossary.eatenWith(head.key()), List.of(SearchCard.DESSERT)));
        });
        List<Term> name = chosen.map(QueryPhrase::terms).orElse(List.of());
        List<Food> foods = phrases.stream()
                .flatMap(phrase -> foodsOf(phrase, chosen.equals(Optional.of(phrase))))
                .distinct()
                .toList();
        boolean toUseUp = phrases.stream()
                        .anyMatch(phrase -> phrase.lead() == Part.HAVE
                                && foodsOf(phrase, false).findAny().isPresent())
                || (name.isEmpty()
                        && phrases.stream().filter(QueryPhrase::isAskedFor).count() > 1)
                || (Name.headOf(name).isEmpty()
                        && foods.size() > 2
                        && foods.stream().noneMatch(Food::seasoning));
        List<List<Term>> unwanted = phrases.stream()
                .filter(phrase -> phrase.lead() == Part.NOT || (phrase.lead() == Part.FOR && wantsAChange()))
                .filter(phrase -> !phrase.isOfFoods() || phrase.lead() == Part.FOR)
                .map(QueryPhrase::terms)
                .toList();
        boolean toMake = chosen.filter(phrase -> phrase.lead() == Part.MAKE).isPresent()
                && wishes.isEmpty()
                && !(chosen.get().isOfFoods() && COOK.matcher(text).find());
        return new DishQuery(
                name,
                chosen.map(phrase -> phrase.in(text)).orElse(""),
                chosen.map(this::soundsAround).orElse(Set.of()),
                foods,
                toUseUp,
                EVERY_ONE.matcher(text).find(),
                toMake,
                wishes.stream().distinct().toList(),
                unwanted);
    }

    /** The first phrase that can be a name, unless a later one says more: "a paratha, like aloo paratha". */
    private Optional<QueryPhrase> choose() {
        Optional<QueryPhrase> toldOf = phrases.stream()
                .filter(phrase -> phrase.lead() == Part.MAKE && phrase.has(Part.STRANGE))
                .findFirst();
        if (toldOf.isPresent() && SmallTalk.asksForWhatItTellsOf(text)) {
            return toldOf;
        }
        List<QueryPhrase> asked = phrases.stream()
                .filter(phrase -> phrase.isAskedFor() || phrase.lead() == Part.SMALL_WORD)
                .toList();
        return asked.stream()
                .filter(phrase -> mayBeAName(phrase, asked))
                .findFirst()
                .map(first -> asked.stream()
                        .filter(other -> mayBeAName(other, asked) && saysMoreThan(other, first))
                        .findFirst()
                        .orElse(first));
    }

    /** With nothing else asked for, a dish that she speaks of is the one: "had a great dal makhani, how is it made?" */
    private Optional<QueryPhrase> spokenOf() {
        return phrases.stream()
                .filter(phrase -> (phrase.lead() == Part.FOR && !wantsAChange())
                        || (phrase.lead() == Part.WITH
                                && phrase.has(Part.DISH)
                                && AS_A_TREAT.matcher(text).find()))
                .filter(phrase -> phrase.has(Part.DISH)
                        || (phrase.isOfFoods() && phrase.count(Part.FOOD) > 1)
                        || (phrase.has(Part.STRANGE) && SmallTalk.asksForWhatItTellsOf(text)))
                .findFirst();
    }

    /** A strange word is a name where a dish is expected or beside a food. "Paneer, peas and corn" holds no name. */
    private static boolean mayBeAName(QueryPhrase phrase, List<QueryPhrase> asked) {
        if (phrase.isOfFoods()) {
            List<QueryPhrase> ofFoods =
                    asked.stream().filter(QueryPhrase::isOfFoods).toList();
            return phrase.count(Part.FOOD) > 1
                    || ofFoods.size() == 1
                    || ofFoods.stream().noneMatch(QueryPhrase::listed);
        }
        return phrase.isAskedFor() || phrase.has(Part.DISH) || phrase.has(Part.KIND) || phrase.has(Part.FOOD);
    }

    private static boolean saysMoreThan(QueryPhrase other, QueryPhrase phrase) {
        if (phrase.terms().size() - phrase.count(Part.WISH) > 1 || other.equals(phrase)) {
            return false;
        }
        Term only = phrase.terms().getLast();
        return switch (only.part()) {
            case DISH ->
                other.terms().size() > 1 && other.terms().getLast().key().equals(only.key());
            case FOOD ->
                other.has(Part.DISH) || other.has(Part.KIND) || (other.lead() == Part.MAKE && other.has(Part.STRANGE));
            case STRANGE ->
                other.has(Part.DISH) || (other.isAskedFor() && !other.isOneStrangeWord() && !other.listed());
            default -> other.has(Part.DISH);
        };
    }

    /** The "veg" of "a veg breakfast" is a diet. */
    private boolean isJustVeg(QueryPhrase phrase) {
        return phrase.isOfFoods()
                && phrase.count(Part.FOOD) == 1
                && JUST_VEG.matcher(text.substring(0, phrase.terms().getLast().end()))
                        .find();
    }

    /** The bread of "2 eggs and bread" is in hand, and not to be baked. */
    private boolean isAmongFoods(List<QueryPhrase> all, int at) {
        QueryPhrase phrase = all.get(at);
        boolean beside = (at > 0 && phrase.listed() && all.get(at - 1).isOfFoods())
                || (at + 1 < all.size()
                        && all.get(at + 1).listed()
                        && all.get(at + 1).isOfFoods()
                        && all.get(at + 1).lead() == phrase.lead());
        return beside
                && phrase.terms().size() == 1
                && !phrase.isOfFoods()
                && phrase.lead() != Part.NOT
                && reader.lexicon()
                        .find(phrase.in(text))
                        .filter(food -> food.kind() == Kind.FOOD)
                        .isPresent();
    }

    /** "A side dish with pumpkin" is made of it, whereas "a side dish with dosa" stands beside it. */
    private boolean isWhatASideIsMadeOf(QueryPhrase phrase) {
        return phrase.lead() == Part.BESIDE
                && phrase.terms().size() == 1
                && SIDE_WITH.matcher(text).find()
                && reader.food(phrase.terms().getFirst().key())
                        .filter(Food::produce)
                        .isPresent();
    }

    private boolean wishesForASide() {
        return wishes.stream().anyMatch(wish -> wish.tags().indexOf(SearchCard.SIDE) == 0);
    }

    private boolean wantsAChange() {
        return FOR_A_CHANGE.matcher(text).find();
    }

    /** Outside the name, what the lexicon calls a food is one: the rice and the bread that are left over. */
    private Stream<Food> foodsOf(QueryPhrase phrase, boolean isTheName) {
        if (isTheName
                || (phrase.isOfFoods()
                        && phrase.lead() != Part.NOT
                        && phrase.lead() != Part.BESIDE
                        && !(phrase.lead() == Part.FOR && wantsAChange()))) {
            return phrase.terms().stream()
                    .filter(term -> term.is(Part.FOOD))
                    .flatMap(term -> reader.food(term.key()).stream());
        }
        return reader.lexicon().mentions(phrase.in(text)).stream()
                .filter(mention ->
                        phrase.isInHand() && (mention.ingredient().kind() != Kind.DISH || phrase.lead() == Part.HAVE))
                .flatMap(mention -> reader.food(mention.ingredient().name()).stream());
    }

    /** The name as she wrote it, without her wishes, and with the word before it, which a title may have too: "plain rice". */
    private Set<String> soundsAround(QueryPhrase phrase) {
        String whole = IndexWords.stems(phrase.in(text));
        List<String> before =
                IndexWords.in(text.substring(0, phrase.terms().getFirst().start()));
        List<Term> bare =
                phrase.terms().stream().dropWhile(term -> term.is(Part.WISH)).toList();
        return Stream.of(
                        whole,
                        before.isEmpty() ? whole : before.getLast() + whole,
                        IndexWords.stems(new QueryPhrase(bare, phrase.lead(), false).in(text)))
                .map(IndexWords::sound)
                .collect(Collectors.toSet());
    }
}
