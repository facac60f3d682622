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
import java.util.Optional;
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

    /** The gravest thing that her rules have against it, from its list, its other lines or its tags. */
    public Ruling ruling(CorpusRecipe recipe) {
        if (!request.isConstrained()) {
            return Ruling.SHOWN;
        }
        List<Ruling> listed =
                recipe.ingredients().stream().map(guarding::ingredient).toList();
        Optional<Ruling> doubt = listed.stream().filter(Ruling::isMarked).findFirst();
        Stream<Ruling> other = Stream.concat(recipe.steps().stream(), recipe.details().lines().stream())
                .map(line -> guarding.step(line, recipe.title(), recipe.ingredients()));
        return Stream.concat(Stream.concat(listed.stream(), Stream.of(guarding.title(recipe.title()))), other)
                .filter(ruling -> !ruling.mayShow())
                .findFirst()
                .or(() -> byTags(FoodTags.of(recipe), recipe.ingredients(), doubt))
                .orElse(Ruling.SHOWN);
    }

    /** What her rules have against the warnings that a recipe was given, which hold for any version of it. */
    public Optional<Ruling> against(FoodTags warnings) {
        return byTags(warnings, List.of(), Optional.empty());
    }

    private Optional<Ruling> byTags(FoodTags given, List<String> ingredients, Optional<Ruling> doubt) {
        for (String allergen : given.allergens()) {
            if (tags.vetoes(Diet.VEGAN.wireName(), List.of(allergen), ingredients)) {
                return Optional.of(new Ruling(Ruling.Outcome.WITHHELD, "is tagged with " + allergen));
            }
        }
        if (!tags.vetoes(given.diet(), List.of(), ingredients)) {
            return doubt;
        }
        return given.diet().equals(Diet.UNCERTAIN.wireName())
                ? doubt.or(() -> Optional.of(new Ruling(Ruling.Outcome.MARKED, "its diet is uncertain")))
                : Optional.of(new Ruling(
                        Ruling.Outcome.WITHHELD, "is tagged " + given.diet().replace('_', '-')));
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
