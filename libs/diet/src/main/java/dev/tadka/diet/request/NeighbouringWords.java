package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the words next to a food of a request tell of it: the name that it stands in, and what leads up to it and follows. */
final class NeighbouringWords {
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues AFTER_NAME = Cues.named("after-name");
    private static final Cues IN_NAME = Cues.named("inside-name");
    private static final Cues REQUEST_WORD = Cues.named("request-word");
    private static final Cues WANTING = Cues.named("wanting");
    private static final Cues PERSON = Cues.named("person");
    private static final Cues ACTED_ON = Cues.named("acted-on");
    private static final Cues BEFORE_FOOD = Cues.named("before-wanted");
    private static final Cues BEFORE_WITH = Cues.named("before-with");
    /** How many tokens the name of a dish, or the lead-up to a cue, is followed for. */
    static final int REACH = 12;

    private final ReadLine line;
    private final Wording wording;
    private final BitSet describing = new BitSet();
    private final BitSet harmless;
    private final List<RequestClause> clauses;
    /** The indexes of the first and the last word that names a dish, or -1. */
    private final int firstDish;

    private final int lastDish;

    NeighbouringWords(ReadLine line, Lexicon lexicon) {
        this.line = line;
        this.wording = line.wording();
        Map<String, Boolean> known = new HashMap<>();
        for (int at = 0; at < wording.size(); at++) {
            Token token = wording.at(at);
            describing.set(
                    at,
                    token.type() == Token.Type.WORD && known.computeIfAbsent(token.word(), lexicon::isDescribingWord));
        }
        this.harmless = RequestClause.harmless(wording);
        this.clauses = RequestClause.in(line, harmless, describing);
        List<Integer> dishes = line.mentions().stream()
                .filter(food -> Placing.OPEN.contains(food.role()) && DISH_WORD.startAt(wording, food.index()))
                .map(FoodMention::index)
                .toList();
        this.firstDish = dishes.isEmpty() ? -1 : dishes.getFirst();
        this.lastDish = dishes.isEmpty() ? -1 : dishes.getLast();
    }

    List<RequestClause> clauses() {
        return clauses;
    }

    boolean namesADish() {
        return lastDish >= 0;
    }

    boolean namesADishFrom(int index) {
        return lastDish >= index;
    }

    /** "Rice" alone may be the dish, or the food of "so there goes the rice". */
    boolean namesTheDish(int food, RequestClause clause) {
        boolean alone = !wording.at(food).isDish()
                && nameEnd(food) == food + 1
                && !wording.at(food - 1).isFood()
                && wording.at(food - 1).is("the");
        return isInDishName(food) && !(alone && clause.firstOdd() < food && clause.from() > 0);
    }

    /**
     * Whether a food with no cue is asked for all the same. Where no other dish is named it is what the request is about,
     * unless something is said of it. Beside another dish it needs a clause with nothing but foods.
     */
    boolean isBare(int food, RequestClause clause, boolean followedWell) {
        if (clause.firstOdd() < food || clause.negated()) {
            return false;
        }
        if (lastDish < 0 || (firstDish >= clause.from() && lastDish < clause.to())) {
            boolean afterOddWord = firstDish >= 0
                    && firstDish < food - 1
                    && wording.at(food - 1).isStrange();
            // Strange words may be the rest of a dish's name. Where other foods are named too, they may as well be a
            // verb.
            int end = nameEnd(food);
            if (wording.at(end).isStrange() && !DISH_WORD.startAt(wording, end) && lastDish > end) {
                return false;
            }
            boolean nothingSaid = clause.lastVerb() < food && clause.lastObject() < food;
            return !afterOddWord && (followedWell || (nothingSaid && clauses.size() == 1));
        }
        return clause.isOnlyFoods();
    }

    /** The tomato of "tomato rice", and both foods of "chicken and leek pie"; not the ei of "ramen ohne ei". */
    boolean isInDishName(int food) {
        if (DISH_WORD.startAt(wording, food)) {
            return true;
        }
        for (int at = food + 1; at < nameEnd(food); at++) {
            if (DISH_WORD.startAt(wording, at)) {
                return true;
            }
        }
        return DISH_WORD.startAt(wording, nameEnd(food));
    }

    /** The index after the last food of the unbroken name or list that a food stands in. */
    int nameEnd(int food) {
        int end = food + 1;
        for (int at = end; at < food + REACH; at++) {
            Token token = wording.at(at);
            if (token.isFood()) {
                end = at + 1;
            } else if (!describing.get(at) && !IN_NAME.startAt(wording, at)) {
                break;
            }
        }
        return end;
    }

    boolean isFollowedWell(int food, RequestClause clause) {
        int next = nameEnd(food);
        if (next >= clause.to()) {
            return true;
        }
        boolean fits = line.explained().get(next)
                || harmless.get(next)
                || !Character.isLetter(wording.at(next).word().codePointAt(0))
                || (clause.from() == 0 && clause.isPlain() && clause.lastObject() < next)
                || AFTER_NAME.startAt(wording, next);
        boolean verb = wording.at(next).isStrange() && ACTED_ON.startAt(wording, next + 1);
        return fits && !verb && clause.lastVerb() < next;
    }

    /** Whether a verb such as "want" leads up to the name that a food stands in. */
    boolean followsWanting(int food) {
        for (int at = food - 1; at > food - REACH && !wording.at(at).isMark(); at--) {
            if (WANTING.endBefore(wording, at + 1)) {
                return true;
            }
            boolean namesAKind = at == food - 1
                    && (wording.at(at - 1).is("a") || wording.at(at - 1).is("an"));
            if (!describing.get(at) && !REQUEST_WORD.startAt(wording, at) && !namesAKind) {
                return false;
            }
        }
        return false;
    }

    /** "A soup with lentils" asks for them. "My son struggles with lentils" does not. */
    boolean isLedWell(int food, RequestClause clause) {
        int before = food - 1;
        boolean oddWordBetween = (before >= clause.from() || !wording.at(before).is("but"))
                && wording.at(before).type() == Token.Type.WORD
                && !describing.get(before)
                && !BEFORE_FOOD.startAt(wording, before);
        if (oddWordBetween) {
            return false;
        }
        int cue = line.explained().previousClearBit(food) + 1;
        if (clause.firstOdd() >= cue || cue <= clause.from() || WANTING.shortlyBefore(wording, cue + 1, REACH)) {
            return true;
        }
        boolean tellsOfSomeone = PERSON.within(wording, clause.from(), Math.min(clause.firstOdd(), clause.from() + 3));
        return !tellsOfSomeone && (describing.get(cue - 1) || BEFORE_WITH.startAt(wording, cue - 1));
    }
}
