package dev.tadka.cookbook.adapt;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes a food out of some steps, with whatever only served it. One instance serves one removal. */
final class StepRemoval {
    private static final Cues MADE_OF_IT = CueSets.named("made-of-it");
    private static final Cues FRYING = CueSets.named("frying");
    private static final Cues PREPARING = CueSets.named("preparing");
    private static final Cues FOLLOWING_UP = CueSets.named("following-up");
    private static final Cues GATHERING = CueSets.named("gathering");
    private static final Cues FINISHING = CueSets.named("finishing");
    private static final Cues SERVING = CueSets.named("serving");
    private static final Cues MIXING = CueSets.named("mixing");
    private static final Cues PUTTING_IN = CueSets.named("putting-in");
    private static final Cues TAKING_OUT = CueSets.named("taking-out");
    private static final Cues WHOLE_POT = CueSets.named("whole-pot");
    private static final Cues GRINDING = CueSets.named("grinding");
    private static final Cues PRONOUN = CueSets.named("pronoun");
    private static final Cues HEAT_LEVEL = CueSets.named("heat-level");
    private static final Cues HEATING = CueSets.named("heating");
    private static final Cues MAKING_ROOM = CueSets.named("making-room");
    /** A verb, its manner, the foods after "with", and what is left. */
    private static final Pattern COMPANY =
            Pattern.compile("(\\p{L}+)((?: (?!the )\\p{L}+){0,5}) with( .*?)((?:,? (?:until|to a|for) .*)?)");

    private static final Pattern THEN = Pattern.compile(", then (?=the |half |most |a little )");
    private static final int MOST_EDITS = 16;
    private static final int LONGEST_SENTENCE = 45;
    private static final int LONGEST_FRYING = 15;

    private final EditedRecipe draft;
    private final List<List<Clause>> steps = new ArrayList<>();
    private boolean droppedGrinding;

    StepRemoval(EditedRecipe draft, List<String> texts) {
        this.draft = draft;
        texts.forEach(text -> steps.add(new ArrayList<>(draft.clauses(text))));
    }

    /** The steps without a line's food, a dropped one as empty text. Empty if a sentence is beyond these rules. */
    Optional<List<String>> without(Line line) {
        Predicate<Token> meaning = draft.meaning(line);
        return without(clause -> draft.phrases(clause, line, meaning).stream().findFirst());
    }

    /** @param finder gives the first place in a clause that is to go */
    Optional<List<String>> without(Function<Clause, Optional<FoodPhrase>> finder) {
        boolean done = removeAll(finder);
        if (done && droppedGrinding && steps.stream().flatMap(List::stream).noneMatch(each -> each.does(GRINDING))) {
            done = removeAll(this::paste);
        }
        return done ? Optional.of(texts()) : Optional.empty();
    }

    /** The steps without the clauses that prepare a food in some way, such as its soaking. */
    List<String> withoutPreparing(Predicate<Token> food, Cues verbs) {
        for (int step = 0; step < steps.size(); step++) {
            List<Clause> clauses = steps.get(step);
            for (int at = 0; at < clauses.size(); at++) {
                Clause clause = clauses.get(at);
                List<Token> foods =
                        clause.foods().stream().map(clause.wording()::at).toList();
                if (clause.does(verbs)
                        && foods.stream().anyMatch(food)
                        && foods.stream().allMatch(food.or(each -> FoodClasses.isAny(each, "water")))) {
                    dropWithFollowers(
                            step, at--, clause.wording().at(clause.foods().getFirst()), true);
                }
            }
        }
        return texts();
    }

    private List<String> texts() {
        return steps.stream().map(Clause::join).toList();
    }

    private Optional<FoodPhrase> paste(Clause clause) {
        Wording words = clause.wording();
        return IntStream.range(0, words.size())
                .filter(at -> words.at(at).is("paste") && !words.at(at - 1).isFood())
                .mapToObj(at -> FoodPhrase.at(clause, at, Set.of(), draft.lexicon))
                .findFirst();
    }

    private boolean removeAll(Function<Clause, Optional<FoodPhrase>> finder) {
        int edits = 0;
        for (int step = 0; step < steps.size(); step++) {
            for (int at = 0; at < steps.get(step).size(); at++) {
                Optional<FoodPhrase> phrase = finder.apply(steps.get(step).get(at));
                if (phrase.isPresent()) {
                    if (++edits > MOST_EDITS || !remove(step, at, phrase.get())) {
                        return false;
                    }
                    at = -1;
                }
            }
        }
        return true;
    }

