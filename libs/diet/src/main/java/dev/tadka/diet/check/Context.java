package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.Rules;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What a step can refer back to. After "1 cup oat milk", "add the milk" names no dairy, and in a recipe for vegan
 * pancakes "flip the pancakes" names no egg.
 */
final class Context {
    private static final Cues THE_REAL_THING =
            Cues.words("heavy whole dairy regular double single cows real whipping sour ordinary normal wheat or");
    private static final Cues POINTING = Cues.words("the this these your each our");
    private static final Cues SERVING = Cues.words("with alongside over on");
    private static final Cues MADE_HERE = Cues.words("""
            dough batter crust pastry frosting icing glaze dressing filling gravy custard patty patties loaf dumplings
            crumble topping sauce mixture""");
    private static final Cues SPREADS = Cues.of("peanut|almond|cashew|nut|seed|apple|cocoa|sunflower|sesame butter");

    private final Lexicon lexicon;
    private final DishName dishName;
    private final Rules rules;
    private final String title;
    private final List<Use> listed;
    private final List<List<String>> names;

    /** @param names the title, and the headings of the recipe's parts */
    Context(Lexicon lexicon, DishName dishName, Rules rules, List<Line> ingredients, List<String> names) {
        this.lexicon = lexicon;
        this.dishName = dishName;
        this.rules = rules;
        this.listed = ingredients.stream()
                .flatMap(line -> line.uses().stream())
                .filter(this::isSafe)
                .distinct()
                .toList();
        this.title = names.isEmpty() ? "" : names.getFirst();
        this.names = names.stream().map(Wording::stems).toList();
    }

    /** Whether the words stand for something harmless that the recipe has already named. */
    boolean explains(Line line, Use use) {
        Ingredient ingredient = use.ingredient();
        if (ingredient == null) {
            return false;
        }
        Wording wording = line.wording();
        if (isTheDish(wording, use, ingredient)) {
            return true;
        }
        if (THE_REAL_THING.startAt(wording, use.index() - 1)) {
            return false;
        }
        if (dishName.isMadeByTitle(title, use.words(), rules::forbid)) {
            return true;
        }
        Stream<Use> sameLine = line.uses().stream()
                .filter(other -> other.index() < use.index()
                        && wording.at(use.index() - 1).is("the"))
                .filter(this::isSafe);
        return Stream.concat(listed.stream(), sameLine)
                .anyMatch(earlier -> shortens(wording, use, ingredient, earlier) && !isTakenOut(line, earlier));
    }

    /** In "use cream instead of the coconut cream" the first cream cannot be the second. */
    private static boolean isTakenOut(Line line, Use listed) {
        return line.wording().foods().stream()
                .anyMatch(food -> Objects.equals(line.wording().at(food).ingredient(), listed.ingredient())
                        && line.uses().stream().noneMatch(use -> use.index() == food));
    }

    private boolean isTheDish(Wording wording, Use use, Ingredient ingredient) {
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

    private boolean shortens(Wording wording, Use use, Ingredient ingredient, Use earlier) {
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

    private boolean isSafe(Use use) {
        return use.ingredient() != null && !rules.forbid(use.ingredient());
    }
}
