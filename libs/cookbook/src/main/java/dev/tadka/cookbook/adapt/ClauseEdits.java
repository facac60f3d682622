package dev.tadka.cookbook.adapt;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits the clauses of some steps in place. With a clause go those that only served it, and the time that it needed. */
final class ClauseEdits {
    private static final Cues MADE_OF_IT = CueSets.named("made-of-it");
    private static final Cues FRYING = CueSets.named("frying");
    private static final Cues PREPARING = CueSets.named("preparing");
    private static final Cues FOLLOWING_UP = CueSets.named("following-up");
    private static final Cues PUTTING_IN = CueSets.named("putting-in");
    private static final Cues TAKING_OUT = CueSets.named("taking-out");
    private static final Cues WHOLE_POT = CueSets.named("whole-pot");
    private static final Cues GRINDING = CueSets.named("grinding");
    private static final Cues PRONOUN = CueSets.named("pronoun");
    private static final Cues HEATING = CueSets.named("heating");
    private static final Cues MAKING_ROOM = CueSets.named("making-room");
    private static final int LONGEST_FRYING = 15;
    /** A verb, its manner, the foods after "with", and what is left. */
    private static final Pattern COMPANY =
            Pattern.compile("(\\p{L}+)((?: (?!the )\\p{L}+){0,5}) with( .*?)((?:,? (?:until|to a|for) .*)?)");

    private final EditedRecipe draft;
    private final List<List<StepClause>> steps;
    private boolean droppedGrinding;

    ClauseEdits(EditedRecipe draft, List<List<StepClause>> steps) {
        this.draft = draft;
        this.steps = steps;
    }

    boolean droppedGrinding() {
        return droppedGrinding;
    }

    /** @param wholeSentence true where all that follows in the sentence is known to serve the food */
    boolean dropWithFollowers(int step, int from, Token food, boolean wholeSentence) {
        int at = from;
        List<StepClause> clauses = steps.get(step);
        StepClause first = clauses.get(at);
        boolean onItsOwn = wholeSentence || first.does(PREPARING);
        // It had a pan or a bowl to itself, so what is lifted out or blended next is this food too.
        boolean alone = wholeSentence
                || (onItsOwn
                        && (!first.does(FRYING)
                                || first.names(FoodClasses::isFat)
                                || (at > 0 && isHeatingFat(clauses.get(at - 1)))));
        boolean mayShorten = !potNeedsItsTime(step, at) && !followsOtherFood(clauses, at);
        int end = at + 1;
        for (; end < clauses.size(); end++) {
            StepClause next = clauses.get(end);
            boolean cooksIt = mayShorten && isFryingOnly(next) && (next.minutes() <= 2 || isSlow(food));
            boolean servesIt = next.startsSentence()
                    ? alone && next.does(FOLLOWING_UP)
                    : cooksIt
                            || (alone && next.does(FOLLOWING_UP))
                            || (onItsOwn && (!first.does(FRYING) || !WHOLE_POT.anywhereIn(next.wording())));
            if (!servesIt
                    || !hasOnlyWater(next)
                    || (!wholeSentence && !next.wording().foods().isEmpty() && !next.does(GRINDING))) {
                break;
            }
            onItsOwn |= cooksIt;
        }
        for (int index = end - 1; index >= at; index--) {
            droppedGrinding |= clauses.get(index).does(GRINDING);
            drop(step, index);
        }
        if (at > 0 && at <= clauses.size() && madeReadyFor(clauses.get(at - 1), step, at)) {
            drop(step, --at);
        }
        return !alone || reattach(step, at);
    }

    /** Whether a clause only got the pan ready for what has been dropped. */
    private boolean madeReadyFor(StepClause clause, int step, int at) {
        return clause.does(MAKING_ROOM)
                || (isHeatingFat(clause) && clausesFrom(step, at).noneMatch(this::usesHotFat));
    }

    /** "Blend them with the tomatoes" becomes "blend the tomatoes". False if a clause is left pointing at nothing. */
    private boolean reattach(int from, int index) {
        int step = index < steps.get(from).size() ? from : from + 1;
        int at = step == from ? index : 0;
        if (step == steps.size() || steps.get(step).isEmpty()) {
            return true;
        }
        StepClause next = steps.get(step).get(at);
        boolean pronoun = PRONOUN.startAt(next.wording(), next.afterVerb());
        Matcher company = COMPANY.matcher(next.text());
        if ((next.does(GRINDING) || pronoun)
                && company.matches()
                && !next.foods().isEmpty()) {
            String manner = company.group(2).replaceFirst("^ (them|it)", "");
            return !hasOnlyWater(next)
                    && set(step, at, company.group(1) + company.group(3) + manner + company.group(4));
        }
        return !pronoun;
    }

