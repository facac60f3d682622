package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.check.Agreement;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds where the list and the steps disagree in a way that spoils the dish. People leave much unsaid in a recipe, so
 * this is far more lenient than {@link Agreement}, by which a line can be mended.
 */
final class AgreementCheck {
    private static final FoodGroup MAIN = FoodGroup.named("main");
    private static final FoodGroup ADDED_FREELY = FoodGroup.named("added-freely");
    private static final List<FoodGroup> ALIKE =
            Stream.of("flesh", "pulse", "noodle", "green").map(FoodGroup::named).toList();
    private static final double LEAST_SHARE_OF_A_MAIN_FOOD = 0.2;
    private static final int SHORTEST_TELLING_STEP = 8;

    private final Agreement agreement;

    AgreementCheck(Lexicon lexicon) {
        this.agreement = new Agreement(lexicon);
    }

    List<Nonsense> of(ReadAnswer recipe) {
        var found = new ArrayList<>(unused(recipe));
        // A recipe in parts may well list the sugar of its cake and of its icing.
        if (!recipe.says("in-parts")) {
            for (int at = 0; at < recipe.foods().size(); at++) {
                listedTwice(recipe.foods().get(at), recipe.foods().subList(0, at))
                        .ifPresent(found::add);
            }
        }
        for (int at = 0; at < recipe.steps().size(); at++) {
            of(recipe.steps().get(at), recipe.steps().subList(0, at), recipe).ifPresent(found::add);
        }
        return found;
    }

    Optional<Nonsense> of(Step step, List<Step> earlier, ReadAnswer recipe) {
        return unlisted(step, recipe).or(() -> addedTwice(step, earlier, recipe));
    }

    Optional<Nonsense> listedTwice(ListedFood line, List<ListedFood> earlier) {
        if (!line.isPlain() || !line.isMeasured() || line.is(ADDED_FREELY)) {
            return Optional.empty();
        }
        return earlier.stream()
                .filter(ListedFood::isPlain)
                .filter(other -> other.foodStems().equals(line.foodStems()))
                .findFirst()
                .map(_ -> new Nonsense(Kind.TWICE, line.text(), "It lists " + line.name() + " twice."));
    }

    private Optional<Nonsense> unlisted(Step step, ReadAnswer recipe) {
        // A line that the lexicon cannot read may be the very food, under another name.
        if (recipe.foods().stream().anyMatch(line -> line.head() == null)
                || step.mentions().stream().noneMatch(mention -> isAddedMainFood(mention, step))) {
            return Optional.empty();
        }
        return agreement.unlisted(step.text(), recipe.answer().ingredients(), "").stream()
                .filter(mention -> isAddedMainFood(mention, step) && !hasItsLike(mention, recipe.foods()))
                .findFirst()
                .map(mention -> new Nonsense(
                        Kind.UNLISTED,
                        step.text(),
                        "It uses " + mention.text().toLowerCase(Locale.ROOT) + ", which is not in the list."));
    }

    private static boolean isAddedMainFood(Mention mention, Step step) {
        return MAIN.has(mention.ingredient())
                && follows("adding", mention, step)
                && !step.says("aside")
                && !step.says("choice");
    }

    /** People list a sirloin and cook "the beef", or list split peas and cook "the lentils". */
    private static boolean hasItsLike(Mention mention, List<ListedFood> lines) {
        return ALIKE.stream()
                .anyMatch(group -> group.has(mention.ingredient())
                        && lines.stream().flatMap(line -> line.foods().stream()).anyMatch(group::has));
    }

    private List<Nonsense> unused(ReadAnswer recipe) {
        if (recipe.says("unnamed-foods")
                || NamedDish.isConcentrate(recipe.answer().title())) {
            return List.of();
        }
        List<String> unused =
                agreement.unused(recipe.answer().ingredients(), recipe.answer().steps(), _ -> false);
        double least = recipe.grams() * LEAST_SHARE_OF_A_MAIN_FOOD;
        return recipe.foods().stream()
                .filter(line -> line.isPlain() && line.isMeasured() && line.is(MAIN) && line.grams() > least)
                .filter(line -> unused.contains(line.name()))
                .filter(line -> recipe.steps().stream()
                        .flatMap(step -> step.mentions().stream())
                        .noneMatch(mention -> hasItsLike(mention, List.of(line))))
                .map(line -> new Nonsense(Kind.UNUSED, line.text(), "No step uses the " + line.name() + "."))
                .toList();
    }

    private static Optional<Nonsense> addedTwice(Step step, List<Step> earlier, ReadAnswer recipe) {
        if (!earlier.isEmpty()
                && step.words().size() >= SHORTEST_TELLING_STEP
                && earlier.getLast().text().equals(step.text())) {
            return Optional.of(new Nonsense(Kind.TWICE, step.text(), "It repeats a step."));
        }
        if (step.says("in-parts") || earlier.stream().anyMatch(each -> each.says("in-parts"))) {
            return Optional.empty();
        }
        return recipe.foods().stream()
                .filter(line -> line.isPlain() && !line.is(ADDED_FREELY) && !line.says("in-parts"))
                .filter(line -> puts("adding", step, line)
                        && earlier.stream().anyMatch(each -> puts("adding", each, line) || puts("mixing", each, line)))
                .filter(line -> recipe.foods().stream()
                                .filter(other -> step.mentions().stream()
                                        .anyMatch(mention -> line.isMeantBy(mention) && other.isMeantBy(mention)))
                                .count()
                        == 1)
                .findFirst()
                .map(line -> new Nonsense(Kind.TWICE, step.text(), "It adds the " + line.name() + " a second time."));
    }

    private static boolean puts(String verbs, Step step, ListedFood line) {
        return step.mentions().stream()
                .anyMatch(mention -> line.isMeantBy(mention)
                        && follows(verbs, mention, step)
                        && SenseCues.get("ends-an-item")
                                .startAt(step.words(), step.words().indexFrom(mention.end())));
    }

    /** Whether only a list of other foods stands between one of the verbs and the food. */
    private static boolean follows(String verbs, Mention mention, Step step) {
        Wording words = step.words();
        int at = words.indexFrom(mention.start());
        while (at > 0 && !SenseCues.get(verbs).endBefore(words, at)) {
            int start = words.at(--at).start();
            if (!SenseCues.get("within-a-list").startAt(words, at)
                    && step.mentions().stream().noneMatch(other -> other.start() <= start && start < other.end())) {
                return false;
            }
        }
        return at > 0;
    }
}
