package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.RequestClause.Sign;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Weighs each food of a request against the words around it. A food stays wanted only where all of them can be placed,
 * so that wording which nobody foresaw leads to a question, and never to the food in the dish.
 */
final class Placing {
    static final Set<FoodRole> OPEN = EnumSet.of(FoodRole.UNPLACED, FoodRole.NAMED, FoodRole.WANTED, FoodRole.ASIDE);
    static final Set<FoodRole> KEPT_OUT =
            EnumSet.of(FoodRole.REFUSED, FoodRole.HARMFUL, FoodRole.DOUBTED, FoodRole.FEARED);
    static final String BARE = "bare-list";
    static final String DISH_NAME = "dish-name";
    static final String NO_FOOD = "lookalike";
    static final String TO_USE_UP = "to-use-up";
    static final String TOO_MANY = "too-many";

    private static final Cues VAGUE = Cues.named("vague");
    private static final Cues ASKS_FOR_ADVICE = Cues.named("asks-for-advice");
    private static final Cues WORTH_SAVING = Cues.named("worth-saving");
    private static final Cues GLUT = Cues.named("glut");
    private static final Cues USING_UP = Cues.named("using-up");
    private static final Cues MEAT_WOULD_DO = Cues.named("meat-would-do");
    private static final Cues ASKS_TO_MAKE = Cues.named("asks-to-make");
    private static final Cues WAY_OF_COOKING = Cues.named("way-of-cooking");
    private static final Cues SAID_TOGETHER = Cues.named("said-together");
    private static final Cues MORE_THAN_CHATTER = Cues.named("more-than-chatter");

    private final Wording wording;
    private final NeighbouringWords around;
    private final List<RequestClause> clauses;
    /** For each clause, its foods with their roles so far. */
    private final List<List<FoodMention>> foods = new ArrayList<>();

