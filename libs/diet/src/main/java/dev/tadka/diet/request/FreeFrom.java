package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds "coconut-free", "flourless", and lists that share one "free": "egg-, nut- and dairy-free". */
public final class FreeFrom {
    private static final Cues OFTEN_AVOIDED = Cues.named("often-avoided");
    private static final Cues FREE = Cues.named("free");
    private static final Cues JOINS = Cues.named("shares-free");
    private static final Cues WANTING = Cues.named("before-wanted-food");
    private static final Cues OTHER_SENSE = Cues.named("free-in-another-sense");
    private static final Cues NOT_FOOD = Cues.named("free-of-no-food");
    private static final Cues DENIED = Cues.named("free-denied");
    private static final Cues NOT_ABSENCE = Cues.named("less-but-no-refusal");
    private static final int LONGEST_NAME = 3;

    private FreeFrom() {}

    /**
     * One thing that a dish is free from. The offsets span all the words that say so.
     *
     * @param meant false in "it need not be nut-free"
     */
    public record Absence(String words, int start, int end, boolean meant) {
        Optional<Restriction> diet() {
            return Restriction.freeOf(words);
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
            } else if ((word.endsWith("less") || word.endsWith("free")) && !NOT_ABSENCE.startAt(plain, at)) {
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
        return lexicon.find(words).isPresent()
                && (Restriction.freeOf(last).isEmpty() || words.matches("(tree|pine|red)[ -].*"));
    }
}
