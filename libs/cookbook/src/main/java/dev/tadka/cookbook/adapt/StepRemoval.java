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

/** Takes a food out of some steps, with whatever only served it. One instance serves one removal. */
final class StepRemoval {
    private static final Cues MADE_OF_IT = CueSets.named("made-of-it");
    private static final Cues FRYING = CueSets.named("frying");
    private static final Cues PREPARING = CueSets.named("preparing");
    private static final Cues GATHERING = CueSets.named("gathering");
    private static final Cues FINISHING = CueSets.named("finishing");
    private static final Cues SERVING = CueSets.named("serving");
    private static final Cues MIXING = CueSets.named("mixing");
    private static final Cues WHOLE_POT = CueSets.named("whole-pot");
    private static final Cues GRINDING = CueSets.named("grinding");
    private static final Cues HEAT_LEVEL = CueSets.named("heat-level");

    private static final Pattern THEN = Pattern.compile(", then (?=the |half |most |a little )");
    private static final int MOST_EDITS = 16;
    private static final int LONGEST_SENTENCE = 45;

    private final EditedRecipe draft;
    private final List<List<StepClause>> steps = new ArrayList<>();
    private final ClauseEdits edits;

    StepRemoval(EditedRecipe draft, List<String> texts) {
        this.draft = draft;
        this.edits = new ClauseEdits(draft, steps);
        texts.forEach(text -> steps.add(new ArrayList<>(draft.clauses(text))));
    }

    /** The steps without a line's food, a dropped one as empty text. Empty if a sentence is beyond these rules. */
    Optional<List<String>> without(Line line) {
        Predicate<Token> meaning = draft.meaning(line);
        return without(clause -> draft.phrases(clause, line, meaning).stream().findFirst());
    }

    /** @param finder gives the first place in a clause that is to go */
    Optional<List<String>> without(Function<StepClause, Optional<FoodPhrase>> finder) {
        boolean done = removeAll(finder);
        if (done
                && edits.droppedGrinding()
                && steps.stream().flatMap(List::stream).noneMatch(each -> each.does(GRINDING))) {
            done = removeAll(this::paste);
        }
        return done ? Optional.of(texts()) : Optional.empty();
    }

    /** The steps without the clauses that prepare a food in some way, such as its soaking. */
    List<String> withoutPreparing(Predicate<Token> food, Cues verbs) {
        for (int step = 0; step < steps.size(); step++) {
            List<StepClause> clauses = steps.get(step);
            for (int at = 0; at < clauses.size(); at++) {
                StepClause clause = clauses.get(at);
                List<Token> foods =
                        clause.foods().stream().map(clause.wording()::at).toList();
                if (clause.does(verbs)
                        && foods.stream().anyMatch(food)
                        && foods.stream().allMatch(food.or(each -> FoodClasses.isAny(each, "water")))) {
                    edits.dropWithFollowers(
                            step, at--, clause.wording().at(clause.foods().getFirst()), true);
                }
            }
        }
        return texts();
    }

    private List<String> texts() {
        return steps.stream().map(StepClause::join).toList();
    }

    private Optional<FoodPhrase> paste(StepClause clause) {
        Wording words = clause.wording();
        return IntStream.range(0, words.size())
                .filter(at -> words.at(at).is("paste") && !words.at(at - 1).isFood())
                .mapToObj(at -> FoodPhrase.at(clause, at, Set.of(), draft.lexicon))
                .findFirst();
    }

    private boolean removeAll(Function<StepClause, Optional<FoodPhrase>> finder) {
        int count = 0;
        for (int step = 0; step < steps.size(); step++) {
            for (int at = 0; at < steps.get(step).size(); at++) {
                Optional<FoodPhrase> phrase = finder.apply(steps.get(step).get(at));
                if (phrase.isPresent()) {
                    if (++count > MOST_EDITS || !remove(step, at, phrase.get())) {
                        return false;
                    }
                    at = -1;
                }
            }
        }
        return true;
    }

