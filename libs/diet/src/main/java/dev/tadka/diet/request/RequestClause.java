package dev.tadka.diet.request;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A stretch of a request between two marks or conjunctions, and what its words show that no rule has explained.
 *
 * @param to the index after its last token
 * @param sign the gravest sign in it
 * @param pointsAway whether that sign has no object of its own, as in "absolutely not" and "can't have them"
 * @param firstOdd the index of its first word that has no place in a plain request, or else {@code to}
 * @param lastVerb the index of the last verb that a food could be the subject of, or else -1
 * @param lastObject the index of the last word such as "me" that a verb could act on, or else -1
 * @param negated whether it holds a "not" or a "can't" that no rule has explained
 */
record RequestClause(
        int from,
        int to,
        Sign sign,
        boolean pointsAway,
        int firstOdd,
        int lastVerb,
        int lastObject,
        boolean isOnlyFoods,
        boolean negated) {
    private static final Cues OPENER = Cues.named("clause-opener");
    private static final Cues RELATIVE = Cues.named("relative");
    private static final Cues HARM = Cues.named("harm");
    private static final Cues DISLIKE = Cues.named("dislike");
    private static final Cues NEGATION = Cues.named("negation");
    private static final Cues DENIES_A_VERB = Cues.named("denies-a-verb");
    private static final Cues NO_REFUSAL = Cues.named("no-refusal");
    private static final Cues NO_OBJECT = Cues.named("no-object");
    private static final Cues REQUEST_WORD = Cues.named("request-word");
    private static final Cues ACTED_ON = Cues.named("acted-on");
    private static final Cues IN_BARE_LIST = Cues.named("inside-bare-list");
    private static final Cues FOOD_IS_SUBJECT = Cues.named("food-is-subject");

    /** From the mildest to the gravest. */
    enum Sign {
        NONE,
        REFUSAL,
        HARM
    }

    /** @param describing the tokens that are measures or adjectives */
    static List<RequestClause> in(ReadLine line, BitSet harmless, BitSet describing) {
        Wording wording = line.wording();
        var clauses = new ArrayList<RequestClause>();
        int from = 0;
        for (int at = 0; at <= wording.size(); at++) {
            Token token = wording.at(at);
            boolean inPhrase = line.explained().get(at) || harmless.get(at);
            boolean parts = token.isMark() && !token.is("/") && !NEGATION.startAt(wording, at);
            boolean opens = !inPhrase && (OPENER.startAt(wording, at) || RELATIVE.startAt(wording, at));
            if (parts || opens) {
                if (at > from) {
                    clauses.add(of(line, from, at, harmless, describing));
                }
                from = at + 1;
            }
        }
        return clauses;
    }

    /** The tokens of phrases that look like a refusal and are none: "not too spicy". */
    static BitSet harmless(Wording wording) {
        var harmless = new BitSet();
        for (int at = 0; at < wording.size(); at++) {
            harmless.set(at, at + NO_REFUSAL.lengthAt(wording, at));
        }
        return harmless;
    }

    boolean isPlain() {
        return firstOdd == to && sign == Sign.NONE;
    }

    /** Whether it goes on from the clause before, as after a colon or in "anything that has peanuts". */
    boolean continues(Wording wording) {
        return wording.at(from - 1).is(":") || wording.at(from - 1).is("-") || RELATIVE.startAt(wording, from - 1);
    }

    private static RequestClause of(ReadLine line, int from, int to, BitSet harmless, BitSet describing) {
        Wording wording = line.wording();
        Sign sign = Sign.NONE;
        boolean pointsAway = false;
        int firstOdd = to;
        int lastVerb = -1;
        int lastObject = -1;
        boolean onlyFoods = true;
        boolean negated = false;
        boolean foodFollows = wording.at(to).is(":") || RELATIVE.startAt(wording, to);
        boolean objectFollows = false;
        for (int at = to - 1; at >= from; at--) {
            Token token = wording.at(at);
            if (!harmless.get(at) && !token.isFood()) {
                boolean explained = line.explained().get(at);
                if (!explained && HARM.startAt(wording, at)) {
                    sign = Sign.HARM;
                } else if (!explained && isRefusal(wording, at, foodFollows || !objectFollows)) {
                    sign = sign == Sign.HARM ? sign : Sign.REFUSAL;
                    pointsAway |= !objectFollows;
                }
                if (!explained && !(describing.get(at) || isRequestWord(wording, at))) {
                    firstOdd = at;
                }
                negated |= !explained && DENIES_A_VERB.startAt(wording, at);
                if (!explained && lastVerb < 0 && FOOD_IS_SUBJECT.startAt(wording, at)) {
                    lastVerb = at;
                }
            }
            if (lastObject < 0 && ACTED_ON.startAt(wording, at)) {
                lastObject = at;
            }
            onlyFoods &= line.explained().get(at)
                    || harmless.get(at)
                    || describing.get(at)
                    || IN_BARE_LIST.startAt(wording, at);
            foodFollows |= token.isFood();
            objectFollows |= !NO_OBJECT.startAt(wording, at);
        }
        return new RequestClause(from, to, sign, pointsAway, firstOdd, lastVerb, lastObject, onlyFoods, negated);
    }

    /** A bare "not" is everywhere ("without a mixer"), so it is a sign only if a food could be what it denies. */
    private static boolean isRefusal(Wording wording, int at, boolean mayDenyFood) {
        return DISLIKE.startAt(wording, at) || (mayDenyFood && NEGATION.startAt(wording, at));
    }

    private static boolean isRequestWord(Wording wording, int at) {
        int first = wording.at(at).word().codePointAt(0);
        return !Character.isLetter(first)
                || (Character.UnicodeScript.of(first) == Character.UnicodeScript.LATIN
                        && REQUEST_WORD.startAt(wording, at));
    }
}
