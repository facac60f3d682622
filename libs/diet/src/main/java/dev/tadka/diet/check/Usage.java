package dev.tadka.diet.check;

import dev.tadka.diet.request.DishName;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.FoodList;
import dev.tadka.diet.wording.Negations;
import dev.tadka.diet.wording.Replacements;
import dev.tadka.diet.wording.Wording;
import java.util.BitSet;

/** Tells the foods that a line uses from those that it only speaks of. A food is used unless a rule here says not. */
final class Usage {
    private static final Cues COMPARING = Cues.of("""
            taste|tastes|tasting|look|looks|looking|feel|feels|smell|smells|act|acts|behaves|works|just|much|more|texture like
            resemble|resembles|resembling|mimic|mimics|mimicking|imitate|imitates|imitating|replicate|replicates|unlike
            similar|similarly|compared|comparable|equivalent|equal|akin|close to; reminiscent of; equals
            size|shape|texture|consistency|thickness|colour|color|look|appearance|role|job|equivalent of
            version|versions of; take|twist|spin|riff on; inspired by; for each|every; per; as you would
            into|form|forms|becomes|make|makes a smooth|thick|silky|soft; who love|like|eat|miss
            shreds|melts|whips|stretches|browns|sets|crisps|flakes|cooks|binds|cubed|cut|sliced|diced like
            whips|cooks|crisps up like""");
    private static final Cues QUALITY_OF = Cues.of("taste|flavor|flavour|richness|creaminess|tang|umami|chew|bite of");
    private static final Cues IMITATING =
            Cues.words("mimic mimics imitate imitates replicate replicates same like gives give provides miss");
    private static final Cues WARNING = Cues.of("""
            allergic|allergy|allergies|intolerant|sensitive to; watch|look out for; beware of; hidden; traces of
            check for; label|labels|packet|package|packaging for; out of""");
    private static final Cues HOLDING = Cues.of("""
            contain|contains|containing|hide|hides; may|might|often|sometimes|usually|brands have|has|include|includes|use
            often|sometimes made|processed|mixed|cut|blended with|from; is|are derived|made from; comes|come from""");
    private static final Cues THIS_DISH = Cues.words("recipe dish this curry meal");
    private static final Cues TAKING_AWAY = Cues.words("remove removing removed leave keep hold take drop");
    private static final Cues FOR_GOOD = Cues.of("""
            from the|this|your recipe|ingredients|list; and use|replace|substitute|swap; out .|,|)|entirely|altogether|completely
            out of the|this recipe|dish; out and|if|for; off .|,|)""");
    private static final Cues ABSENT_AFTER = Cues.of("""
            free|less|substitute|substitutes|alternative|alternatives|replacer|replacement|replacements|analogue|->
            allergy|allergies|intolerance|intolerant|sized|size|shaped|style|lovers|eaters; stand in|ins
            normally|usually|traditionally would""");
    private static final Cues FLAVOUR = Cues.words("flavor flavour taste texture aroma smell note notes");
    private static final Cues FOR_THE_SAKE = Cues.words("for gives give lends adds mimics");
    private static final Cues LINKING = Cues.of("""
            is|are|was|were|be|been|being|gets|has|have|can|could|should|must|will|may; (|-|:
            simply|easily|also|all|both|intentionally|deliberately|completely|entirely|here|therefore|best|strictly""");
    private static final Cues GONE = Cues.of("""
            replaced|omitted|skipped|excluded|avoided|unnecessary|forbidden|prohibited|none; left out; swapped out|for|with
            substituted|subbed with|by; off limits; off the table|menu; non vegetarian|vegan|veg; removed from the recipe""");
    private static final Cues NOT = Cues.words("not never isnt arent wasnt cannot cant shouldnt");
    private static final Cues NOT_WHAT = Cues.of("""
            used|needed|necessary|required|included|allowed|suitable|permitted|recommended|safe|appropriate|acceptable
            vegan|vegetarian|jain|pescatarian|eaten|considered|ok|okay|part|compatible; plant based; a|an; be used|added|eaten
            gluten|dairy|nut|egg free; strictly|technically|always|usually vegan|vegetarian""");
    private static final Cues TOLD_TO_GO = Cues.of("""
            (|-|: skip|omit .|); (|-|: skip|omit it|this|them .|)|,; (|-|: leave it|this|them out .|)|,
            : use|replace|swap|substitute; , use|substitute|try""");
    private static final Cues UNLESS = Cues.words("if for when unless");
    private static final Cues CUSTOM = Cues.words("""
            traditionally usually normally typically classically originally commonly traditional original classic most
            many authentic conventional restaurant restaurants""");
    private static final Cues MADE_WITH = Cues.of("""
            use|uses|used|include|includes|has|have|feature|features|add|adds|get|gets; call|calls|called for; rely|relies on
            made|cooked|prepared|finished|thickened|enriched|topped|fried|served|garnished with|in|from|using
            loaded|packed|laden|heavy with""");
    private static final Cues CONTRAST = Cues.of("""
            but|however|while|whereas|although|though|instead|here|so|where; this|our version|one|recipe; we use""");
    private static final Cues EXCEPTING = Cues.of("but|except; except for; other than");
    private static final Cues MADE_FROM_PLANTS = Cues.words("cream milk cheese ricotta mayonnaise mayo raita");
    private static final Cues ANY = Cues.words("any anything");
    private static final Cues THAT_HOLD =
            Cues.of("made with|from; containing; that contain|contains|have|has|use|uses");
    private static final int SENTENCE_REACH = 40;