    private Placing(ReadLine line, Lexicon lexicon) {
        this.wording = line.wording();
        this.around = new NeighbouringWords(line, lexicon);
        this.clauses = around.clauses();
        clauses.forEach(_ -> foods.add(new ArrayList<>()));
        int clause = 0;
        for (FoodMention mention : line.mentions()) {
            while (clause < clauses.size() - 1 && clauses.get(clause).to() <= mention.index()) {
                clause++;
            }
            boolean mayBeFood = mention.ingredient() != null
                    || !OPEN.contains(mention.role())
                    || !lexicon.guesses(mention.words()).isEmpty();
            boolean saysNothing = mention.rule().equals(NO_FOOD)
                    || (Wishes.isNonVeg(mention)
                            && OPEN.contains(mention.role())
                            && MEAT_WOULD_DO.endBefore(wording, mention.index()));
            if (mayBeFood && !saysNothing && !clauses.isEmpty()) {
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
        new Signs(line.wording(), placing.around, placing.foods).spread();
        placing.takeOpeningDish();
        placing.takeGloss();
        Set<Ingredient> askedFor = placing.foods.stream()
                .flatMap(List::stream)
                .filter(food -> food.role() == FoodRole.WANTED || food.role() == FoodRole.NAMED)
                .flatMap(food -> Stream.ofNullable(food.ingredient()))
                .collect(Collectors.toSet());
        return placing.foods.stream()
                .flatMap(List::stream)
                .filter(food -> food.ingredient() != null || !OPEN.contains(food.role()))
                // With no sign against it, more talk of a food that she has asked for is only talk.
                .map(food -> food.role() == FoodRole.UNPLACED && askedFor.contains(food.ingredient())
                        ? food.as(FoodRole.ASIDE, "asked-for-elsewhere")
                        : food)
                .toList();
    }

    /** The dish that opens a request with no stray sign of refusal or harm is asked for, whatever chatter follows. */
    private void takeOpeningDish() {
        if (clauses.isEmpty() || foods.getFirst().isEmpty() || hasStraySign()) {
            return;
        }
        RequestClause clause = clauses.getFirst();
        FoodMention first = foods.getFirst().getFirst();
        int at = first.index();
        int end = at + 1;
        while (wording.at(end).isFood()) {
            end++;
        }
        Ingredient food = first.ingredient();
        boolean soundsLikeADish = (end > at + 1 && !SAID_TOGETHER.startAt(wording, at))
                || WAY_OF_COOKING.endBefore(wording, at)
                || (food != null && DishName.isBaked(food));
        boolean onlyChatter = around.isFollowedWell(at, clause)
                && !around.namesADishFrom(end)
                && !MORE_THAN_CHATTER.within(wording, end, wording.size());
        if (clause.firstOdd() >= at && (ASKS_TO_MAKE.startAt(wording, end) || (soundsLikeADish && onlyChatter))) {
            int nameEnd = end;
            foods.getFirst()
                    .replaceAll(each -> each.role() == FoodRole.UNPLACED && each.index() < nameEnd
                            ? each.as(FoodRole.NAMED, "opening-dish")
                            : each);
        }
    }

    /** The brackets of "avial (vegetables in coconut)" tell what the dish is, and neither ask for a food nor refuse it. */
    private void takeGloss() {
        if (clauses.size() < 2 || hasStraySign()) {
            return;
        }
        RequestClause gloss = clauses.get(1);
        List<FoodMention> own = foods.get(1);
        // A strange word before a food may be the "without" of another language.
        boolean describes = wording.at(gloss.from() - 1).is("(")
                && wording.at(gloss.to()).is(")")
                && wording.at(gloss.to() - 1).isFood()
                && gloss.isPlain()
                && gloss.lastVerb() < 0
                && own.stream()
                        .noneMatch(food -> food.role() == FoodRole.UNPLACED
                                && wording.at(food.index() - 1).isStrange());
        if (describes && foods.getFirst().stream().allMatch(food -> food.role() == FoodRole.NAMED)) {
            own.replaceAll(food -> food.role() == FoodRole.UNPLACED ? food.as(FoodRole.ASIDE, "gloss") : food);
        }
    }

    private boolean hasStraySign() {
        return clauses.stream().anyMatch(clause -> clause.sign() != Sign.NONE || clause.negated());
    }

    private void weigh(int number) {
        RequestClause clause = clauses.get(number);
        List<FoodMention> own = foods.get(number);
        own.replaceAll(food -> food.role() == FoodRole.UNPLACED && around.namesTheDish(food.index(), clause)
                ? food.as(FoodRole.NAMED, DISH_NAME)
                : food);
        Sign sign = signOf(number);
        if (number == 0 && own.size() == 1 && isGlut(clause)) {
            own.replaceAll(food -> food.role() == FoodRole.UNPLACED ? food.as(FoodRole.NAMED, TOO_MANY) : food);
            return;
        }
        // "Why is my dal not thick?" refuses nothing.
        boolean asks = ASKS_FOR_ADVICE.within(wording, clause.from(), clause.to())
                && !WORTH_SAVING.within(wording, clause.from(), clause.to());
        if (sign == Sign.NONE || (sign == Sign.REFUSAL && asks)) {
            own.replaceAll(food -> withoutSign(food, clause));
            own.replaceAll(food -> food.role() == FoodRole.UNPLACED && !asks ? unplaced(food, clause) : food);
            return;
        }
        // The sign is about the foods that have no other reason to be there. Failing those, it may be about any.
        boolean loose = own.stream().anyMatch(food -> isLoose(food) || KEPT_OUT.contains(food.role()));
        long names = own.stream()
                .filter(food -> isLoose(food)
                        && !wording.at(around.nameEnd(food.index()) - 1).isDish())
                .mapToInt(food -> around.nameEnd(food.index()))
                .distinct()
                .count();
        own.replaceAll(food -> {
            if (sign == Sign.HARM && (food.role() == FoodRole.REFUSED || (isLoose(food) && names == 1))) {
                return food.as(FoodRole.HARMFUL, "beside-harm");
            }
            boolean spared =
                    loose && (food.role() == FoodRole.NAMED || (food.role() == FoodRole.WANTED && sign != Sign.HARM));
            boolean open = OPEN.contains(food.role()) || food.role() == FoodRole.ALLOWED;
            return spared ? withoutSign(food, clause) : open ? suspected(food, sign, "beside-sign") : food;
        });
    }

    /** "Too many tomatoes" is a wish, where no dish is named that could have too many and nothing else is amiss. */
    private boolean isGlut(RequestClause opening) {
        return GLUT.startAt(wording, 0)
                && opening.sign() != Sign.HARM
                && !opening.negated()
                && !around.namesADish()
                && clauses.stream().skip(1).allMatch(RequestClause::isPlain);
    }

    private FoodMention unplaced(FoodMention food, RequestClause clause) {
        if (clause.negated()) {
            return food.as(FoodRole.DOUBTED, "beside-not");
        }
        boolean toUseUp = !around.namesADish()
                && USING_UP.within(
                        wording, clause.from(), Math.min(clause.to(), clause.from() + 2 * NeighbouringWords.REACH));
        return toUseUp ? food.as(FoodRole.NAMED, TO_USE_UP) : food;
    }

    /** "Things I can't eat: peanuts" carries its sign over the colon. */
    private Sign signOf(int number) {
        RequestClause clause = clauses.get(number);
        if (clause.sign() != Sign.NONE || number == 0 || !clause.continues(wording)) {
            return clause.sign();
        }
        return foods.get(number - 1).isEmpty() && !wording.at(clause.from() - 1).is("-")
                ? clauses.get(number - 1).sign()
                : Sign.NONE;
    }

    private FoodMention withoutSign(FoodMention food, RequestClause clause) {
        int at = food.index();
        boolean followedWell = around.isFollowedWell(at, clause);
        return switch (food.role()) {
            case UNPLACED -> {
                if (followedWell && around.followsWanting(at)) {
                    yield food.as(FoodRole.NAMED, "after-wanting");
                }
                if (around.isBare(at, clause, followedWell)) {
                    yield food.as(FoodRole.NAMED, BARE);
                }
                yield VAGUE.startAt(wording, at) ? food.as(FoodRole.ASIDE, "vague") : food;
            }
            case NAMED ->
                clause.lastVerb() < at || wording.at(at).isDish() ? food : food.as(FoodRole.UNPLACED, "spoken-of");
            case WANTED ->
                (followedWell || around.isInDishName(at)) && around.isLedWell(at, clause)
                        ? food
                        : food.as(
                                VAGUE.startAt(wording, at) ? FoodRole.ASIDE : FoodRole.UNPLACED, "cue-among-odd-words");
            default -> food;
        };
    }

    static FoodMention suspected(FoodMention food, Sign sign, String rule) {
        return food.as(sign == Sign.HARM ? FoodRole.FEARED : FoodRole.DOUBTED, rule);
    }

    private static boolean isLoose(FoodMention food) {
        return food.role() == FoodRole.UNPLACED || food.role() == FoodRole.ASIDE;
    }
}
