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
import java.util.stream.IntStream;

/** Takes a food out of some steps, with whatever only served it. One instance serves one removal. */
final class StepRemoval {
    private static final Cues MADE_OF_IT = CueSets.named("made-of-it");
    private static final Cues FRYING = CueSets.named("frying");
    private static final Cues PREPARING = CueSets.named("preparing");
    private static final Cues FOLLOWING_UP = CueSets.named("following-up");
    private static final Cues GATHERING = CueSets.named("gathering");
    private static final Cues FINISHING = CueSets.named("finishing");
    private static final Cues MIXING = CueSets.named("mixing");
    private static final Cues PUTTING_IN = CueSets.named("putting-in");
    private static final Cues TAKING_OUT = CueSets.named("taking-out");
    private static final Cues WHOLE_POT = CueSets.named("whole-pot");
    private static final Cues GRINDING = CueSets.named("grinding");
    private static final Cues PRONOUN = CueSets.named("pronoun");
    private static final Cues HEAT_LEVEL = CueSets.named("heat-level");
    private static final Cues HEATING = CueSets.named("heating");
    private static final int MOST_EDITS = 16;
    private static final int LONGEST_FRYING = 15;

    private final Draft draft;
    private final List<List<Clause>> steps = new ArrayList<>();
    private boolean droppedGrinding;