    private final Wording wording;
    private final LineKind kind;
    private final BitSet spokenOf = new BitSet();

    Usage(Wording wording, LineKind kind) {
        this.wording = wording;
        this.kind = kind;
        for (int at = 0; at < wording.size(); at++) {
            readCueAt(at);
            if (wording.at(at).isFood()) {
                readAfterFood(at);
            }
        }
    }

    boolean uses(int food) {
        return !spokenOf.get(food);
    }

    private void readCueAt(int at) {
        Negations.at(wording, at).ifPresent(denial -> {
            mark(withinReach(denial.list(), at));
            // A list takes "made" for a describing word, so the cue can begin just inside it.
            markAfter(THAT_HOLD, denial.list().end() - 1, Integer.MAX_VALUE);
            markAfter(THAT_HOLD, denial.list().end(), Integer.MAX_VALUE);
        });
        // "Any oil but coconut". In "mix everything except the butter" the butter only comes later.
        if (ANY.shortlyBefore(wording, at, 3) && !wording.at(at + 1).is("the")) {
            markAfter(EXCEPTING, at, 1);
        }
        Replacements.outgoingAt(wording, at).forEach(spokenOf::set);
        markAfter(COMPARING, at, 1);
        if (IMITATING.shortlyBefore(wording, at, 4) || kind == LineKind.ADVICE) {
            markAfter(QUALITY_OF, at, 2);
        }
        if (!wording.at(at).is("out")
                || wording.at(at - 1).is("youre")
                || wording.at(at - 1).is("are")) {
            markAfter(WARNING, at, Integer.MAX_VALUE);
        }
        if (!THIS_DISH.startAt(wording, at - 1)
                && (kind != LineKind.INGREDIENT || wording.at(at - 1).is("brands"))) {
            boolean inAPot = wording.at(at).is("containing") && kind == LineKind.STEP;
            markAfter(HOLDING, at, inAPot ? 0 : Integer.MAX_VALUE);
        }
        if (isComparison(at)) {
            mark(FoodList.at(wording, at + 1).first(1));
        }
        if (TAKING_AWAY.startAt(wording, at) && !Negations.isNegated(wording, at)) {
            FoodList list = FoodList.at(wording, at + 1);
            boolean held = wording.at(at).is("hold") && wording.at(list.end()).isMark();
            String last = wording.at(list.end() - 1).word();
            if (held || FOR_GOOD.startAt(wording, list.end()) || last.equals("entirely") || last.equals("altogether")) {
                mark(list);
            }
        }
        // "Traditionally made with ghee, but ..." tells of another recipe. Without the "but" it is a suggestion.
        if (MADE_WITH.startAt(wording, at)
                && isCustom(at)
                && CONTRAST.within(wording, at - SENTENCE_REACH, at + SENTENCE_REACH)) {
            markAfter(MADE_WITH, at, Integer.MAX_VALUE);
            for (int before = at - 1;
                    before >= 0 && before > at - 6 && !wording.at(before).isMark();
                    before--) {
                spokenOf.set(before);
            }
        }
    }

    private void readAfterFood(int food) {
        int next = food + 1;
        boolean likeness =
                wording.at(next).is("like") && (wording.at(next).hyphenated() || FLAVOUR.startAt(wording, next + 1));
        boolean forFlavour = FLAVOUR.startAt(wording, next) && FOR_THE_SAKE.shortlyBefore(wording, food, 5);
        boolean absent =
                ABSENT_AFTER.startAt(wording, next) && !wording.at(next + 1).is("range");
        if (likeness
                || forFlavour
                || absent
                || (wording.isQuoted(food) && !wording.at(food - 1).is(":"))
                || isOnlyDescribing(food)
                || (wording.hasHangingHyphen(food) && sharesFree(food))) {
            spokenOf.set(food);
        }
        if ((absent && wording.at(next).word().startsWith("allerg"))
                || isSaidToBeGone(next)
                || isToldToGo(food)
                || Statements.describes(wording, food, kind)) {
            spokenOf.set(FoodList.startOfRun(wording, food), next);
        }
        if (kind != LineKind.INGREDIENT && sharesFree(food)) {
            spokenOf.set(food);
        }
    }

