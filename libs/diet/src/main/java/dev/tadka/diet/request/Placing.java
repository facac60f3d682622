package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Role;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Clause.Sign;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Weighs each food of a request against the words around it. A food stays wanted only where all of them can be placed,
 * so that wording which nobody foresaw leads to a question, and never to the food in the dish.
 */
final class Placing {
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues AFTER_NAME = Cues.named("after-name");
    private static final Cues IN_NAME = Cues.named("inside-name");
    private static final Cues REQUEST_WORD = Cues.named("request-word");
    private static final Cues WANTING = Cues.named("wanting");
    private static final Cues PERSON = Cues.named("person");
    private static final Cues LIKING = Cues.named("liking");
    private static final Cues POINTING_BACK = Cues.named("pointing-back");
    private static final Cues VAGUE = Cues.named("vague");
    private static final Cues ASKS_FOR_ADVICE = Cues.named("asks-for-advice");
    private static final Cues USING_UP = Cues.named("using-up");
    private static final Cues THOSE = Cues.named("pointing-at-foods");
    private static final Cues ACTED_ON = Cues.named("acted-on");
    private static final Cues BEFORE_FOOD = Cues.named("before-wanted");
    private static final Cues BEFORE_WITH = Cues.named("before-with");
    private static final Set<Role> OPEN = EnumSet.of(Role.UNPLACED, Role.NAMED, Role.WANTED, Role.ASIDE);
    private static final Set<Role> KEPT_OUT = EnumSet.of(Role.REFUSED, Role.HARMFUL, Role.DOUBTED, Role.FEARED);
    /** How many tokens the name of a dish, or the lead-up to a cue, is followed for. */
    private static final int REACH = 12;

    private static final String BARE = "bare-list";
    private static final String TO_USE_UP = "to-use-up";

    private final ReadLine line;
    private final Wording wording;
    private final BitSet describing = new BitSet();
    private final BitSet harmless;
    private final List<Clause> clauses;
    /** The indexes of the first and the last word that names a dish, or -1. */
    private final int firstDish;

    private final int lastDish;
    /** For each clause, its foods with their roles so far. */
    private final List<List<FoodMention>> foods = new ArrayList<>();

    private Placing(ReadLine line, Lexicon lexicon) {
        this.line = line;
        this.wording = line.wording();
        Map<String, Boolean> known = new HashMap<>();
        for (int at = 0; at < wording.size(); at++) {
            Token token = wording.at(at);
            describing.set(
                    at,
                    token.type() == Token.Type.WORD && known.computeIfAbsent(token.word(), lexicon::isDescribingWord));
        }
        this.harmless = Clause.harmless(wording);
        this.clauses = Clause.in(line, harmless, describing);
        List<Integer> dishes = line.mentions().stream()
                .filter(food -> OPEN.contains(food.role()) && DISH_WORD.startAt(wording, food.index()))
                .map(FoodMention::index)
                .toList();
        this.firstDish = dishes.isEmpty() ? -1 : dishes.getFirst();
        this.lastDish = dishes.isEmpty() ? -1 : dishes.getLast();
        clauses.forEach(_ -> foods.add(new ArrayList<>()));
        int clause = 0;
        for (FoodMention mention : line.mentions()) {
            while (clause < clauses.size() - 1 && clauses.get(clause).to() <= mention.index()) {
                clause++;
            }
            boolean mayBeFood = mention.ingredient() != null
                    || !OPEN.contains(mention.role())
                    || !lexicon.guesses(mention.words()).isEmpty();
            if (mayBeFood && !clauses.isEmpty()) {
                foods.get(clause).add(mention);
            }
        }
    }

    /** The foods of a request, and the strange words that it refuses, each with its final role. */
    static List<FoodMention> of(ReadLine line, Lexicon lexicon) {
        var placing = new Placing(line, lexicon);
        for (int clause = 0; clause < placing.clauses.size(); clause++) {
            placing.weigh(clause);
        }
        placing.followSigns();
        return placing.foods.stream()
                .flatMap(List::stream)
                .filter(food -> food.ingredient() != null || !OPEN.contains(food.role()))
                .toList();
    }

