package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.Rules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a step can refer back to. After "1 cup oat milk", "add the milk" names no dairy, and in a recipe for vegan
 * pancakes "flip the pancakes" names no egg.
 */
public final class Context {
    private static final Cues THE_REAL_THING = Cues.named("real-thing");
    private static final Cues POINTING = Cues.named("pointing");
    private static final Cues SERVING = Cues.named("served-beside");
    private static final Cues MADE_HERE = Cues.named("made-here");
    private static final Cues SPREADS = Cues.named("spread");

    /** These keep the work on a huge answer in step with its length. Beyond them a food counts as not explained. */
    private static final int NEARBY = 12;

    private static final int MOST_LISTED = 80;
    private static final int MOST_NAMES = 20;

    private final Lexicon lexicon;
    private final DishName dishName;
    private final Rules rules;
    private final String title;
    private final List<FoodMention> listed;
    private final List<List<String>> names;

    /** @param names the title, and the headings of the recipe's parts */
    public Context(Lexicon lexicon, Rules rules, List<ReadLine> ingredients, List<String> names) {
        this.lexicon = lexicon;
        this.dishName = new DishName(lexicon);
        this.rules = rules;
        this.listed = ingredients.stream()
                .flatMap(line -> Grading.uses(line).stream())
                .filter(this::isSafe)
                .map(use -> new FoodMention(0, use.words(), use.ingredient(), FoodRole.USED, LineReader.NO_RULE))
                .distinct()
                .limit(MOST_LISTED)
                .toList();
        this.title = names.isEmpty() ? "" : names.getFirst();
        this.names = names.stream().limit(MOST_NAMES).map(Wording::stems).toList();
    }

    /** Whether the words stand for something harmless that the recipe has already named. */
    public boolean explains(ReadLine line, FoodMention use) {
        Ingredient ingredient = use.ingredient();
        if (ingredient == null) {
            return false;
        }
        return isTheDish(line.wording(), use, ingredient) || isListed(line, use, ingredient);
    }

    /** The same for the guard, which takes the dish's own name on trust only after a word such as "the". */
    public boolean plainlyExplains(ReadLine line, FoodMention use) {
        Ingredient ingredient = use.ingredient();
        if (ingredient == null || use.role() == FoodRole.OFFERED_BOTH_WAYS) {
            return false;
        }
        Wording wording = line.wording();
        boolean pointed = POINTING.shortlyBefore(wording, use.index(), 3);
        boolean ownName = !dishName.isPlain(ingredient)
                && ingredient.kind() != Kind.CATEGORY
                && (MADE_HERE.startAt(wording, use.index()) || (pointed && isNamed(use.words())));
        return ownName || isListed(line, use, ingredient);
    }

    private boolean isListed(ReadLine line, FoodMention use, Ingredient ingredient) {
        Wording wording = line.wording();
        if (THE_REAL_THING.startAt(wording, use.index() - 1)) {
            return false;
        }
        if (dishName.isMadeByTitle(title, use.words(), rules::forbid)) {
            return true;
        }
        Stream<FoodMention> sameLine = wording.at(use.index() - 1).is("the")
                ? nearby(line, use)
                        .filter(other -> other.index() < use.index() && Grading.isUse(other))
                        .filter(this::isSafe)
                : Stream.empty();
        return Stream.concat(listed.stream(), sameLine)
                .anyMatch(earlier -> shortens(wording, use, ingredient, earlier) && !isTakenOut(line, use, earlier));
    }

    /** In "use cream instead of the coconut cream" the first cream cannot be the second. */
    private static boolean isTakenOut(ReadLine line, FoodMention use, FoodMention listed) {
        return nearby(line, use)
                .anyMatch(other -> Objects.equals(other.ingredient(), listed.ingredient()) && !Grading.isUse(other));
    }

    private static Stream<FoodMention> nearby(ReadLine line, FoodMention use) {
        List<FoodMention> all = line.mentions();
        int place = Collections.binarySearch(all, use, Comparator.comparingInt(FoodMention::index));
        return all.subList(Math.max(0, place - NEARBY), Math.min(all.size(), place + NEARBY)).stream();
    }

    private boolean isTheDish(Wording wording, FoodMention use, Ingredient ingredient) {
        int index = use.index();
        if (!dishName.isPlain(ingredient) && ingredient.kind() != Kind.CATEGORY) {
            boolean pointed = POINTING.shortlyBefore(wording, index, 2) && !SERVING.shortlyBefore(wording, index, 3);
            if (isNamed(use.words())
                    || MADE_HERE.startAt(wording, index)
                    || (ingredient.kind() == Kind.DISH && pointed)) {
                return true;
            }
        }
        // Two words of the title together are its name: "serve the palak paneer".
        return (wording.at(index - 1).isFood() && isNamed(wording.written(index - 1, index + 1)))
                || (wording.at(index + 1).isFood() && isNamed(wording.written(index, index + 2)));
    }

    private boolean isNamed(String words) {
        List<String> stems = Wording.stems(words);
        return names.stream().anyMatch(name -> Collections.indexOfSubList(name, stems) >= 0);
    }

    private boolean shortens(Wording wording, FoodMention use, Ingredient ingredient, FoodMention earlier) {
        Ingredient full = earlier.ingredient();
        if (full == null) {
            return false;
        }
        if (SPREADS.anywhereIn(Wording.plain(earlier.words()))
                && !wording.at(use.index() - 1).is("the")) {
            return false;
        }
        List<String> stems = Wording.stems(use.words());
        List<String> fullStems = Wording.stems(earlier.words());
        boolean isEnding = Collections.lastIndexOfSubList(fullStems, stems) == fullStems.size() - stems.size()
                && fullStems.size() >= stems.size();
        String unlabelled = dishName.withoutLabels(earlier.words())
                .replaceAll("replacer|substitute|replacement", "")
                .strip();
        return isEnding
                || full.isA(ingredient)
                || (!unlabelled.equals(earlier.words()) && isOrNames(unlabelled, ingredient, stems));
    }

    /** "Vegan cheddar" may be called "the cheese" or "the cheddar". */
    private boolean isOrNames(String unlabelled, Ingredient ingredient, List<String> stems) {
        return Collections.indexOfSubList(Wording.stems(unlabelled), stems) >= 0
                || lexicon.find(unlabelled)
                        .filter(imitated -> imitated.isA(ingredient))
                        .isPresent();
    }

    private boolean isSafe(FoodMention use) {
        return use.ingredient() != null && !rules.forbid(use.ingredient());
    }
}
