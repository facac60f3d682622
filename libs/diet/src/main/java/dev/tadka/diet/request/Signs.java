package dev.tadka.diet.request;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.RequestClause.Sign;
import java.util.List;

/** Spreads doubt between the clauses of a request. It only ever makes a food less wanted. */
final class Signs {
    private static final Cues WANTING = Cues.named("wanting");
    private static final Cues PERSON = Cues.named("person");
    private static final Cues LIKING = Cues.named("liking");
    private static final Cues POINTING_BACK = Cues.named("pointing-back");
    private static final Cues THOSE = Cues.named("pointing-at-foods");
    private static final Cues HERSELF = Cues.named("speaks-of-herself");
    private static final Cues ABOUT_THE_COOKING = Cues.named("about-the-cooking");
    private static final Cues VERDICT = Cues.named("verdict");
    private static final Cues SHOWS_A_WISH = Cues.named("shows-a-wish");
    private static final Cues UNDOES_A_WISH = Cues.named("undoes-a-wish");
    private static final Cues TELLS_A_STORY = Cues.named("tells-a-story");
    private static final Cues FOND_OF = Cues.named("fond-of");
    private static final Cues WHAT_TO_MAKE = Cues.named("what-to-make");
    private static final Cues AFTER_NAME = Cues.named("after-name");
    private static final Cues SMALL_TALK = Cues.named("small-talk");

    private final Wording wording;
    private final NeighbouringWords around;
    private final List<RequestClause> clauses;
    private final List<List<FoodMention>> foods;
    private final boolean asksWhatToMake;

    /** @param foods for each clause, its foods, whose roles are changed in place */
    Signs(Wording wording, NeighbouringWords around, List<List<FoodMention>> foods) {
        this.wording = wording;
        this.around = around;
        this.clauses = around.clauses();
        this.foods = foods;
        this.asksWhatToMake = WHAT_TO_MAKE.anywhereIn(wording);
    }

