package dev.tadka.gen.dataset;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.adapt.RecipeEdits;
import dev.tadka.cookbook.choice.Grounding;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.plan.Seeds;
import dev.tadka.gen.rows.DishFamilies;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowAttempt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a kept recipe into the prompt that the student will be asked with. */
final class RowPrompts {
    /** What an adapting prompt shows, each as often as it stands here. */
    private static final List<Shown> SHARES = List.of(
            Shown.NOTHING,
            Shown.NOTHING,
            Shown.LACKING_A_FOOD,
            Shown.LACKING_A_FOOD,
            Shown.LACKING_A_FOOD,
            Shown.LACKING_A_FOOD,
            Shown.WITH_ANOTHER_FOOD,
            Shown.WITH_ANOTHER_FOOD,
            Shown.WITH_A_REFUSED_FOOD,
            Shown.WITH_OTHER_EQUIPMENT,
            Shown.ANOTHER_DISH);

    private enum Shown {
        NOTHING,
        LACKING_A_FOOD,
        WITH_ANOTHER_FOOD,
        WITH_A_REFUSED_FOOD,
        WITH_OTHER_EQUIPMENT,
        ANOTHER_DISH
    }

    private final Prompt prompt;
    private final DishFamilies families;
    private final Seeds seeds;
    private final RequestReader reader;
    private final Grounding grounding;
    private final UndoneRecipes undone;
    private final RecipeEdits edits;
    private final Map<String, CorpusRecipe> sources;

    /** @param taught the source recipes of the training split, the only other dishes that a prompt may show */
    RowPrompts(
            Prompt prompt,
            List<CorpusRecipe> sources,
            List<CorpusRecipe> taught,
            DishFamilies families,
            Seeds seeds,
            Lexicon lexicon) {
        this.prompt = prompt;
        this.families = families;
        this.seeds = seeds;
        this.reader = new RequestReader(lexicon);
        this.grounding = new Grounding(RecipeIndex.of(taught, lexicon), lexicon);
        this.undone = new UndoneRecipes(lexicon);
        this.edits = new RecipeEdits(lexicon);
        this.sources =
                sources.stream().collect(Collectors.toMap(CorpusRecipe::id, Function.identity(), (first, _) -> first));
    }

    DatasetRow row(RowAttempt attempt) {
        Answer answer = Answer.parse(attempt.answer());
        CookRequest request = reader.read(attempt.request());
        if (!attempt.earlier().isEmpty()) {
            return taught(attempt, Optional.empty());
        }
        if (prompt.isGrounded()) {
            return taught(attempt, anotherDish(attempt, request).map(Reference::of));
        }
        Random random = seeds.random("shown", attempt.id());
        // A recipe that cannot be undone in the way that was drawn is undone in a common one.
        Function<Optional<Reference>, DatasetRow> showing = drawn -> taught(
                attempt,
                drawn.or(() -> undone.lackingAFood(answer, request, random))
                        .or(() -> undone.withAnotherFood(answer, request, random)));
        return switch (SHARES.get(random.nextInt(SHARES.size()))) {
            case NOTHING -> taught(attempt, Optional.empty());
            case LACKING_A_FOOD -> showing.apply(Optional.empty());
            case WITH_ANOTHER_FOOD -> showing.apply(undone.withAnotherFood(answer, request, random));
            case WITH_A_REFUSED_FOOD -> showing.apply(undone.withARefusedFood(answer, request));
            case WITH_OTHER_EQUIPMENT ->
                withOtherEquipment(attempt, answer).orElseGet(() -> showing.apply(Optional.empty()));
            case ANOTHER_DISH ->
                showing.apply(anotherDish(attempt, request)
                        .map(dish -> new Reference(dish, undone.foodsToDo(dish, request))));
        };
    }

    /** The one kind of row whose answer is changed: to the way with other equipment that the recipe's notes give. */
    private Optional<DatasetRow> withOtherEquipment(RowAttempt attempt, Answer answer) {
        return Stream.ofNullable(attempt.sourceRecipe())
                .flatMap(id -> Stream.ofNullable(sources.get(id)))
                .map(Recipe::of)
                .filter(recipe -> recipe.answer().equals(answer))
                .flatMap(recipe -> Stream.of(
                        refitted(attempt, recipe, edits.lacking(recipe, Equipment.OVEN), "without an oven"),
                        refitted(
                                attempt,
                                recipe,
                                edits.using(recipe, Equipment.PRESSURE_COOKER),
                                "in a pressure cooker"),
                        refitted(attempt, recipe, edits.using(recipe, Equipment.AIR_FRYER), "in an air fryer")))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private Optional<DatasetRow> refitted(RowAttempt attempt, Recipe recipe, Optional<Recipe> changed, String way) {
        var shown = new Reference(recipe.answer(), List.of(new Unmade(Unmade.Kind.EQUIPMENT, way)));
        return changed.map(result -> taught(
                attempt.asking(attempt.request() + "\nMake it " + way + ".")
                        .withAnswer(result.answer().markdown()),
                Optional.of(shown)));
    }

    /** Never the row's own dish, which would teach the student only to copy. */
    private Optional<Answer> anotherDish(RowAttempt attempt, CookRequest request) {
        String own = families.of(attempt.group());
        return grounding.nearest(
                attempt.request(),
                request,
                recipe -> !families.of(Fingerprints.group(recipe.title())).equals(own));
    }

    private DatasetRow taught(RowAttempt attempt, Optional<Reference> reference) {
        return attempt.toRow(prompt.teach(attempt.request(), reference, attempt.answer()));
    }
}