    /** "Slice into steaks", "isn't coconut-based", and in a list "cashews (for the cream)". */
    private boolean isOnlyDescribing(int food) {
        boolean purpose = kind == LineKind.INGREDIENT
                && wording.foods().getFirst() < food
                && wording.at(food - 2).is("for")
                && wording.at(food - 1).is("the")
                && wording.at(food + 1).isMark()
                && MADE_FROM_PLANTS.startAt(wording, food);
        return purpose
                || DishName.isShape(wording, food)
                || (wording.at(food + 1).is("based") && NOT.startAt(wording, food - 1));
    }

    /** "The ghee is replaced with oil", "fish is not vegetarian", "coconut milk (omitted)". */
    private boolean isSaidToBeGone(int next) {
        int verb = LINKING.skip(wording, next);
        if (NOT.startAt(wording, verb)) {
            return NOT_WHAT.startAt(wording, verb + 1);
        }
        int end = verb + GONE.lengthAt(wording, verb);
        // "Ghee (can be replaced with oil)" in a list is still ghee.
        boolean optional = kind == LineKind.INGREDIENT && (verb > next + 1 || UNLESS.startAt(wording, end));
        return end > verb && !optional;
    }

    /** "Coconut milk (skip it)"; "for the paneer, use tofu"; "Ghee: use oil". */
    private boolean isToldToGo(int food) {
        if (!TOLD_TO_GO.startAt(wording, food + 1)) {
            return false;
        }
        int first = FoodList.startOfRun(wording, food);
        int before = wording.at(first - 1).is("the") ? first - 2 : first - 1;
        if (wording.at(food + 1).is(",")) {
            return wording.at(before).is("for")
                    && !FoodList.at(wording, food + 3).foods(wording).isEmpty();
        }
        return !wording.at(food + 1).is(":")
                || wording.at(before).isMark()
                || wording.at(before).is("for");
    }

    /** The egg of "egg and dairy free". */
    private boolean sharesFree(int food) {
        int at = food + 1;
        while (at < food + 10
                && (wording.at(at).is(",")
                        || wording.at(at).is("and")
                        || wording.at(at).is("or")
                        || wording.at(at).is("/"))) {
            at += wording.at(at + 1).is("and") ? 3 : 2;
        }
        return at > food + 1 && wording.at(at).is("free") && !wording.at(at + 1).isFood();
    }

    /** "Lighter than cream", "as rich as cream", "the same tang as yogurt"; but not "more than a spoon of ghee". */
    private boolean isComparison(int at) {
        String before = wording.at(at - 1).word();
        if (wording.at(at).is("than")) {
            return !before.equals("more") && !before.equals("less");
        }
        boolean twice = wording.at(at - 2).is("as")
                && !before.equals("well")
                && !before.equals("soon")
                && !before.equals("long");
        twice |= wording.at(at - 3).is("as")
                && (wording.at(at - 2).is("much") || wording.at(at - 2).is("many"));
        return wording.at(at).is("as")
                && (twice || wording.at(at - 2).is("same") || wording.at(at - 3).is("same") || before.equals("same"));
    }

    private boolean isCustom(int verb) {
        boolean afterComma = wording.at(verb - 1).is(",");
        for (int at = verb - 1; at > verb - 9 && !wording.at(at).endsSentence() && !afterComma; at--) {
            if (wording.at(at).is("but")
                    || wording.at(at).is("we")
                    || wording.at(at).is("you")
                    || wording.at(at).is("i")) {
                return false;
            }
            if (CUSTOM.startAt(wording, at)) {
                return !wording.at(at - 1).is("this")
                        && !wording.at(at - 2).is("for")
                        && !wording.at(at - 3).is("for");
            }
        }
        return false;
    }

    /** In "add the beans without liquid, cream and salt" the list goes on, but the "without" does not. */
    private FoodList withinReach(FoodList list, int cue) {
        boolean insideList =
                wording.at(cue - 1).isFood() && !list.items().getLast().isAlternative();
        for (int item = 1; item < list.items().size(); item++) {
            boolean afterNoFood = list.items().get(item - 1).foods(wording).isEmpty()
                    && !list.items().getLast().isAlternative();
            if ((insideList && list.items().get(item).afterComma())
                    || (afterNoFood && list.items().get(item).afterComma())) {
                return list.first(item);
            }
        }
        return list;
    }

    private void markAfter(Cues cues, int at, int mostItems) {
        int length = cues.lengthAt(wording, at);
        if (length > 0 && mostItems > 0) {
            FoodList list = FoodList.at(wording, at + length);
            boolean alternatives =
                    list.items().size() == 2 && list.items().getLast().isAlternative();
            mark(alternatives ? list : list.first(mostItems));
        }
    }

    private void mark(FoodList list) {
        list.foods(wording).forEach(spokenOf::set);
    }
}
