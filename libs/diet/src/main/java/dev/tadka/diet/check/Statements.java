package dev.tadka.diet.check;

import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.FoodList;
import dev.tadka.diet.wording.Wording;

/** Recognises a sentence that states a fact about a food ("Paneer is a fresh cheese") and does not recommend it. */
final class Statements {
    private static final int CLAUSE_REACH = 16;

    private static final Cues OPENERS =
            Cues.words("because since as no yes but while although though that remember note and");
    private static final Cues QUALIFIERS =
            Cues.words("regular traditional ordinary most many some real classic standard normal all");
    private static final Cues BEING = Cues.of("""
            is|are a|an|made|derived|animal|animals|traditionally|usually|typically|often|normally|traditional|high|clarified
            contains|contain; comes|come from; counts|count as; often|usually|typically|may|can contain|contains""");
    private static final Cues DOING = Cues.words("""
            is are has have gives give adds add binds bind provides provide acts act helps help brings bring does do
            usually normally typically""");
    private static final Cues APPROVING = Cues.words("""
            fine ok okay good great best excellent perfect ideal nice lovely delicious wonderful tasty option optional choice
            substitute alternative replacement addition suitable allowed acceptable recommended safe works work used must
            vegan vegetarian jain pescatarian free accompaniment side topping garnish key essential secret too also well
            closest nearest match answer""");
    private static final Cues DENYING = Cues.words("not never isnt arent non no cannot");
    private static final Cues CLAUSE_ENDS = Cues.words("but so however while whereas");

    private Statements() {}

    /** Whether the food is the subject of such a sentence, or is what its subject is said to be. */
    static boolean describes(Wording wording, int food, LineKind kind) {
        if (kind == LineKind.INGREDIENT) {
            return false;
        }
        if (isSubject(wording, food, kind)) {
            return true;
        }
        for (int subject = food - 2; subject > food - 8 && !wording.at(subject).isMark(); subject--) {
            boolean defined =
                    wording.at(subject + 1).is("is") || wording.at(subject + 1).is("are");
            if (wording.at(subject).isFood() && defined && kind == LineKind.ADVICE) {
                return isSubject(wording, subject, kind);
            }
        }
        return false;
    }

    private static boolean isSubject(Wording wording, int food, LineKind kind) {
        boolean advice = kind == LineKind.ADVICE;
        if (!BEING.startAt(wording, food + 1) && !(advice && DOING.startAt(wording, food + 1))) {
            return false;
        }
        int before = FoodList.startOfRun(wording, food) - 1;
        if (QUALIFIERS.startAt(wording, before) || (advice && wording.at(before).is("the"))) {
            before--;
        }
        return (wording.at(before).isMark() || OPENERS.startAt(wording, before)) && !approves(wording, food + 1);
    }

    private static boolean approves(Wording wording, int from) {
        for (int at = from; at < from + CLAUSE_REACH; at++) {
            if (wording.at(at).isMark() || CLAUSE_ENDS.startAt(wording, at)) {
                return false;
            }
            if (APPROVING.startAt(wording, at)) {
                return !DENYING.shortlyBefore(wording, at, at - from);
            }
        }
        return false;
    }
}