    StepRemoval(Draft draft, List<String> texts) {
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
                        && foods.stream().allMatch(food.or(each -> Foods.isAny(each, "water")))) {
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
        if (phrase.isObjectOfVerb()) {
            return removeObject(step, at, phrase);
        }
        if (before.equals("with")) {
            boolean alone = clause.foods().stream().allMatch(each -> each >= phrase.from() && each < phrase.to());
            boolean pointless = (clause.does(FINISHING)
                            && (alone || phrase.to() == clause.wording().size()))
                    || (alone
                            && (clause.does(MIXING) || phrase.from() == clause.afterVerb() + 1)
                            && clause.time().isEmpty()
                            && !clause.does(GRINDING));
            return pointless ? drop(step, at) : set(step, at, phrase.withoutPreposition());
        }
        // ", then the cream for 2 minutes" and ", adding the garlic at the end" go whole.
        if ((before.equals("then") || before.endsWith("ing"))
                && clause.wording().at(phrase.from() - 2).is(",")) {
            String rest = phrase.rest(phrase.to());
            String kept = clause.text()
                    .substring(0, clause.wording().at(phrase.from() - 2).start());
            return clause.foods().getLast() < phrase.to() && set(step, at, kept + rest.replaceFirst("^[^,]*", ""));
        }
        return false;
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
        boolean onlyWater = others.stream().allMatch(each -> Foods.isAny(words.at(each), "water"));
        if (clause.does(FRYING) && others.size() == 1 && Foods.isFat(words.at(other.food()))) {
            String heating = "heat " + other.share() + other.words() + heatLevel(words);
            steps.get(step).add(at, Clause.of(clause.joiner(), heating, "", draft.lexicon));
            steps.get(step).set(at + 1, clause.joinedBy(" and "));
            return dropWithFollowers(step, at + 1, food, false);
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
    private boolean dropWithFollowers(int step, int at, Token food, boolean wholeSentence) {
        List<Clause> clauses = steps.get(step);
        Clause first = clauses.get(at);
        boolean onItsOwn = wholeSentence || first.does(PREPARING);
        boolean mayShorten = !potNeedsItsTime(step, at) && !followsOtherFood(clauses, at);
        int end = at + 1;
        for (; end < clauses.size(); end++) {
            Clause next = clauses.get(end);
            boolean cooksIt = mayShorten && isFryingOnly(next) && (next.minutes() <= 2 || isSlow(food));
            boolean servesIt = next.startsSentence()
                    ? onItsOwn && next.does(FOLLOWING_UP) && !first.does(FRYING)
                    : cooksIt || (onItsOwn && (!first.does(FRYING) || !WHOLE_POT.anywhereIn(next.wording())));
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
        Optional<Clause> next = clauseFrom(step, at);
        if (at > 0
                && at <= clauses.size()
                && isHeatingFat(clauses.get(at - 1))
                && next.filter(this::usesHotFat).isEmpty()) {
            drop(step, at - 1);
        }
        // "Soak the cashews. Blend them with the tomatoes" would be left pointing at nothing.
        return !(first.does(PREPARING) && !first.does(FRYING))
                || next.filter(each -> PRONOUN.startAt(each.wording(), each.afterVerb()))
                        .isEmpty();
    }

    /** Ten minutes was for the onions. The spices that are left would burn in it. */
    private void shortenFrying(int step, int at, Token removed) {
        List<Clause> clauses = steps.get(step);
        Clause clause = clauses.get(at);
        int timed = clause.time().isPresent() || at + 1 == clauses.size() ? at : at + 1;
        Clause frying = clauses.get(timed);
        List<Token> left = clause.foods().stream().map(clause.wording()::at).toList();
        if (isSlow(removed)
                && !left.isEmpty()
                && left.stream().allMatch(Foods::isQuick)
                && !MADE_OF_IT.within(clause.wording(), 0, clause.until())
                && frying.does(FRYING)
                && (timed == at || (!frying.startsSentence() && isFryingOnly(frying)))
                && (frying.minutes() > 1 || frying.until() < frying.wording().size())
                && !potNeedsItsTime(step, at)
                && !followsOtherFood(clauses, at)) {
            boolean dry = left.stream().noneMatch(each -> Foods.isAny(each, "garlic", "ginger", "green chilli", "nut"));
            String text = frying.retimed(dry ? "30 seconds" : "1 minute", "until fragrant");
            set(step, timed, text.replaceFirst("(?i)^(soften|brown|sweat)", "fry"));
        }
    }

    private static boolean isSlow(Token food) {
        return Foods.isAny(food, "vegetable", "meat", "seafood", "paneer", "tofu") && !Foods.isQuick(food);
    }

    private static boolean isFryingOnly(Clause clause) {
        return clause.does(FRYING)
                && clause.foods().isEmpty()
                && clause.minutes() <= LONGEST_FRYING
                && !clause.names(Foods::needsItsTime)
                && !WHOLE_POT.anywhereIn(clause.wording());
    }

    private static boolean hasOnlyWater(Clause clause) {
        return clause.foods().stream()
                .allMatch(at -> Foods.isAny(clause.wording().at(at), "water"));
    }

    private static boolean isHeatingFat(Clause clause) {
        return clause.does(HEATING) && clause.foods().size() == 1 && clause.names(Foods::isFat);
    }

    private boolean usesHotFat(Clause clause) {
        return (clause.does(PUTTING_IN) || clause.does(FRYING) || clause.does(GATHERING))
                && !clause.foods().isEmpty();
    }

    private static boolean followsOtherFood(List<Clause> clauses, int at) {
        if (clauses.get(at).startsSentence()) {
            return false;
        }
        Clause before = clauses.get(at - 1);
        return before.time().isEmpty() && before.names(food -> !Foods.isQuick(food));
    }

    /** Whether meat or the like went into this pan earlier, so that no time may be cut. */
    private boolean potNeedsItsTime(int step, int at) {
        boolean needs = false;
        for (int index = 0; index <= step; index++) {
            for (Clause clause : steps.get(index)
                    .subList(0, index == step ? at + 1 : steps.get(index).size())) {
                boolean freshPan = clause.names(Foods::isFat) && (clause.does(HEATING) || clause.does(FRYING));
                boolean cooked = clause.names(Foods::needsItsTime) && (clause.does(PUTTING_IN) || clause.does(FRYING));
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
                        .filter(line -> draft.phrases(line).size() > 1
                                && line.is("salt", "oil", "sugar", "spice", "ghee", "butter", "water"))
                        .isPresent();
    }

    private Optional<Clause> clauseFrom(int step, int at) {
        return IntStream.range(step, steps.size())
                .boxed()
                .flatMap(index -> steps.get(index).stream().skip(index == step ? at : 0))
                .filter(Clause::hasVerb)
                .findFirst();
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
