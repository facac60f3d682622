package dev.tadka.gen.plan;

import dev.tadka.contract.gen.Blank;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.RowKind;
import dev.tadka.contract.gen.Task;
import dev.tadka.contract.gen.Template;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.adapt.RecipeEdits;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.Rejection;
import dev.tadka.gen.rows.RowChecks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes preference pairs that teach what "no" means. Both answers are one recipe with one food taken out by rule: in the
 * chosen one the food that was refused, in the rejected one another. So they are equally long and equally plausible,
 * and only the request tells them apart. Each pair is followed by its mirror, which has the same id and refuses the other
 * food: what the two teach about the recipe then cancels, and what they teach about the request is left. For one thread.
 */
public final class ExclusionPairs {
    /** Few dishes have more foods that can go. */
    private static final int MOST_ROUNDS = 12;

    private final DatasetSettings settings;
    private final Prompt prompt;
    private final Lexicon lexicon;
    private final Blanks blanks;
    private final MainIngredients mainIngredients;
    private final RecipeEdits edits;
    private final RecipeTailoring tailoring;
    private final RowChecks checks;
    private final Set<Long> requests = new HashSet<>();

    public ExclusionPairs(DatasetSettings settings, Prompt prompt, Lexicon lexicon) {
        this.settings = settings;
        this.prompt = prompt;
        this.lexicon = lexicon;
        this.blanks = new Blanks(settings.templates(), List.of(), lexicon);
        this.mainIngredients =
                new MainIngredients(lexicon, settings.templates().words().staples());
        this.edits = new RecipeEdits(lexicon);
        this.tailoring = RecipeTailoring.of(settings, lexicon);
        this.checks = new RowChecks(lexicon);
    }

    /** Each recipe is used once before any is used again. There are fewer where the recipes give no more. */
    public List<PreferencePair> of(List<CorpusRecipe> recipes, int most) {
        var seeds = new Seeds(settings.seed());
        List<SourceDish> dishes =
                SourceDishes.sample(recipes.stream(), settings.templates().words(), seeds);
        var pairs = new ArrayList<PreferencePair>();
        for (int draw = 0; draw < MOST_ROUNDS * dishes.size() && pairs.size() < most; draw++) {
            SourceDish dish = dishes.get(draw % dishes.size());
            String id = "pair-" + dish.id() + "-" + (draw / dishes.size() + 1);
            List<PreferencePair> both = mirrored(id, dish, seeds.random("pair", id));
            if (both.size() == 2
                    && both.stream().allMatch(pair -> requests.add(Fingerprints.ofWords(pair.request())))) {
                pairs.addAll(both);
            }
        }
        return pairs.subList(0, Math.min(most, pairs.size()));
    }

    private record Lacking(String food, Answer recipe) {}

    private List<PreferencePair> mirrored(String id, SourceDish dish, Random random) {
        Map<Blank, String> values = blanks.draw(RowKind.TEMPLATE, Task.RECIPE, dish, random);
        List<Template> wordings = settings.templates().pairs();
        Template wording = wordings.get(random.nextInt(wordings.size()));
        String named = NameFinder.padded(dish.recipe().title() + " " + values.get(Blank.WANTED));
        var foods = new ArrayList<>(mainIngredients.of(dish));
        foods.removeIf(food -> named.contains(NameFinder.padded(food)));
        Collections.shuffle(foods, random);
        List<Lacking> two = foods.stream()
                .flatMap(food -> without(dish.recipe(), food).map(recipe -> new Lacking(food, recipe)).stream())
                .limit(2)
                .toList();
        return two.size() < 2
                ? List.of()
                : Stream.of(two, two.reversed())
                        .flatMap(order -> pair(id, wording, values, order.getFirst(), order.getLast()).stream())
                        .toList();
    }

    private Optional<PreferencePair> pair(
            String id, Template wording, Map<Blank, String> values, Lacking refused, Lacking other) {
        values.put(Blank.EXCLUDED, refused.food());
        return wording.fill(values).flatMap(request -> {
            Answer chosen = tailoring.fit(request, refused.recipe());
            Answer rejected = tailoring.fitLike(chosen, request, other.recipe());
            Rejection fault = checks.keepsItsRules(request, rejected.markdown()).rejection();
            return checks.recipe(request, chosen).rejection() == null
                            && fault != null
                            && fault.reason() == Rejection.Reason.EXCLUDED
                    ? Optional.of(
                            PreferencePair.of(id, prompt, request, chosen.markdown(), rejected.markdown(), "template"))
                    : Optional.empty();
        });
    }

    private Optional<Answer> without(Answer recipe, String food) {
        return lexicon.find(food)
                .flatMap(known -> edits.without(new Recipe(recipe, null, RecipeDetails.NONE), known))
                .map(Recipe::answer)
                .map(edited -> new Answer(recipe.title(), edited.ingredients(), edited.steps()))
                // From "vegan butter" a small student learns to write "butter" where it was refused.
                .filter(edited -> !NameFinder.padded(edited.markdown()).contains(NameFinder.padded(food)));
    }
}