    private void weigh(int number) {
        Clause clause = clauses.get(number);
        List<FoodMention> own = foods.get(number);
        own.replaceAll(food -> food.role() == Role.UNPLACED && namesTheDish(food.index(), clause)
                ? food.as(Role.NAMED, "dish-name")
                : food);
        Sign sign = signOf(number);
        // "Why is my dal not thick?" refuses nothing.
        boolean asks = ASKS_FOR_ADVICE.within(wording, clause.from(), clause.to());
        if (sign == Sign.NONE || (sign == Sign.REFUSAL && asks)) {
            own.replaceAll(food -> withoutSign(food, clause));
            own.replaceAll(food -> food.role() == Role.UNPLACED && !asks ? unplaced(food, clause) : food);
            return;
        }
        // The sign is about the foods that have no other reason to be there. Failing those, it may be about any.
        boolean loose = own.stream().anyMatch(food -> isLoose(food) || KEPT_OUT.contains(food.role()));
        long names = own.stream()
                .filter(food ->
                        isLoose(food) && !wording.at(nameEnd(food.index()) - 1).isDish())
                .mapToInt(food -> nameEnd(food.index()))
                .distinct()
                .count();
        own.replaceAll(food -> {
            if (sign == Sign.HARM && (food.role() == Role.REFUSED || (isLoose(food) && names == 1))) {
                return food.as(Role.HARMFUL, "beside-harm");
            }
            boolean spared = loose && (food.role() == Role.NAMED || (food.role() == Role.WANTED && sign != Sign.HARM));
            boolean open = OPEN.contains(food.role()) || food.role() == Role.ALLOWED;
            return spared ? withoutSign(food, clause) : open ? suspected(food, sign, "beside-sign") : food;
        });
    }

    /** "Rice" alone may be the dish, or the food of "so there goes the rice". */
    private boolean namesTheDish(int food, Clause clause) {
        boolean alone = !wording.at(food).isDish()
                && nameEnd(food) == food + 1
                && !wording.at(food - 1).isFood()
                && wording.at(food - 1).is("the");
        return isInDishName(food) && !(alone && clause.firstOdd() < food && clause.from() > 0);
    }

    private FoodMention unplaced(FoodMention food, Clause clause) {
        if (clause.negated()) {
            return food.as(Role.DOUBTED, "beside-not");
        }
        boolean toUseUp = lastDish < 0
                && USING_UP.within(wording, clause.from(), Math.min(clause.to(), clause.from() + 2 * REACH));
        return toUseUp ? food.as(Role.NAMED, TO_USE_UP) : food;
    }

    /** "Things I can't eat: peanuts" carries its sign over the colon. */
    private Sign signOf(int number) {
        Clause clause = clauses.get(number);
        if (clause.sign() != Sign.NONE || number == 0 || !clause.continues(wording)) {
            return clause.sign();
        }
        return foods.get(number - 1).isEmpty() && !wording.at(clause.from() - 1).is("-")
                ? clauses.get(number - 1).sign()
                : Sign.NONE;
    }

    private FoodMention withoutSign(FoodMention food, Clause clause) {
        int at = food.index();
        boolean followedWell = isFollowedWell(at, clause);
        return switch (food.role()) {
            case UNPLACED -> {
                if (followedWell && followsWanting(at)) {
                    yield food.as(Role.NAMED, "after-wanting");
                }
                if (isBare(at, clause, followedWell)) {
                    yield food.as(Role.NAMED, BARE);
                }
                yield VAGUE.startAt(wording, at) ? food.as(Role.ASIDE, "vague") : food;
            }
            case NAMED ->
                clause.lastVerb() < at || wording.at(at).isDish() ? food : food.as(Role.UNPLACED, "spoken-of");
            case WANTED ->
                (followedWell || isInDishName(at)) && isLedWell(at, clause)
                        ? food
                        : food.as(VAGUE.startAt(wording, at) ? Role.ASIDE : Role.UNPLACED, "cue-among-odd-words");
            default -> food;
        };
    }

