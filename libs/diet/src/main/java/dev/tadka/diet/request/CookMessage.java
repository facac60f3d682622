package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.DietWords.Named;
import dev.tadka.diet.request.FreeFrom.Absence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One text that a cook typed, read on its own.
 *
 * @param wording of the text without its diets and its "X-free"
 * @param lookalikes words that only look like foods, as the Hindi verb of "rajma banana hai" does
 */
record CookMessage(
        String text,
        Intent intent,
        List<Named> diets,
        List<Absence> absences,
        Wording wording,
        List<FoodMention> foods,
        List<FoodMention> lookalikes) {
    private static final Cues ASKS_FOR_DISH = Cues.named("asks-for-dish");
    private static final Cues ASKS_FOR_ADVICE = Cues.named("asks-for-advice");
    private static final Cues ASKS_ABOUT_COOKING = Cues.named("asks-about-cooking");
    private static final Cues ASKS_FOR_SUBSTITUTE = Cues.named("asks-for-substitute");
    private static final Cues ASKS_FOR_OTHER = Cues.named("asks-for-other");
    private static final Cues SETS_A_TASK = Cues.named("sets-a-task");
    private static final Cues NAMES_A_MEAL = Cues.named("names-a-meal");
    private static final Cues OF_COOKING = Cues.named("of-cooking");

    /** The lexicon knows an egg replacer by this name, and a cook means it only after a word such as "with". */
    private static final Pattern JUST_EGGS =
            Pattern.compile("(?i)\\bjust(?= eggs\\b)|(?<!with |using |use )\\bjust(?= egg\\b)");

    static CookMessage read(String typed, Lexicon lexicon) {
        // The two words are of one length, so every offset stays as it was.
        String text = JUST_EGGS.matcher(typed).replaceAll("only");
        Wording plain = Wording.plain(text);
        List<Named> diets = DietWords.in(plain);
        List<Absence> absences = FreeFrom.in(plain, lexicon);
        ReadLine line = DeclinedDishes.joinedIn(
                new LineReader(lexicon).read(DishName.without(text, diets, absences), LineKind.REQUEST));
        List<FoodMention> foods = joinStrangeNames(Placing.of(line, lexicon), line.wording(), lexicon);
        Optional<Intent> stated = statedIntent(line.wording())
                .or(() -> Optional.of(Intent.ADVICE).filter(_ -> ASKS_FOR_SUBSTITUTE.anywhereIn(plain)));
        boolean ofCooking = OF_COOKING.anywhereIn(line.wording())
                || foods.stream().anyMatch(food -> food.role() == FoodRole.NAMED || food.role() == FoodRole.WANTED);
        Intent intent = stated.orElse(ofCooking ? Intent.RECIPE : Intent.UNSTATED);
        return new CookMessage(
                text,
                intent,
                diets,
                absences.stream().filter(Absence::meant).toList(),
                line.wording(),
                foods,
                line.mentions().stream()
                        .filter(word -> word.rule().equals(Placing.NO_FOOD))
                        .toList());
    }

    /** Her words for a food; for a misspelt one, also what she may have meant. */
    static Stream<String> namesOf(FoodMention food, Lexicon lexicon) {
        return food.ingredient() != null ? Stream.of(food.words()) : namesOf(food.words(), lexicon);
    }

    static Stream<String> namesOf(String words, Lexicon lexicon) {
        return Stream.concat(
                Stream.of(words), lexicon.boldGuesses(words).stream().map(Ingredient::name));
    }

    /** The same words as a chat's instructions, which ask for nothing. */
    CookMessage asInstructions() {
        return new CookMessage(text, Intent.OTHER, diets, absences, wording, foods, lookalikes);
    }

    /** The same words after a dish was given, where "too many onions" is a complaint and no longer a glut. */
    CookMessage asFollowUp() {
        List<FoodMention> doubted = foods.stream()
                .map(food -> food.rule().equals(Placing.TOO_MANY) ? food.as(FoodRole.DOUBTED, "complained-of") : food)
                .toList();
        return new CookMessage(text, intent, diets, absences, wording, doubted, lookalikes);
    }

    /** The same words without a diet that they only ask about, as "is ghee vegan?" does. */
    CookMessage withoutDietsAskedAbout() {
        if (intent != Intent.ADVICE) {
            return this;
        }
        Wording plain = Wording.plain(text);
        List<Named> hers = diets.stream()
                .filter(diet -> !DietWords.isAskedAbout(plain, diet.start(), diet.end()))
                .toList();
        List<Absence> herAbsences = absences.stream()
                .filter(absence -> !DietWords.isAskedAbout(plain, absence.start(), absence.end()))
                .toList();
        return new CookMessage(text, intent, hers, herAbsences, wording, foods, lookalikes);
    }

    boolean mayAskForDish() {
        return intent == Intent.RECIPE || intent == Intent.UNSTATED;
    }

    boolean has(FoodRole role) {
        return foods.stream().anyMatch(food -> food.role() == role);
    }

    private static Optional<Intent> statedIntent(Wording wording) {
        int firstStop = 0;
        while (!wording.at(firstStop).endsSentence()) {
            firstStop++;
        }
        // What a task goes on to quote, such as a chat to be given a title, is not itself asked for.
        boolean task = ASKS_FOR_OTHER.within(wording, 0, firstStop)
                || (SETS_A_TASK.startAt(wording, 0) && !NAMES_A_MEAL.within(wording, 0, firstStop));
        if (task && !ASKS_FOR_DISH.within(wording, 0, firstStop)) {
            return Optional.of(Intent.OTHER);
        }
        if (ASKS_ABOUT_COOKING.anywhereIn(wording)) {
            return Optional.of(Intent.ADVICE);
        }
        if (ASKS_FOR_DISH.anywhereIn(wording)) {
            return Optional.of(Intent.RECIPE);
        }
        return Optional.of(Intent.ADVICE).filter(_ -> ASKS_FOR_ADVICE.anywhereIn(wording));
    }

    /** "No dragon's beard" refuses one thing. */
    private static List<FoodMention> joinStrangeNames(List<FoodMention> foods, Wording wording, Lexicon lexicon) {
        var joined = new ArrayList<FoodMention>();
        for (int i = 0; i < foods.size(); i++) {
            FoodMention food = foods.get(i);
            FoodMention next = i + 1 < foods.size() ? foods.get(i + 1) : food;
            boolean oneName = next.index() == food.index() + 1
                    && next.role() == food.role()
                    && Stream.of(food, next)
                            .allMatch(each -> each.ingredient() == null
                                    && lexicon.guesses(each.words()).isEmpty());
            String words = oneName ? wording.written(food.index(), next.index() + 1) : food.words();
            joined.add(new FoodMention(food.index(), words, food.ingredient(), food.role(), food.rule()));
            i += oneName ? 1 : 0;
        }
        return joined;
    }
}