    private boolean remove(int step, int at, FoodPhrase phrase) {
        Clause clause = phrase.clause();
        Token food = clause.wording().at(phrase.food());
        String before = phrase.before().word();
        Matcher then = THEN.matcher(clause.text());
        if (then.find() && clause.hasVerb() && !phrase.isInList()) {
            // "Fry the onion, then the garlic" is two clauses with one verb, and either may go.
            String verb = clause.wording().written(clause.verb(), clause.afterVerb());
            steps.get(step)
                    .set(at, Clause.of(clause.joiner(), clause.text().substring(0, then.start()), "", draft.lexicon));
            steps.get(step)
                    .add(
                            at + 1,
                            Clause.of(
                                    then.group(),
                                    verb + " " + clause.text().substring(then.end()),
                                    clause.ending(),
                                    draft.lexicon));
            steps.get(step)
                    .replaceAll(each ->
                            each.joiner().equals(", and ") && steps.get(step).indexOf(each) == at + 2
                                    ? each.joinedBy(" and ")
                                    : each);
            return true;
        }
        if (phrase.food() >= clause.until()) {
            return set(step, at, clause.withoutUntil());
        }
        if (phrase.food() < clause.afterVerb()) {
            return clause.foods().isEmpty() && drop(step, at);
        }
        if (MADE_OF_IT.startAt(clause.wording(), phrase.to()) || phrase.after().hyphenated() || food.hyphenated()) {
            return set(step, at, phrase.withoutName());
        }
        if (phrase.isInList()) {
            set(step, at, phrase.withoutItem(isSharedOut(clause, phrase.nextItem())));
            shortenFrying(step, at, food);
            return true;
        }
        if (isRambling(step, at)) {
            return false;
        }
        if (phrase.isObjectOfVerb()) {
            return removeObject(step, at, phrase);
        }
        if (before.equals("with")) {
            boolean alone = clause.foods().stream().allMatch(each -> each >= phrase.from() && each < phrase.to());
            boolean pointless = (clause.does(SERVING) && phrase.from() == clause.afterVerb() + 1)
                    || (clause.does(FINISHING)
                            && (alone || phrase.to() == clause.wording().size()))
                    || (alone
                            && (clause.does(MIXING) || phrase.from() == clause.afterVerb() + 1)
                            && clause.time().isEmpty()
                            && !clause.does(GRINDING));
            if (pointless && !alone) {
                handOnObject(step, at, phrase);
            }
            return pointless ? drop(step, at) : set(step, at, phrase.withoutPreposition());
        }
        // ", adding the garlic at the end" goes whole.
        if (before.endsWith("ing") && clause.wording().at(phrase.from() - 2).is(",")) {
            String rest = phrase.rest(phrase.to());
            String kept = clause.text()
                    .substring(0, clause.wording().at(phrase.from() - 2).start());
            return clause.foods().getLast() < phrase.to() && set(step, at, kept + rest.replaceFirst("^[^,]*", ""));
        }
        return false;
    }

    /** Without its salt, "season the chicken with the salt and fry" must still say what is fried. */
    private void handOnObject(int step, int at, FoodPhrase phrase) {
        if (at + 1 == steps.get(step).size()) {
            return;
        }
        Clause clause = phrase.clause();
        Clause next = steps.get(step).get(at + 1);
        boolean hasObject = next.foods().stream()
                .filter(food -> !FoodClasses.isFat(next.wording().at(food)))
                .anyMatch(food -> draft.phrase(next, food).isObjectOfVerb());
        if (next.hasVerb() && !hasObject) {
            String object = clause.text()
                    .substring(
                            clause.wording().at(clause.afterVerb() - 1).end(),
                            clause.wording().at(phrase.from() - 2).end());
            int end = next.wording().at(next.afterVerb() - 1).end();
            String rest = next.text().substring(end).replaceFirst("^ (it|them)\\b", "");
            set(step, at + 1, next.text().substring(0, end) + object + rest);
        }
    }

    private boolean removeObject(int step, int at, FoodPhrase phrase) {
        Clause clause = phrase.clause();
        Wording words = clause.wording();
        Token food = words.at(phrase.food());
        List<Integer> others =
                clause.foods().stream().filter(each -> each >= phrase.to()).toList();
        if (others.isEmpty()) {
            return dropWithFollowers(step, at, food, false);
        }
        FoodPhrase other = draft.phrase(clause, others.getFirst());
        boolean onlyWater = others.stream().allMatch(each -> FoodClasses.isAny(words.at(each), "water"));
        if (clause.does(FRYING) && others.size() == 1 && FoodClasses.isFat(words.at(other.food()))) {
            String verb = FoodClasses.isAny(words.at(other.food()), "butter", "margarine") ? "melt " : "heat ";
            String heating = verb + other.share() + other.words() + heatLevel(words);
            steps.get(step).add(at, Clause.of(clause.joiner(), heating, "", draft.lexicon));
            steps.get(step).set(at + 1, clause.joinedBy(" and "));
            return dropWithFollowers(step, at + 1, food, false);
        }
        if (other.before().is("in") && other.isInList() && !clause.does(FRYING) && !clause.does(WHOLE_POT)) {
            // What it was to steep in is still needed.
            return set(
                    step,
                    at,
                    "mix "
                            + clause.text()
                                    .substring(words.at(other.from()).start())
                                    .replaceFirst(" for .*", ""));
        }
        boolean company = other.before().is("with") || (other.before().is("in") && clause.does(WHOLE_POT));
        if (company && !(onlyWater && clause.does(PREPARING)) && (clause.does(GATHERING) || clause.does(FRYING))) {
            String opening = clause.text().substring(0, words.at(phrase.from()).start());
            set(
                    step,
                    at,
                    opening.replaceFirst("(?i)^return", "add")
                            + other.rest(other.from()).strip());
            shortenFrying(step, at, food);
            return true;
        }
        return dropWithFollowers(step, at, food, false);
    }