    /**
     * Whether a food with no cue is asked for all the same. Where no other dish is named it is what the request is about,
     * unless something is said of it. Beside another dish it needs a clause with nothing but foods.
     */
    private boolean isBare(int food, Clause clause, boolean followedWell) {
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

    /** Carries a sign that has no food of its own, or a refusal that ends in a list, to the clauses around it. */
    private void followSigns() {
        boolean strayHarm = false;
        for (int number = 0; number < clauses.size(); number++) {
            Clause clause = clauses.get(number);
            List<FoodMention> own = foods.get(number);
            if (!own.isEmpty()) {
                if (number > 0) {
                    continueList(number);
                }
                continue;
            }
            // "Rotis that stay soft" only describes the dish.
            boolean describes = wording.at(clause.from() - 1).is("that")
                    && clause.sign() != Sign.HARM
                    && !PERSON.within(wording, clause.from(), clause.to());
            if (describes) {
                continue;
            }
            boolean pronoun = POINTING_BACK.within(wording, clause.from(), clause.to());
            boolean those = (clause.sign() != Sign.NONE || clause.negated())
                    && THOSE.within(wording, clause.from(), clause.to());
            if (clause.sign() == Sign.HARM || clause.pointsAway() || those) {
                strayHarm |=
                        clause.sign() == Sign.HARM && !wording.at(clause.to()).is(":");
                boolean refersBack = pronoun
                        || clause.continues(wording)
                        || (clause.pointsAway() && clause.to() - clause.from() <= 3);
                boolean taken = suspectBefore(number, clause.sign(), refersBack);
                if (!taken && number + 1 < clauses.size()) {
                    suspectBare(foods.get(number + 1), clause.sign());
                }
            } else if ((!clause.isPlain() || isStrangeRemark(clause)) && number > 0 && isCommentedOn(number, pronoun)) {
                foods.get(number - 1).replaceAll(food -> isBare(food) ? food.as(Role.UNPLACED, "commented-on") : food);
            }
        }
        for (int number = clauses.size() - 1; number > 0; number--) {
            leadUpToList(number);
        }
        for (int number = 0; number < clauses.size() && strayHarm; number++) {
            foods.get(number).replaceAll(food -> switch (food.role()) {
                case REFUSED -> food.as(Role.HARMFUL, "harm-elsewhere");
                case UNPLACED, DOUBTED, WANTED -> food.as(Role.FEARED, "harm-elsewhere");
                default ->
                    isBare(food) || food.rule().equals(TO_USE_UP) ? food.as(Role.FEARED, "harm-elsewhere") : food;
            });
        }
    }

    /** "Pineapple = divorce". */
    private boolean isStrangeRemark(Clause clause) {
        return (clause.continues(wording) || (lastDish >= 0 && clause.to() == clause.from() + 1))
                && wording.at(clause.from()).isStrange();
    }

    /** "Mushrooms? I'd rather eat glass" and "peanuts, they are my undoing". */
    private boolean isCommentedOn(int number, boolean pronoun) {
        Clause clause = clauses.get(number);
        List<FoodMention> before = foods.get(number - 1);
        boolean saysLittle =
                clause.to() == clause.from() + 1 && !wording.at(clause.from()).isStrange();
        if (before.isEmpty() || !isBare(before.getLast()) || saysLittle) {
            return false;
        }
        boolean answers =
                wording.text().startsWith("?", wording.at(clause.from() - 1).start());
        return (pronoun || answers || lastDish >= 0 || number > 1 || clause.continues(wording))
                && !LIKING.within(wording, clause.from(), clause.to());
    }

    /** Returns whether the last foods before the clause account for its sign. */
    private boolean suspectBefore(int number, Sign sign, boolean refersBack) {
        int before = number - 1;
        while (before >= 0 && before > number - 3 && foods.get(before).isEmpty()) {
            before--;
        }
        if (before < 0) {
            return false;
        }
        List<FoodMention> earlier = foods.get(before);
        boolean loose = earlier.stream().anyMatch(food -> food.role() != Role.NAMED || !isInDishName(food.index()));
        if (refersBack && earlier.stream().noneMatch(food -> KEPT_OUT.contains(food.role()))) {
            earlier.replaceAll(food -> (loose && isInDishName(food.index()))
                            || wording.at(food.index()).isDish()
                    ? food
                    : suspected(food, sign, "pointed-back-to"));
        }
        suspectBare(earlier, sign);
        // "Peanuts, sesame, soy: none of these" reaches over the whole list.
        for (int more = before - 1; more >= Math.max(0, before - REACH) && isListed(more + 1) && loose; more--) {
            suspectBare(foods.get(more), sign);
        }
        return earlier.stream().anyMatch(food -> KEPT_OUT.contains(food.role()));
    }

    /** "No peanuts", then "sesame" on the next line; or foods after a colon or in brackets, which explain what came before. */
    private void continueList(int number) {
        Clause clause = clauses.get(number);
        Clause before = clauses.get(number - 1);
        List<FoodMention> earlier = foods.get(number - 1);
        boolean explains = wording.at(clause.from() - 1).is(":")
                || wording.at(clause.from() - 1).is("(");
        if (earlier.isEmpty()) {
            if (explains && !before.isPlain() && !WANTING.within(wording, before.from(), before.to())) {
                inherit(foods.get(number), Role.UNPLACED);
            }
        } else if (wording.at(clause.from() - 1).is("-")
                && !wording.at(clause.from() - 2).endsSentence()
                && earlier.getLast().role() == Role.NAMED) {
            // "Upma - peanuts" may be a sum.
            inherit(foods.get(number), Role.UNPLACED);
        } else if (explains
                || (isListed(number)
                        && nameEnd(earlier.getLast().index()) >= before.to()
                        && foods.get(number).getFirst().index() == clause.from())) {
            inherit(foods.get(number), earlier.getLast().role());
        }
    }

    /** The wheat of "wheat, rye and barley damage my gut" belongs to the clause after its comma. */
    private void leadUpToList(int number) {
        Clause clause = clauses.get(number);
        List<FoodMention> own = foods.get(number);
        boolean goesOn = own.size() > 1 || clause.isOnlyFoods();
        if (!own.isEmpty()
                && goesOn
                && wording.at(clause.from() - 1).is(",")
                && own.getFirst().index() == clause.from()) {
            inherit(foods.get(number - 1), own.getFirst().role());
        }
    }

    private static void inherit(List<FoodMention> foods, Role role) {
        switch (role) {
            case HARMFUL, FEARED -> suspectBare(foods, Sign.HARM);
            case REFUSED, DOUBTED -> suspectBare(foods, Sign.REFUSAL);
            case UNPLACED -> foods.replaceAll(food -> isBare(food) ? food.as(role, "listed-with-unplaced") : food);
            default -> {}
        }
    }

    private boolean isListed(int number) {
        int before = clauses.get(number).from() - 1;
        return wording.at(before).is(",")
                || wording.isLineBreak(before)
                || wording.at(before).is("-");
    }

    private static void suspectBare(List<FoodMention> foods, Sign sign) {
        foods.replaceAll(
                food -> isBare(food) || food.role() == Role.UNPLACED ? suspected(food, sign, "near-sign") : food);
    }

    private static FoodMention suspected(FoodMention food, Sign sign, String rule) {
        return food.as(sign == Sign.HARM ? Role.FEARED : Role.DOUBTED, rule);
    }

    private static boolean isBare(FoodMention food) {
        return food.rule().equals(BARE);
    }

    private static boolean isLoose(FoodMention food) {
        return food.role() == Role.UNPLACED || food.role() == Role.ASIDE;
    }

    /** The tomato of "tomato rice", and both foods of "chicken and leek pie"; not the ei of "ramen ohne ei". */
    private boolean isInDishName(int food) {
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
    private int nameEnd(int food) {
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

    private boolean isFollowedWell(int food, Clause clause) {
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
    private boolean followsWanting(int food) {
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
    private boolean isLedWell(int food, Clause clause) {
        int before = food - 1;
        boolean oddWordBetween = wording.at(before).type() == Token.Type.WORD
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
