package dev.tadka.gateway.cookbook;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.amount.ShoppingList;
import dev.tadka.cookbook.household.PastedRecipe;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.search.WordMatches;
import dev.tadka.gateway.corpus.CookbookChanges;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.Household;
import dev.tadka.gateway.shelf.CookbookDishes;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The cookbook page's calls that leave the cookbook as it is. */
@Hidden
@RestController
@RequestMapping("/kitchen/cookbook")
class BrowsingRoutes {
    private static final int PAGE_SIZE = 20;
    private static final String HER_RECIPE = "/recipes/{id}";

    record Listed(String id, String title, @Nullable Integer servings, List<WhoCanEat.Eater> eaters) {}

    /** @param total not counted for those that were removed */
    record Contents(List<Listed> recipes, boolean more, int total) {}

    record Opened(
            long version,
            boolean removed,
            CorpusRecipe recipe,
            @Nullable Integer servings,
            RecipeForm form,
            List<WhoCanEat.Eater> eaters) {}

    /** @param count of people, or of batches where the recipe does not say how many it feeds */
    record Chosen(
            @NotBlank String id, @NotNull @Min(1) @Max(99) Integer count) {}

    record Pasted(@NotBlank @Size(max = 50_000) String text) {}

    record Meal(String id, String title, @Nullable Integer servings) {}

    record Meals(@NotNull @Size(max = 100) List<@NotNull @Valid Chosen> recipes) {}

    /** @param gone the ids of those that are no longer in the cookbook */
    record Shopping(List<ShoppingList.Item> items, List<Meal> meals, List<String> gone) {}

    private final Cookbook cookbook;
    private final ServedCorpus corpus;
    private final CookbookChanges changes;
    private final CookbookDishes dishes;
    private final Household household;
    private final Supplier<GuardRules> guardRules;

    BrowsingRoutes(
            Cookbook cookbook,
            ServedCorpus corpus,
            CookbookChanges changes,
            CookbookDishes dishes,
            Household household,
            Supplier<GuardRules> guardRules) {
        this.cookbook = cookbook;
        this.corpus = corpus;
        this.changes = changes;
        this.dishes = dishes;
        this.household = household;
        this.guardRules = guardRules;
    }

    /** What she changed last comes first. */
    @GetMapping("/recipes")
    Contents list(
            @RequestParam(defaultValue = "") @Size(max = 200) String search,
            @RequestParam(defaultValue = "0") @PositiveOrZero int page) {
        WordMatches found = corpus.whole().withWords(search, Set.of());
        return contents(found.from((long) page * PAGE_SIZE).limit(PAGE_SIZE + 1).toList(), found.count());
    }

    @GetMapping("/removed")
    Contents removed(@RequestParam(defaultValue = "0") @PositiveOrZero int page) {
        return contents(
                changes.removed((long) page * PAGE_SIZE, PAGE_SIZE + 1).stream()
                        .map(saved -> saved.change().recipe())
                        .toList(),
                0);
    }

    @GetMapping(HER_RECIPE)
    Opened open(@PathVariable String id) {
        Cookbook.Standing standing = cookbook.require(id);
        CorpusRecipe recipe = standing.recipe();
        return new Opened(
                standing.version(),
                standing.change().removed(),
                recipe,
                Recipe.of(recipe).servings(),
                RecipeForm.of(recipe),
                whoCanEat().of(recipe));
    }

    @PostMapping(HER_RECIPE + "/servings")
    Map<String, UUID> serve(@PathVariable String id) {
        return Map.of("dishId", dishes.serve(cookbook.require(id).recipe()));
    }

    /** The editor's boxes for a text that she has pasted. */
    @PostMapping("/drafts")
    RecipeForm draft(@Valid @RequestBody Pasted pasted) {
        return RecipeForm.of(new PastedRecipe(pasted.text(), guardRules.get().lexicon()));
    }

    @PostMapping("/shopping")
    Shopping shop(@Valid @RequestBody Meals meals) {
        RecipeIndex index = corpus.whole();
        List<ShoppingList.Portion> portions = new ArrayList<>();
        List<String> gone = new ArrayList<>();
        List<Meal> found = new ArrayList<>();
        for (Chosen chosen : meals.recipes()) {
            CorpusRecipe recipe = index.byId(chosen.id()).orElse(null);
            if (recipe == null) {
                gone.add(chosen.id());
                continue;
            }
            Integer servings = Recipe.of(recipe).servings();
            found.add(new Meal(recipe.id(), recipe.title(), servings));
            portions.add(new ShoppingList.Portion(
                    recipe.title(), recipe.ingredients(), (double) chosen.count() / requireNonNullElse(servings, 1)));
        }
        return new Shopping(ShoppingList.of(portions), found, gone);
    }

    private Contents contents(List<CorpusRecipe> oneMoreThanAPage, int total) {
        WhoCanEat who = whoCanEat();
        return new Contents(
                oneMoreThanAPage.stream()
                        .limit(PAGE_SIZE)
                        .map(recipe -> new Listed(
                                recipe.id(), recipe.title(), Recipe.of(recipe).servings(), who.of(recipe)))
                        .toList(),
                oneMoreThanAPage.size() > PAGE_SIZE,
                total);
    }

    private WhoCanEat whoCanEat() {
        return new WhoCanEat(household, guardRules.get().lexicon());
    }
}
