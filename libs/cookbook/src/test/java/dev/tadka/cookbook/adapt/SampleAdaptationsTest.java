package dev.tadka.cookbook.adapt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.sense.Nonsense;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every sample under wishes drawn by a fixed seed, judged by the guard, the checker and the sense check. */
class SampleAdaptationsTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final List<Recipe> SAMPLES = Samples.collection();
    private static final int DRAWS = 2;
    private static final List<String> RULES = List.of(
            "vegan",
            "vegetarian",
            "jain",
            "eggless",
            "gluten-free",
            "dairy-free",
            "nut allergy",
            "sattvic",
            "halal",
            "kosher",
            "vrat",
            "no onion, no garlic",
            "no tomato",
            "no coconut",
            "no sugar",
            "vegan, soy allergy",
            "no butter",
            "no potato",
            "no yogurt");
    private static final List<String> WISHES = List.of(
            "for 1",
            "for 7",
            "double it",
            "less spicy",
            "not spicy",
            "spicier",
            "less oil",
            "less sweet",
            "no oven",
            "in an air fryer",
            "in a pressure cooker",
            "no blender",
            "add peas",
            "add chicken",
            "add cheese",
            "add walnuts",
            "add mushrooms",
            "with tofu",
            "with jaggery",
            "from a tin");
    private static final Pattern BROKEN_ENGLISH = Pattern.compile(
            "(?i)\\b(the|and|with|of|or|into)[.,]|\\b(the|and|with|then) \\2\\b|\\bthe (and|with|in|for)\\b|, ,|  | [.,]|^[ ,.]");

    private final RecipeAdapter adapter = new RecipeAdapter(LEXICON);
    private final RequestReader reader = new RequestReader(LEXICON);
    private final RecipeChecker checker = new RecipeChecker(LEXICON);
    private final SenseChecker sense = new SenseChecker(LEXICON);

    @Test
    void whatComesOutKeepsHerRulesAndMakesSense() {
        var random = new Random(15);
        var faults = new ArrayList<String>();
        var requests = new HashMap<String, CookRequest>();
        int changed = 0;
        for (Recipe recipe : SAMPLES) {
            for (int draw = 0; draw < DRAWS; draw++) {
                String rule = draw % 2 == 0 ? any(RULES, random) : "no " + anyFood(recipe, random);
                String text = random.nextBoolean() ? rule : rule + ". " + any(WISHES, random);
                CookRequest request = requests.computeIfAbsent(text, reader::read);
                Adaptation result = adapter.adapt(recipe, text, request);
                if (!result.breaksARule()) {
                    changed += result.changes().isEmpty() ? 0 : 1;
                    faults(recipe, request, result)
                            .forEach(fault -> faults.add(recipe.answer().title() + " <" + text + ">: " + fault));
                }
            }
        }

        assertThat(faults).isEmpty();
        assertThat(changed).as("recipes that were changed").isGreaterThan(SAMPLES.size() * DRAWS / 3);
    }

    @Test
    void aRecipeOfWhichNothingIsAskedStaysAsItIs() {
        for (Recipe recipe : SAMPLES) {
            assertThat(adapter.adapt(recipe, "", CookRequest.NONE))
                    .isEqualTo(new Adaptation(recipe, List.of(), List.of(), 0));
        }
    }

    private List<String> faults(Recipe before, CookRequest request, Adaptation result) {
        Answer after = result.recipe().answer();
        var guarding = new Guarding(LEXICON, request);
        var faults = new ArrayList<String>();
        List<String> prose = Stream.concat(after.steps().stream(), result.recipe().details().lines().stream())
                .toList();
        Stream.of(
                        after.ingredients().stream()
                                .filter(line -> !guarding.ingredient(line, after.ingredients())
                                        .mayShow()),
                        prose.stream()
                                .filter(line -> !guarding.step(line, after.title(), after.ingredients())
                                        .mayShow()),
                        Stream.of(after.title())
                                .filter(title -> !guarding.title(title).mayShow()))
                .flatMap(lines -> lines)
                .forEach(line -> faults.add("withheld: " + line));
        checker.check(request, after.title(), after.ingredients(), after.steps()).violations().stream()
                .filter(violation -> violation.kind() == Violation.Kind.TITLE)
                .forEach(violation -> faults.add("untrue: " + violation.line()));
        prose.stream()
                .filter(line -> BROKEN_ENGLISH.matcher(line).find())
                .forEach(line -> faults.add("broken: " + line));
        boolean sameFood = after.ingredients().equals(before.answer().ingredients())
                && after.steps().equals(before.answer().steps());
        if (sameFood != result.changes().isEmpty()) {
            faults.add("claims " + result.changes());
        }
        // The recipe as it was is checked only if there is something to excuse, which is seldom.
        nonsense(result.recipe(), request).stream()
                .filter(each -> nonsense(before, CookRequest.NONE).stream().noneMatch(old -> old.kind() == each.kind()))
                .forEach(each -> faults.add(
                        each.kind() + " " + each.explanation() + " | " + each.line() + " | " + after.title()));
        return faults;
    }

    private List<Nonsense> nonsense(Recipe recipe, CookRequest request) {
        return sense.check("", request, recipe.servings(), recipe.answer());
    }

    private static String anyFood(Recipe recipe, Random random) {
        return LEXICON.readIngredientLine(any(recipe.answer().ingredients(), random))
                .mentions()
                .getFirst()
                .ingredient()
                .name();
    }

    private static String any(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