    /** @param wholeSentence true where all that follows in the sentence is known to serve the food */
    private boolean dropWithFollowers(int step, int from, Token food, boolean wholeSentence) {
        int at = from;
        List<Clause> clauses = steps.get(step);
        Clause first = clauses.get(at);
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
            Clause next = clauses.get(end);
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
    private boolean madeReadyFor(Clause clause, int step, int at) {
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
        Clause next = steps.get(step).get(at);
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
    private void shortenFrying(int step, int at, Token removed) {
        List<Clause> clauses = steps.get(step);
        Clause clause = clauses.get(at);
        int timed = clause.time().isPresent() || at + 1 == clauses.size() ? at : at + 1;
        Clause frying = clauses.get(timed);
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

    /** In a very long sentence, what depends on a clause cannot be told. */
    private boolean isRambling(int step, int at) {
        List<Clause> clauses = steps.get(step);
        int from = at;
        while (!clauses.get(from).startsSentence()) {
            from--;
        }
        int to = at + 1;
        while (to < clauses.size() && !clauses.get(to).startsSentence()) {
            to++;
        }
        return clauses.subList(from, to).stream()
                        .mapToInt(each -> each.wording().size())
                        .sum()
                > LONGEST_SENTENCE;
    }

    private static boolean isSlow(Token food) {
        return FoodClasses.isAny(food, "vegetable", "meat", "seafood", "paneer", "tofu") && !FoodClasses.isQuick(food);
    }

    private static boolean isFryingOnly(Clause clause) {
        return clause.does(FRYING)
                && clause.foods().isEmpty()
                && clause.minutes() <= LONGEST_FRYING
                && !clause.names(FoodClasses::needsItsTime)
                && !WHOLE_POT.anywhereIn(clause.wording());
    }

    private static boolean hasOnlyWater(Clause clause) {
        return clause.foods().stream()
                .allMatch(at -> FoodClasses.isAny(clause.wording().at(at), "water"));
    }

    private static boolean isHeatingFat(Clause clause) {
        return clause.does(HEATING) && clause.foods().size() == 1 && clause.names(FoodClasses::isFat);
    }

    private boolean usesHotFat(Clause clause) {
        return clause.does(PUTTING_IN) || clause.does(FRYING) || clause.does(WHOLE_POT);
    }

    private static boolean followsOtherFood(List<Clause> clauses, int at) {
        if (clauses.get(at).startsSentence()) {
            return false;
        }
        Clause before = clauses.get(at - 1);
        return before.time().isEmpty() && before.names(food -> !FoodClasses.isQuick(food));
    }

    /** Whether meat or the like went into this pan earlier, so that no time may be cut. */
    private boolean potNeedsItsTime(int step, int at) {
        boolean needs = false;
        for (int index = 0; index <= step; index++) {
            for (Clause clause : steps.get(index)
                    .subList(0, index == step ? at + 1 : steps.get(index).size())) {
                boolean freshPan = clause.names(FoodClasses::isFat) && (clause.does(HEATING) || clause.does(FRYING));
                boolean cooked =
                        clause.names(FoodClasses::needsItsTime) && (clause.does(PUTTING_IN) || clause.does(FRYING));
                needs = ((needs && !freshPan) || cooked) && !TAKING_OUT.anywhereIn(clause.wording());
            }
        }
        return needs;
    }

    /** Whether the food at an index of a clause is used a part at a time. */
    private boolean isSharedOut(Clause clause, int from) {
        return from > 0
                && clause.foods().stream()
                        .filter(at -> at >= from)
                        .findFirst()
                        .flatMap(at ->
                                Optional.ofNullable(clause.wording().at(at).ingredient()))
                        .flatMap(draft::lineOf)
                        .filter(line -> draft.phrases(line).size() > 1)
                        .isPresent();
    }

    private Stream<Clause> clausesFrom(int step, int at) {
        return IntStream.range(step, steps.size())
                .boxed()
                .flatMap(index -> steps.get(index).stream().skip(index == step ? at : 0))
                .filter(Clause::hasVerb);
    }

    private static String heatLevel(Wording words) {
        return IntStream.range(0, words.size())
                .filter(at -> HEAT_LEVEL.startAt(words, at))
                .mapToObj(at -> " " + words.written(at, at + HEAT_LEVEL.lengthAt(words, at)))
                .findFirst()
                .orElse("");
    }

    private boolean set(int step, int at, String text) {
        steps.get(step).set(at, steps.get(step).get(at).saying(text, draft.lexicon));
        return true;
    }

    private boolean drop(int step, int at) {
        if (at < steps.get(step).size()) {
            Clause.drop(steps.get(step), at);
        }
        return true;
    }
}
