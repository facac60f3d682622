package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells which ingredients the name of a dish promises. "Aloo gobi" promises potato and cauliflower; "banana bread"
 * promises no bread, since that is what is being made.
 */
public final class DishName {
    private static final List<DataBlock> PLAIN_FOODS = DataBlock.in(DishName.class, "plain-foods.txt");
    private static final List<String> FAMILIES = PLAIN_FOODS.getFirst().listed("foods:");
    private static final List<String> PROMISED_GROUPS = PLAIN_FOODS.getLast().listed("foods:");
    private static final List<String> STAPLES = PLAIN_FOODS.get(1).listed("foods:");
    private static final List<String> BAKED = PLAIN_FOODS.get(2).listed("foods:");
    private static final List<List<String>> KIN = PLAIN_FOODS.get(3).lines().stream()
            .map(line -> List.of(line.substring("kin:".length()).strip().split(", ")))
            .toList();
    private static final List<String> ONLY_ADDED = PLAIN_FOODS.get(4).listed("foods:");
    private static final Cues NO_PROMISE = Cues.named("promises-nothing");
    private static final Cues SHAPES = Cues.named("shape");
    private static final Cues STAND_INS = Cues.named("stand-in");
    private static final Cues LIKENESS = Cues.named("likeness");
    private static final Cues CONDIMENTS = Cues.named("condiment");
    private static final Cues PUT_ON = Cues.named("put-on");
    private static final int LONGEST_PART = 2;

    private final Lexicon lexicon;

    /** An ingredient that a name promises, and the offsets of the words that do. */
    public record Promise(Ingredient ingredient, String words, int start, int end) {}

    public DishName(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** The text without its names of diets and its "X-free", so that the lexicon sees the bare names of foods. */
    public String withoutLabels(String name) {
        Wording plain = Wording.plain(name);
        return without(name, DietWords.in(plain), FreeFrom.in(plain, lexicon));
    }

    static String without(String name, List<DietWords.Named> diets, List<FreeFrom.Absence> absences) {
        var text = new StringBuilder(name);
        diets.forEach(named -> Wording.blank(text, named.start(), named.end()));
        absences.forEach(absence -> Wording.blank(text, absence.start(), absence.end()));
        return text.toString();
    }

    /** Whether it is a plain ingredient, which a dish named after it must hold, rather than something that is made. */
    public boolean isPlain(Ingredient ingredient) {
        boolean concrete = ingredient.kind() == Kind.FOOD || PROMISED_GROUPS.contains(ingredient.name());
        return concrete && FAMILIES.stream().anyMatch(ingredient::isANamed);
    }

    boolean isStaple(Ingredient food) {
        return STAPLES.stream().anyMatch(name -> lexicon.require(name).equals(food));
    }

    /** Focaccia is; bread as such may be what she cannot eat. */
    static boolean isBaked(Ingredient food) {
        return !BAKED.contains(food.name()) && BAKED.stream().anyMatch(food::isANamed);
    }

    /** Whether one food can take the place of another that a dish is named after, as pears do in an apple crumble. */
    boolean canReplace(Ingredient food, Ingredient named) {
        return !food.isA(named)
                && !isAny(food, ONLY_ADDED)
                && KIN.stream().anyMatch(kin -> isAny(food, kin) && isAny(named, kin));
    }

    private boolean isAny(Ingredient food, List<String> names) {
        return names.stream().map(lexicon::require).anyMatch(food::isA);
    }

    /** Whether words are short for a harmless thing that a title ends in: "the steaks" of "Cauliflower Steaks". */
    public boolean isMadeByTitle(String title, String words, Predicate<Ingredient> harmful) {
        List<String> stems = Wording.stems(words);
        if (stems.size() != 1 || !SHAPES.startAt(Wording.plain(words), 0)) {
            return false;
        }
        return lexicon.mentions(title).stream()
                .anyMatch(mention -> !harmful.test(mention.ingredient())
                        && Wording.stems(mention.text()).size() > 1
                        && Wording.stems(mention.text()).getLast().equals(stems.getFirst()));
    }

    /** Whether the food at an index of a title is what the dish is served with: "Marinade for Chicken". */
    public static boolean isCompany(Wording wording, int index) {
        return (PUT_ON.startAt(wording, index + 1) && wording.size() == index + 2)
                || (wording.at(index - 1).is("for")
                        && (CONDIMENTS.startAt(wording, index - 2)
                                || wording.at(index - 2).isFood()))
                || wording.text()
                        .regionMatches(true, wording.at(index).start(), "coffee cake", 0, "coffee cake".length());
    }

    /** What the food at an index promises. */
    public List<Promise> promisesAt(Wording wording, int index) {
        Token token = wording.at(index);
        Ingredient whole = token.ingredient();
        boolean shaped = SHAPES.startAt(wording, index) && wording.at(index - 1).isFood();
        if (whole == null
                || shaped
                || isCompany(wording, index)
                || wording.isQuoted(index)
                || LIKENESS.startAt(wording, index + 1)) {
            return List.of();
        }
        Wording words = Wording.plain(wording.text().substring(token.start(), token.end()));
        boolean made = NO_PROMISE.startAt(words, words.size() - 1)
                || (words.size() > 1 && SHAPES.startAt(words, words.size() - 1));
        List<Promise> promises = isPlain(whole) && !made
                ? List.of(new Promise(whole, wording.written(index, index + 1), token.start(), token.end()))
                : partsOf(whole, words, token.start());
        if (STAND_INS.shortlyBefore(wording, index, 2)
                && !wording.at(index - 1).is("and")
                && !wording.at(index - 1).is("with")) {
            return promises.stream()
                    .filter(promise -> !Restriction.VEGAN.forbids(promise.ingredient()))
                    .toList();
        }
        return promises;
    }

    private List<Promise> partsOf(Ingredient whole, Wording words, int offset) {
        var promises = new ArrayList<Promise>();
        int at = 0;
        while (at < words.size() && words.size() > 1) {
            int length = Math.min(LONGEST_PART, Math.min(words.size() - at, words.size() - 1));
            Optional<Ingredient> part = partAt(whole, words, at, length);
            if (part.isEmpty() && length > 1) {
                length = 1;
                part = partAt(whole, words, at, length);
            }
            if (part.isPresent()) {
                int start = offset + words.at(at).start();
                promises.add(new Promise(
                        part.get(),
                        words.written(at, at + length),
                        start,
                        offset + words.at(at + length - 1).end()));
            }
            at += length;
        }
        return promises;
    }

    /** A part counts if the whole holds it. Welsh rabbit has no rabbit, but no dish is named after a plant in jest. */
    private Optional<Ingredient> partAt(Ingredient whole, Wording words, int at, int length) {
        int last = at + length - 1;
        if (NO_PROMISE.startAt(words, last)
                || SHAPES.startAt(words, last)
                || words.at(at).isMark()) {
            return Optional.empty();
        }
        return lexicon.find(words.written(at, at + length))
                .filter(this::isPlain)
                .filter(part -> whole.mayHold(part)
                        || words.at(words.size() - 1).is("masala")
                        || (whole.kind() == Kind.DISH
                                && Collections.disjoint(part.origins(), Set.of(FoodOrigin.MEAT, FoodOrigin.SEAFOOD))));
    }
}
