package dev.tadka.diet.wording;

import java.util.ArrayList;
import java.util.List;

/** Finds the side of a substitution that goes out: the fish of "replace the fish with tofu" and of "substitute tofu for fish". */
public final class Replacements {
    private static final int REACH = 12;

    private static final Cues OUTGOING_FOLLOWS = Cues.of("""
            replace|replaces|replacing|replaced|swap|swaps|swapping|swapped|switch|switched|trade|exchange
            swap|swaps|swapping|swapped|switch|sub|subbed out; swap|swapping|switch from
            substitute|substitutes|substituted|substitution|substitutions|sub|subs|swap|swaps|swapped for
            replacement|replacements|alternative|alternatives|substitute|substitutes for|to|of
            stand|stands|standing|stood|fill|fills|step|steps in for; take|takes|taking the place of""");
    private static final Cues EITHER_WAY =
            Cues.of("substitute|substitutes|substituting|substituted|sub|subbing|subbed; swap|swapping|sub in");
    private static final Cues PARTLY = Cues.of("some|half|part|most of; half the");
    private static final Cues PAIRING = Cues.words("with by for");
    private static final Cues PUT_BACK = Cues.of("in|into|on the pan|pot|oven|skillet|wok|tray|heat");

    private Replacements() {}

    /** The indexes of the foods that the substitution starting at an index takes out. */
    public static List<Integer> outgoingAt(Wording wording, int index) {
        int outgoing = OUTGOING_FOLLOWS.lengthAt(wording, index);
        int eitherWay = EITHER_WAY.lengthAt(wording, index);
        if ((outgoing == 0 && eitherWay == 0) || Negations.isNegated(wording, index)) {
            return List.of();
        }
        // "Oil can be swapped for ghee" brings ghee in, and "replace some of the butter" keeps the rest.
        boolean passive =
                wording.at(index).is("swapped") && wording.at(index - 1).is("be");
        if (passive || PARTLY.startAt(wording, index + Math.max(outgoing, eitherWay))) {
            return List.of();
        }
        FoodList first = FoodList.at(wording, index + Math.max(outgoing, eitherWay));
        if (outgoing >= eitherWay) {
            return PUT_BACK.startAt(wording, first.end()) ? List.of() : withFurtherPairs(wording, first);
        }
        int pairing = pairingAfter(wording, first.end());
        if (pairing < 0) {
            return List.of();
        }
        // People also say "substitute the paneer for tofu"; "the" marks what the recipe had.
        boolean reversed = wording.at(index + eitherWay).is("the")
                && !wording.at(pairing + 1).is("the");
        if (!wording.at(pairing).is("for") || reversed) {
            return withFurtherPairs(wording, first);
        }
        return secondsOfPairs(wording, pairing);
    }

    /** "Replace ghee with oil, and cream with cashews": each later pair loses its first food too. */
    private static List<Integer> withFurtherPairs(Wording wording, FoodList first) {
        var outgoing = new ArrayList<>(first.foods(wording));
        int pairing = first.end();
        for (int pairs = 0; pairs < REACH && PAIRING.startAt(wording, pairing); pairs++) {
            int next = startOfNextPair(wording, pairing + 1);
            FoodList list = FoodList.at(wording, next).first(1);
            boolean paired = wording.at(list.end()).is(wording.at(pairing).word())
                    && !FoodList.at(wording, list.end() + 1).foods(wording).isEmpty();
            if (!paired) {
                break;
            }
            outgoing.addAll(list.foods(wording));
            pairing = list.end();
        }
        return outgoing;
    }

    /** "Substitute tofu for paneer and oil for ghee." */
    private static List<Integer> secondsOfPairs(Wording wording, int firstFor) {
        var outgoing = new ArrayList<Integer>();
        int pairing = firstFor;
        for (int pairs = 0; pairs < REACH; pairs++) {
            FoodList list = FoodList.at(wording, pairing + 1);
            FoodList next =
                    FoodList.at(wording, startOfNextPair(wording, pairing + 1)).first(1);
            boolean another =
                    wording.at(next.end()).is("for") && !next.foods(wording).isEmpty();
            outgoing.addAll((another ? list.first(1) : list).foods(wording));
            if (!another) {
                break;
            }
            pairing = next.end();
        }
        return outgoing;
    }

    private static int startOfNextPair(Wording wording, int from) {
        int at = from;
        while (at < from + REACH && !wording.at(at).endsSentence()) {
            if (wording.at(at).is(",") || wording.at(at).is("and")) {
                return wording.at(at + 1).is("and") ? at + 2 : at + 1;
            }
            at++;
        }
        return wording.size();
    }

    private static int pairingAfter(Wording wording, int from) {
        for (int at = from; at < from + 5 && !wording.at(at).isMark(); at++) {
            if (PAIRING.startAt(wording, at)) {
                return at;
            }
        }
        return -1;
    }
}