    /** Ten minutes was for the onions. The spices that are left would burn in it. */
    void shortenFrying(int step, int at, Token removed) {
        List<StepClause> clauses = steps.get(step);
        StepClause clause = clauses.get(at);
        int timed = clause.time().isPresent() || at + 1 == clauses.size() ? at : at + 1;
        StepClause frying = clauses.get(timed);
        List<Token> left = clause.foods().stream().map(clause.wording()::at).toList();
        if ((isSlow(removed) || FoodClasses.isAny(removed, "garlic"))
                && !left.isEmpty()
                && left.stream().allMatch(FoodClasses::isQuick)
                && !MADE_OF_IT.within(
                        clause.wording(),
                        0,
                        clause.time()
                                .map(time -> clause.wording().indexFrom(time.start()))
                                .orElse(clause.until()))
                && frying.does(FRYING)
                && (timed == at || (!frying.startsSentence() && isFryingOnly(frying)))
                && (frying.minutes() > 1 || frying.until() < frying.wording().size())
                && !potNeedsItsTime(step, at)
                && !followsOtherFood(clauses, at)) {
            if (timed > at && left.stream().allMatch(each -> FoodClasses.isAny(each, "salt", "sugar"))) {
                drop(step, timed);
                return;
            }
            boolean dry =
                    left.stream().noneMatch(each -> FoodClasses.isAny(each, "garlic", "ginger", "green chilli", "nut"));
            String text = frying.retimed(dry ? "30 seconds" : "1 minute", "until fragrant");
            set(
                    step,
                    timed,
                    text.replaceFirst("(?i)^(soften|brown|sweat)", "fry").replace(", without browning", ""));
        }
    }

    private static boolean isSlow(Token food) {
        return FoodClasses.isAny(food, "vegetable", "meat", "seafood", "paneer", "tofu") && !FoodClasses.isQuick(food);
    }

    private static boolean isFryingOnly(StepClause clause) {
        return clause.does(FRYING)
                && clause.foods().isEmpty()
                && clause.minutes() <= LONGEST_FRYING
                && !clause.names(FoodClasses::needsItsTime)
                && !WHOLE_POT.anywhereIn(clause.wording());
    }

    private static boolean hasOnlyWater(StepClause clause) {
        return clause.foods().stream()
                .allMatch(at -> FoodClasses.isAny(clause.wording().at(at), "water"));
    }

    private static boolean isHeatingFat(StepClause clause) {
        return clause.does(HEATING) && clause.foods().size() == 1 && clause.names(FoodClasses::isFat);
    }

    private boolean usesHotFat(StepClause clause) {
        return clause.does(PUTTING_IN) || clause.does(FRYING) || clause.does(WHOLE_POT);
    }

    private static boolean followsOtherFood(List<StepClause> clauses, int at) {
        if (clauses.get(at).startsSentence()) {
            return false;
        }
        StepClause before = clauses.get(at - 1);
        return before.time().isEmpty() && before.names(food -> !FoodClasses.isQuick(food));
    }

    /** Whether meat or the like went into this pan earlier, so that no time may be cut. */
    private boolean potNeedsItsTime(int step, int at) {
        boolean needs = false;
        for (int index = 0; index <= step; index++) {
            for (StepClause clause : steps.get(index)
                    .subList(0, index == step ? at + 1 : steps.get(index).size())) {
                boolean freshPan = clause.names(FoodClasses::isFat) && (clause.does(HEATING) || clause.does(FRYING));
                boolean cooked =
                        clause.names(FoodClasses::needsItsTime) && (clause.does(PUTTING_IN) || clause.does(FRYING));
                needs = ((needs && !freshPan) || cooked) && !TAKING_OUT.anywhereIn(clause.wording());
            }
        }
        return needs;
    }

    private Stream<StepClause> clausesFrom(int step, int at) {
        return IntStream.range(step, steps.size())
                .boxed()
                .flatMap(index -> steps.get(index).stream().skip(index == step ? at : 0))
                .filter(StepClause::hasVerb);
    }

    boolean set(int step, int at, String text) {
        steps.get(step).set(at, steps.get(step).get(at).saying(text, draft.lexicon));
        return true;
    }

    boolean drop(int step, int at) {
        if (at < steps.get(step).size()) {
            StepClause.drop(steps.get(step), at);
        }
        return true;
    }
}
