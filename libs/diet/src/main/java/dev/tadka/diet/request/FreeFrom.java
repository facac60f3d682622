package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds "coconut-free", "flourless", and lists that share one "free": "egg-, nut- and dairy-free". */
public final class FreeFrom {
    private static final Map<String, Restriction> DIETS = Map.of(
            "dairy", Restriction.DAIRY_FREE,
            "diary", Restriction.DAIRY_FREE,
            "gluten", Restriction.GLUTEN_FREE,
            "glutten", Restriction.GLUTEN_FREE,
            "nut", Restriction.NUT_FREE,
            "nuts", Restriction.NUT_FREE,
            "egg", Restriction.EGGLESS,
            "eggs", Restriction.EGGLESS,
            "meat", Restriction.VEGETARIAN,
            "animal", Restriction.VEGAN);
    private static final Cues OFTEN_AVOIDED = Cues.words("""
            dairy gluten nut nuts egg eggs soy soya sugar oil wheat grain lactose peanut sesame onion garlic meat corn
            yeast shellfish alcohol coconut""");
    private static final Cues FREE = Cues.words("free fre freee frree");
    private static final Cues JOINS = Cues.words("and or / ,");
    private static final Cues WANTING = Cues.words("with using use have add");
    private static final Cues OTHER_SENSE = Cues.of("free range|of|from|to");
    private static final Cues NOT_FOOD = Cues.words("""
            feel fuss guilt stress hassle mess hands cruelty fat carb allergen allergy cholesterol calorie cage is are
            im be it and or completely totally entirely also for a the""");
    private static final Cues DENIED = Cues.of("not|isnt; not|dont|doesnt have|need to be; not|neednt be");
    private static final Cues NOT_ABSENCE =
            Cues.words("boneless skinless seedless eggless meatless glutenless nutless");
    private static final int LONGEST_NAME = 3;

    private FreeFrom() {}

    /**
     * One thing that a dish is free from. The offsets span all the words that say so.
     *
     * @param meant false in "it need not be nut-free"
     */
    public record Absence(String words, int start, int end, boolean meant) {
        Optional<Restriction> diet() {
            return Optional.ofNullable(DIETS.get(words));
        }
    }

    public static List<Absence> in(Wording plain, Lexicon lexicon) {
        var found = new ArrayList<Absence>();
        for (int at = 0; at < plain.size(); at++) {
            String word = plain.at(at).word();
            if (FREE.startAt(plain, at) && !plain.at(at - 1).isMark() && !NOT_FOOD.startAt(plain, at - 1)) {
                if (plain.at(at).hyphenated() || !OTHER_SENSE.startAt(plain, at)) {
                    addList(plain, at, lexicon, found);
                }
            } else if (word.endsWith("less") && !NOT_ABSENCE.startAt(plain, at)) {
                String food = word.substring(0, word.length() - "less".length());
                if (!food.isEmpty() && lexicon.find(food).isPresent()) {
                    found.add(
                            new Absence(food, plain.at(at).start(), plain.at(at).end(), true));
                }
            }
        }
        return found;
    }

    private static void addList(Wording plain, int free, Lexicon lexicon, List<Absence> found) {
        var names = new ArrayList<String>();
        int first = startOfName(plain, free, lexicon);
        if (lexicon.isEverydayWord(plain.written(first, free))) {
            return;
        }
        names.add(plain.written(first, free));
        while (JOINS.startAt(plain, first - 1) && names.size() < 20) {
            int last = plain.at(first - 2).is(",") ? first - 3 : first - 2;
            boolean shares = plain.hasHangingHyphen(last)
                    || (OFTEN_AVOIDED.startAt(plain, last) && !WANTING.shortlyBefore(plain, last, 4));
            if (!shares) {
                break;
            }
            first = startOfName(plain, last + 1, lexicon);
            names.addFirst(plain.written(first, last + 1));
        }
        boolean meant = !DENIED.endBefore(plain, first);
        for (String name : names) {
            found.add(new Absence(name, plain.at(first).start(), plain.at(free).end(), meant));
        }
    }

    /** The longest known name that ends before an index, as in "tree nut free"; failing that, one word. */
    private static int startOfName(Wording plain, int end, Lexicon lexicon) {
        for (int length = LONGEST_NAME; length > 1; length--) {
            int start = end - length;
            if (start >= 0
                    && !plain.at(start).isMark()
                    && isOneName(plain.written(start, end), plain.at(end - 1).word(), lexicon)) {
                return start;
            }
        }
        return end - 1;
    }

    /** In "vegan egg free" and "chocolate nut free" only the last word is meant. */
    private static boolean isOneName(String words, String last, Lexicon lexicon) {
        return lexicon.find(words).isPresent() && (!DIETS.containsKey(last) || words.matches("(tree|pine|red)[ -].*"));
    }
}