    private boolean remove(int step, int at, FoodPhrase phrase) {
        StepClause clause = phrase.clause();
        Token food = clause.wording().at(phrase.food());
        String before = phrase.before().word();
        Matcher then = THEN.matcher(clause.text());
        if (then.find() && clause.hasVerb() && !phrase.isInList()) {
            // "Fry the onion, then the garlic" is two clauses with one verb, and either may go.
            String verb = clause.wording().written(clause.verb(), clause.afterVerb());
            steps.get(step)
                    .set(
                            at,
                            StepClause.of(
                                    clause.joiner(), clause.text().substring(0, then.start()), "", draft.lexicon));
            steps.get(step)
                    .add(
                            at + 1,
                            StepClause.of(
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
            return edits.set(step, at, clause.withoutUntil());
        }
        if (phrase.food() < clause.afterVerb()) {
            return clause.foods().isEmpty() && edits.drop(step, at);
        }
        if (MADE_OF_IT.startAt(clause.wording(), phrase.to()) || phrase.after().hyphenated() || food.hyphenated()) {
            return edits.set(step, at, phrase.withoutName());
        }
        if (phrase.isInList()) {
            edits.set(step, at, phrase.withoutItem(isSharedOut(clause, phrase.nextItem())));
            edits.shortenFrying(step, at, food);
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
            return pointless ? edits.drop(step, at) : edits.set(step, at, phrase.withoutPreposition());
        }
        // ", adding the garlic at the end" goes whole.
        if (before.endsWith("ing") && clause.wording().at(phrase.from() - 2).is(",")) {
            String rest = phrase.rest(phrase.to());
            String kept = clause.text()
                    .substring(0, clause.wording().at(phrase.from() - 2).start());
            return clause.foods().getLast() < phrase.to()
                    && edits.set(step, at, kept + rest.replaceFirst("^[^,]*", ""));
        }
        return false;
    }

    /** Without its salt, "season the chicken with the salt and fry" must still say what is fried. */
    private void handOnObject(int step, int at, FoodPhrase phrase) {
        if (at + 1 == steps.get(step).size()) {
            return;
        }
        StepClause clause = phrase.clause();
        StepClause next = steps.get(step).get(at + 1);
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
            edits.set(step, at + 1, next.text().substring(0, end) + object + rest);
        }
    }

    private boolean removeObject(int step, int at, FoodPhrase phrase) {
        StepClause clause = phrase.clause();
        Wording words = clause.wording();
        Token food = words.at(phrase.food());
        List<Integer> others =
                clause.foods().stream().filter(each -> each >= phrase.to()).toList();
        if (others.isEmpty()) {
            return edits.dropWithFollowers(step, at, food, false);
        }
        FoodPhrase other = draft.phrase(clause, others.getFirst());
        boolean onlyWater = others.stream().allMatch(each -> FoodClasses.isAny(words.at(each), "water"));
        if (clause.does(FRYING) && others.size() == 1 && FoodClasses.isFat(words.at(other.food()))) {
            String verb = FoodClasses.isAny(words.at(other.food()), "butter", "margarine") ? "melt " : "heat ";
            String heating = verb + other.share() + other.words() + heatLevel(words);
            steps.get(step).add(at, StepClause.of(clause.joiner(), heating, "", draft.lexicon));
            steps.get(step).set(at + 1, clause.joinedBy(" and "));
            return edits.dropWithFollowers(step, at + 1, food, false);
        }
        if (other.before().is("in") && other.isInList() && !clause.does(FRYING) && !clause.does(WHOLE_POT)) {
            // What it was to steep in is still needed.
            return edits.set(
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
            edits.set(
                    step,
                    at,
                    opening.replaceFirst("(?i)^return", "add")
                            + other.rest(other.from()).strip());
            edits.shortenFrying(step, at, food);
            return true;
        }
        return edits.dropWithFollowers(step, at, food, false);
    }

    /** In a very long sentence, what depends on a clause cannot be told. */
    private boolean isRambling(int step, int at) {
        List<StepClause> clauses = steps.get(step);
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

    /** Whether the food at an index of a clause is used a part at a time. */
    private boolean isSharedOut(StepClause clause, int from) {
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

    private static String heatLevel(Wording words) {
        return IntStream.range(0, words.size())
                .filter(at -> HEAT_LEVEL.startAt(words, at))
                .mapToObj(at -> " " + words.written(at, at + HEAT_LEVEL.lengthAt(words, at)))
                .findFirst()
                .orElse("");
    }
}
