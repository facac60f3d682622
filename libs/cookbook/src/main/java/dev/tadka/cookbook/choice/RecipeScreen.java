package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.diet.Diet;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.guarding.TagVeto;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides whether a whole recipe may be shown for one request, be it a model's or one of the corpus. */
public final class RecipeScreen {
    private final CookRequest request;
    private final Guarding guarding;
    private final TagVeto tags;
    private final RecipeChecker checker;

    public RecipeScreen(Lexicon lexicon, CookRequest request) {
        this.request = request;
        this.guarding = new Guarding(lexicon, request);
        this.tags = new TagVeto(lexicon, request);
        this.checker = new RecipeChecker(lexicon);
    }

    /** Like {@link #passes(Answer)}, and its stored tags can veto it, as can any note: none is ever left out. */
    public boolean passes(CorpusRecipe recipe) {
        return !tags.vetoes(recipe.diet(), recipe.allergens(), recipe.ingredients())
                && mayShow(Recipe.of(recipe))
                && isWhatSheAskedFor(recipe.answer());
    }

    /** Whether each of its lines may be shown, it has all that she wants, and its title is true. */
    public boolean passes(Answer recipe) {
        return mayShow(recipe) && isWhatSheAskedFor(recipe);
    }

    /** Whether it keeps her rules in every line, its notes included. It may lack what she wants. */
    public boolean mayShow(Recipe recipe) {
        Answer answer = recipe.answer();
        return mayShow(answer)
                && recipe.details().lines().stream()
                        .allMatch(line -> guarding.step(line, answer.title(), answer.ingredients())
                                .mayShow());
    }

    private boolean mayShow(Answer recipe) {
        return recipe.complete()
                && recipe.ingredients().stream()
                        .allMatch(line -> guarding.ingredient(line).mayShow())
                && guarding.title(recipe.title()).mayShow()
                && recipe.steps().stream()
                        .allMatch(step -> guarding.step(step, recipe.title(), recipe.ingredients())
                                .mayShow());
    }

    /**
     * The gravest thing that her rules have against it. Only its list and its warnings rule it out. A food in any other
     * line may be no part of the dish, as in "serve with crackers", so that is for her to check.
     */
    public Ruling ruling(CorpusRecipe recipe, FoodTags warnings) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        List<Ruling> listed =
                recipe.ingredients().stream().map(guarding::ingredient).toList();
        return listed.stream()
                .filter(Ruling::namesAFood)
                .findFirst()
                .or(() -> against(warnings))
                .or(() -> doubtsOf(recipe, listed).findFirst().map(why -> new Ruling(Ruling.Outcome.MARKED, why)))
                .orElse(Ruling.SHOWN);
    }

    private Stream<String> doubtsOf(CorpusRecipe recipe, List<Ruling> listed) {
        Function<String, Ruling> prose = line -> guarding.step(line, recipe.title(), recipe.ingredients());
        Stream<Map.Entry<String, Stream<Ruling>>> parts = Stream.of(
                Map.entry("a step", recipe.steps().stream().map(prose)),
                Map.entry("its list", listed.stream()),
                Map.entry("its title", Stream.of(recipe.title()).map(guarding::title)),
                Map.entry("a note", recipe.details().lines().stream().map(prose)));
        return parts.flatMap(part -> part.getValue()
                .filter(ruling -> ruling.outcome() != Ruling.Outcome.SHOWN)
                .map(ruling -> ruling.reason().startsWith("cannot")
                        ? ruling.reason()
                        : part.getKey() + " " + ruling.reason()));
    }

    /** What her rules have against the warnings that a recipe was given, which hold for any version of it. */
    public Optional<Ruling> against(FoodTags warnings) {
        Stream<String> allergens = warnings.allergens().stream()
                .filter(allergen -> tags.vetoes(FoodTags.NONE.diet(), List.of(allergen), List.of()))
                .map(allergen -> "is tagged with " + allergen);
        Stream<String> diet = Stream.of(warnings.diet())
                .filter(given -> tags.vetoes(given, List.of(), List.of()))
                .map(given -> given.equals(Diet.VEGETARIAN.wireName())
                        ? "is tagged as not vegan"
                        : "is tagged " + given.replace('_', '-'));
        return Stream.concat(allergens, diet).findFirst().map(why -> new Ruling(Ruling.Outcome.WITHHELD, why));
    }

    /** The ingredient lines that she has to check herself. */
    public List<String> marked(Answer recipe) {
        return recipe.ingredients().stream()
                .filter(line -> guarding.ingredient(line).isMarked())
                .toList();
    }

    private boolean isWhatSheAskedFor(Answer recipe) {
        return checker.check(request, recipe.title(), recipe.ingredients(), recipe.steps()).violations().stream()
                .map(Violation::kind)
                .noneMatch(kind -> kind == Violation.Kind.MISSING || kind == Violation.Kind.TITLE);
    }
}