    /** Carries a sign that has no food of its own, or a refusal that ends in a list, to the clauses around it. */
    void spread() {
        boolean strayHarm = false;
        for (int number = 0; number < clauses.size(); number++) {
            RequestClause clause = clauses.get(number);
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
                foods.get(number - 1)
                        .replaceAll(food -> isBare(food) ? food.as(FoodRole.UNPLACED, "commented-on") : food);
            } else if (number > 0 && isVerdictOnStaple(number)) {
                foods.get(number - 1).replaceAll(food -> food.as(FoodRole.UNPLACED, "commented-on"));
            }
        }
        for (int number = 0; number < clauses.size() && !around.namesADish(); number++) {
            if (isLeftUnexplained(number)) {
                foods.get(number).replaceAll(food -> isBare(food) ? food.as(FoodRole.UNPLACED, "no-wish-shown") : food);
            }
        }
        for (int number = clauses.size() - 1; number > 0; number--) {
            leadUpToList(number);
        }
        for (int number = 0; number < clauses.size() && strayHarm; number++) {
            foods.get(number).replaceAll(food -> switch (food.role()) {
                case REFUSED -> food.as(FoodRole.HARMFUL, "harm-elsewhere");
                case UNPLACED, DOUBTED, WANTED -> food.as(FoodRole.FEARED, "harm-elsewhere");
                default ->
                    isBare(food) || food.rule().equals(Placing.TO_USE_UP) || isOnlyLiked(food)
                            ? food.as(FoodRole.FEARED, "harm-elsewhere")
                            : food;
            });
        }
    }

    /**
     * With no dish named, a bare food is a wish only if the words beside it show one. The first remark after it decides,
     * since "prawns, my doctor would frown" cannot be told from chatter by any list of refusals.
     */
    private boolean isLeftUnexplained(int number) {
        RequestClause own = clauses.get(number);
        if (!asksWhatToMake && foods.get(number).stream().anyMatch(food -> isSubjectOfAStrangeVerb(food.index()))) {
            return true;
        }
        boolean wished = showsAWish(own) || asksWhatToMake;
        int next = number + 1;
        while (next < Math.min(clauses.size(), number + NeighbouringWords.REACH) && isSmallTalk(clauses.get(next))) {
            next++;
        }
        boolean last = next == clauses.size();
        if (!last && undoesAWish(clauses.get(next))) {
            return true;
        }
        if (wished || (!last && isRemark(next))) {
            return !wished && !showsAWish(clauses.get(next)) && !describesADish(clauses.get(next));
        }
        boolean odd = !own.isPlain() && !AFTER_NAME.startAt(wording, own.firstOdd());
        if (number == 0 || !isRemark(number - 1)) {
            return odd;
        }
        RequestClause before = clauses.get(number - 1);
        boolean alone = last && own.to() == own.from() + 1;
        return undoesAWish(before) || ((alone || odd) && !showsAWish(before) && !describesADish(before));
    }

    /** Of an English subject and its verb just one ends in "s": "eggs spell doom", "paneer spells doom". */
    private boolean isSubjectOfAStrangeVerb(int food) {
        Token verb = wording.at(food + 1);
        Token object = wording.at(food + 2);
        return wording.at(food).isFood()
                && verb.isStrange()
                && wording.at(food).word().endsWith("s") != verb.word().endsWith("s")
                && (object.isStrange() || !(object.isMark() || AFTER_NAME.startAt(wording, food + 2)));
    }

    /** Whether a clause says something, and neither asks for a food nor refuses one. */
    private boolean isRemark(int number) {
        return !isSmallTalk(clauses.get(number))
                && foods.get(number).stream()
                        .allMatch(food -> food.ingredient() == null || food.role() == FoodRole.UNPLACED);
    }

    private boolean isSmallTalk(RequestClause clause) {
        return SMALL_TALK.skip(wording, clause.from()) >= clause.to();
    }

    /** "Slow cooked" and "hot day" hold nothing but the words of a plain request, and tell of nobody. */
    private boolean describesADish(RequestClause clause) {
        return clause.isPlain() && !TELLS_A_STORY.within(wording, clause.from(), clause.to());
    }

    private boolean showsAWish(RequestClause clause) {
        // "Bad idea" has the word of a wish.
        return SHOWS_A_WISH.within(wording, clause.from(), clause.to())
                && clause.sign() == Sign.NONE
                && !undoesAWish(clause);
    }

    private boolean undoesAWish(RequestClause clause) {
        return UNDOES_A_WISH.within(wording, clause.from(), clause.to());
    }

    /** "We love prawns, shame about the hives" asks for no dish with them. */
    private boolean isOnlyLiked(FoodMention food) {
        return food.role() == FoodRole.NAMED && !around.namesADish() && FOND_OF.endBefore(wording, food.index());
    }

    /** "Pineapple = divorce". */
    private boolean isStrangeRemark(RequestClause clause) {
        return (clause.continues(wording) || (around.namesADish() && clause.to() == clause.from() + 1))
                && wording.at(clause.from()).isStrange();
    }

    /** "Mushrooms? I'd rather eat glass" and "peanuts, they are my undoing". */
    private boolean isCommentedOn(int number, boolean pronoun) {
        RequestClause clause = clauses.get(number);
        List<FoodMention> before = foods.get(number - 1);
        boolean saysLittle =
                clause.to() == clause.from() + 1 && !wording.at(clause.from()).isStrange();
        if (before.isEmpty() || !isBare(before.getLast()) || saysLittle) {
            return false;
        }
        if (SHOWS_A_WISH.startAt(wording, clause.from())
                && clause.sign() == Sign.NONE
                && !undoesAWish(clause)
                && !wording.at(clause.from() - 1).endsSentence()) {
            return false;
        }
        boolean answers =
                wording.text().startsWith("?", wording.at(clause.from() - 1).start());
        boolean ofHerself = VERDICT.within(wording, clause.from(), clause.to())
                || (HERSELF.within(wording, clause.from(), clause.to())
                        && !ABOUT_THE_COOKING.within(wording, clause.from(), clause.to()));
        return (pronoun || ofHerself || answers || around.namesADish() || number > 1 || clause.continues(wording))
                && !LIKING.within(wording, clause.from(), clause.to());
    }

    /** "Bread, it is my undoing": on its own, a staple may be the dish or a food that she is against. */
    private boolean isVerdictOnStaple(int number) {
        RequestClause clause = clauses.get(number);
        List<FoodMention> before = foods.get(number - 1);
        return !clause.isPlain()
                && clauses.get(number - 1).isOnlyFoods()
                && before.size() == 1
                && before.getFirst().role() == FoodRole.NAMED
                && !wording.at(before.getFirst().index()).isDish()
                && VERDICT.within(wording, clause.from(), clause.to())
                && !LIKING.within(wording, clause.from(), clause.to())
                && !ABOUT_THE_COOKING.within(wording, clause.from(), clause.to());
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
        boolean loose =
                earlier.stream().anyMatch(food -> food.role() != FoodRole.NAMED || !around.isInDishName(food.index()));
        if (refersBack && earlier.stream().noneMatch(food -> Placing.KEPT_OUT.contains(food.role()))) {
            earlier.replaceAll(food -> (loose && around.isInDishName(food.index()))
                            || wording.at(food.index()).isDish()
                    ? food
                    : Placing.suspected(food, sign, "pointed-back-to"));
        }
        suspectBare(earlier, sign);
        // "Peanuts, sesame, soy: none of these" reaches over the whole list.
        for (int more = before - 1;
                more >= Math.max(0, before - NeighbouringWords.REACH) && isListed(more + 1) && loose;
                more--) {
            suspectBare(foods.get(more), sign);
        }
        return earlier.stream().anyMatch(food -> Placing.KEPT_OUT.contains(food.role()));
    }

    /** "No peanuts", then "sesame" on the next line; or foods after a colon or in brackets, which explain what came before. */
    private void continueList(int number) {
        RequestClause clause = clauses.get(number);
        RequestClause before = clauses.get(number - 1);
        List<FoodMention> earlier = foods.get(number - 1);
        boolean explains = wording.at(clause.from() - 1).is(":")
                || wording.at(clause.from() - 1).is("(");
        if (earlier.isEmpty()) {
            if (explains && !before.isPlain() && !WANTING.within(wording, before.from(), before.to())) {
                inherit(foods.get(number), FoodRole.UNPLACED);
            }
        } else if (wording.at(clause.from() - 1).is("-")
                && !wording.at(clause.from() - 2).endsSentence()
                && earlier.getLast().role() == FoodRole.NAMED) {
            // "Upma - peanuts" may be a sum.
            inherit(foods.get(number), FoodRole.UNPLACED);
        } else if (explains
                || (isListed(number)
                        && around.nameEnd(earlier.getLast().index()) >= before.to()
                        && foods.get(number).getFirst().index() == clause.from())) {
            inherit(foods.get(number), earlier.getLast().role());
        }
    }

    /** The wheat of "wheat, rye and barley damage my gut" belongs to the clause after its comma. */
    private void leadUpToList(int number) {
        RequestClause clause = clauses.get(number);
        List<FoodMention> own = foods.get(number);
        boolean goesOn = own.size() > 1 || clause.isOnlyFoods();
        if (!own.isEmpty()
                && goesOn
                && wording.at(clause.from() - 1).is(",")
                && own.getFirst().index() == clause.from()) {
            inherit(foods.get(number - 1), own.getFirst().role());
        }
    }

    private static void inherit(List<FoodMention> foods, FoodRole role) {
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
        foods.replaceAll(food ->
                isBare(food) || food.role() == FoodRole.UNPLACED ? Placing.suspected(food, sign, "near-sign") : food);
    }

    private static boolean isBare(FoodMention food) {
        return food.rule().equals(Placing.BARE);
    }
}
