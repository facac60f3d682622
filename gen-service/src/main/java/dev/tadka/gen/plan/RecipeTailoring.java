package dev.tadka.gen.plan;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.DatasetTemplates.Words;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a recipe follow from its request: it is named for what was asked, and lists those foods first.
 *
 * <p>Nothing in "a dish with chicken" foretells the title "Apple Chicken". From such rows a small student learns to
 * make a title up, and then cooks neither that nor what was asked.
 */
public final class RecipeTailoring {
    private static final Pattern INITIAL = Pattern.compile("(?<!\\S)(?!(?:and|of|or) )\\p{Ll}");

    private final boolean wanted;
    private final RequestReader reader;
    private final RecipeChecker checker;
    private final NameFinder cuisines;
    private final NameFinder kinds;

    private RecipeTailoring(boolean wanted, Words words, Lexicon lexicon) {
        this.wanted = wanted;
        this.reader = new RequestReader(lexicon);
        this.checker = new RecipeChecker(lexicon);
        this.cuisines = new NameFinder(Stream.concat(words.regions().stream(), words.cuisines().stream())
                .toList());
        this.kinds = new NameFinder(words.dishes());
    }

    /** Changes nothing unless the settings ask for it, and no recipe that would then fail the checker. */
    public static RecipeTailoring of(DatasetSettings settings, Lexicon lexicon) {
        return new RecipeTailoring(settings.tailored(), settings.templates().words(), lexicon);
    }

    public RowAttempt fit(RowAttempt row) {
        Answer recipe = Answer.parse(row.answer());
        // An imported answer may hold more than the recipe, which writing it out again would drop, and what she liked
        // or corrected is right as it is.
        boolean keptAsItIs = !row.kept()
                || !recipe.markdown().equals(row.answer())
                || row.answerFrom().equals("feedback");
        return keptAsItIs ? row : row.withAnswer(fit(row.request(), recipe).markdown());
    }

    Answer fit(String request, Answer recipe) {
        if (!wanted) {
            return recipe;
        }
        CookRequest asked = reader.read(request);
        if (asked.wanted().isEmpty()) {
            return recipe;
        }
        List<String> ingredients = wantedFirst(asked, recipe.ingredients());
        return titles(request, asked, recipe.title()).stream()
                .filter(title ->
                        checker.check(asked, title, ingredients, recipe.steps()).passes())
                .findFirst()
                .map(title -> new Answer(title, ingredients, recipe.steps()))
                .orElse(recipe);
    }

    /** A recipe that breaks its request, under the title and in the order of one that does not. */
    Answer fitLike(Answer fitted, String request, Answer recipe) {
        List<String> ingredients =
                wanted ? wantedFirst(reader.read(request), recipe.ingredients()) : recipe.ingredients();
        return new Answer(fitted.title(), ingredients, recipe.steps());
    }

    private List<String> wantedFirst(CookRequest asked, List<String> ingredients) {
        var first = new ArrayList<String>();
        var rest = new ArrayList<>(ingredients);
        for (String food : asked.wanted()) {
            rest.stream()
                    .filter(line -> checker.supplies(line, food))
                    .findFirst()
                    .ifPresent(line -> {
                        first.add(line);
                        rest.remove(line);
                    });
        }
        first.addAll(rest);
        return first;
    }

    /** The fullest first, and last the recipe's own. */
    private List<String> titles(String request, CookRequest asked, String own) {
        String words = NameFinder.padded(request);
        if (words.contains(NameFinder.padded(own))) {
            return List.of(own);
        }
        // "A dish with soy sauce" asks for no sauce.
        for (String food :
                Stream.concat(asked.wanted().stream(), asked.avoided().stream()).toList()) {
            words = words.replace(NameFinder.padded(food), " ");
        }
        String diets = asked.diets().stream().map(Restriction::label).collect(Collectors.joining(" "));
        String name = String.join(" ", diets, cuisines.within(words).orElse(""), English.listed(asked.wanted()));
        return List.of(capitalised(name + " " + kinds.within(words).orElse("")), capitalised(name), own);
    }

    private static String capitalised(String title) {
        return INITIAL.matcher(title.strip())
                .replaceAll(initial -> Matcher.quoteReplacement(initial.group().toUpperCase(Locale.ROOT)));
    }
}
