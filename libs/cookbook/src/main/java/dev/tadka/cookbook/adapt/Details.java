package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.RecipeDetails.Group;
import dev.tadka.cookbook.RecipeDetails.Time;
import dev.tadka.cookbook.adapt.EditedRecipe.Step;
import dev.tadka.cookbook.amount.Scaling;
import dev.tadka.cookbook.amount.Yield;
import dev.tadka.cookbook.sense.CookingTime;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The notes, times and headings of a changed recipe: those that are still true, and may be shown. */
final class Details {
    private static final Cues WARNING = CueSets.named("warning");
    private static final Pattern STEP_NUMBER = Pattern.compile("(?i)\\bsteps? \\d");
    private static final Duration PRESSURE_RISE_AND_FALL = Duration.ofMinutes(10);
    private static final int ROUNDING_MINUTES = 5;

    private final EditedRecipe draft;
    private final AdaptationRequest wish;
    private final Batch batch;
    private final RecipeDetails old;
    private final List<String> oldSteps;

    Details(EditedRecipe draft, AdaptationRequest wish, Batch batch) {
        this.draft = draft;
        this.wish = wish;
        this.batch = batch;
        this.old = draft.original.details();
        this.oldSteps = draft.original.answer().steps();
    }

    /** The notes that may know more than the list does: that the dish holds what she refused. */
    List<String> warnings() {
        if (!wish.request().isConstrained()) {
            return List.of();
        }
        return Stream.concat(old.notes().stream(), Stream.ofNullable(old.description()))
                .filter(text -> !mayShow(text))
                .filter(text -> WARNING.anywhereIn(Wording.plain(text))
                        || (EquipmentVariant.read(text, oldSteps.size()).isEmpty()
                                && !mayShow(withoutWhatWasTakenOut(text))))
                .toList();
    }

    /** A text with the names of the foods that have left the list blanked, and the name of the dish as it was. */
    private String withoutWhatWasTakenOut(String text) {
        List<Ingredient> takenOut = draft.original.answer().ingredients().stream()
                .flatMap(line -> draft.lexicon.readIngredientLine(line).mentions().stream())
                .map(Mention::ingredient)
                .filter(food -> draft.lineOf(food).isEmpty())
                .toList();
        List<Ingredient> dish = draft.lexicon.mentions(draft.original.answer().title()).stream()
                .map(Mention::ingredient)
                .filter(food -> food.kind() == Kind.DISH && !draft.gone.isEmpty())
                .toList();
        var rest = new StringBuilder(text);
        for (Mention mention : draft.lexicon.mentions(text).reversed()) {
            Ingredient named = mention.ingredient();
            if (dish.contains(named) || takenOut.stream().anyMatch(food -> AdaptationRequest.meets(food, named))) {
                rest.replace(mention.start(), mention.end(), "it");
            }
        }
        return rest.toString();
    }

    RecipeDetails mended() {
        if (draft.changes.isEmpty()
                && draft.ways.size() == ownWays()
                && old.lines().stream().allMatch(this::mayShow)) {
            return old;
        }
        var notes = new ArrayList<String>();
        List<String> warnings = warnings();
        old.notes().stream()
                .filter(note -> EquipmentVariant.read(note, oldSteps.size()).isEmpty()
                        && (warnings.contains(note) || stays(note)))
                .map(this::scaled)
                .forEach(notes::add);
        draft.ways.forEach(way -> note(way).filter(this::mayShow).ifPresent(notes::add));
        String description = old.description();
        return new RecipeDetails(
                description != null && (warnings.contains(description) || stays(description)) ? description : null,
                notes,
                times(),
                groups(
                        old.ingredientGroups(),
                        draft.lines.stream().map(Line::place).toList()),
                groups(old.stepGroups(), draft.steps.stream().map(Step::place).toList()));
    }

    private String scaled(String note) {
        return note.startsWith(Recipe.YIELD)
                ? Yield.parse(note.substring(Recipe.YIELD.length()))
                        .map(makes -> Recipe.YIELD + makes.scaled(batch.factor()))
                        .orElse(note)
                : Scaling.step(note, batch.factor());
    }

    private long ownWays() {
        return old.notes().stream()
                .flatMap(note -> EquipmentVariant.read(note, oldSteps.size()).stream())
                .count();
    }

    private boolean stays(String text) {
        boolean stepsMoved = IntStream.range(0, draft.steps.size())
                .anyMatch(at -> draft.steps.get(at).place() != at);
        boolean aboutOldEquipment = List.of(Equipment.values()).stream()
                .anyMatch(each -> !draft.changes.isEmpty()
                        && each.neededBy(text)
                        && each.neededBy(oldSteps)
                        && !each.neededBy(draft.stepTexts()));
        return mayShow(text)
                && !namesWhatIsGone(text)
                && !(stepsMoved && STEP_NUMBER.matcher(text).find())
                && !aboutOldEquipment;
    }

    private boolean namesWhatIsGone(String text) {
        return !draft.gone.isEmpty()
                && draft.lexicon.mentions(text).stream()
                        .anyMatch(mention -> draft.gone.stream()
                                        .anyMatch(food -> AdaptationRequest.meets(food, mention.ingredient()))
                                && !draft.has(mention.ingredient().name()));
    }

    /** A way stays if, followed, it still uses every food that the method does. */
    private Optional<String> note(EquipmentVariant way) {
        List<Integer> numbers = IntStream.rangeClosed(1, draft.steps.size())
                .filter(number ->
                        way.steps().contains(draft.steps.get(number - 1).place()))
                .boxed()
                .toList();
        boolean whole = !numbers.isEmpty()
                && !way.text().isBlank()
                && !namesWhatIsGone(way.text())
                && draft.namedIn(EquipmentChanges.applied(way, draft.steps).stream()
                                .map(Step::text))
                        .containsAll(draft.namedIn(draft.stepTexts().stream()).stream()
                                .filter(line -> !line.is("water", "oil"))
                                .toList());
        return whole ? Optional.of(way.note(numbers)) : Optional.empty();
    }

    private List<Time> times() {
        Duration steps = CookingTime.ofSteps(draft.stepTexts());
        Duration change = steps.minus(CookingTime.ofSteps(oldSteps));
        if (Equipment.PRESSURE_COOKER.neededBy(draft.stepTexts()) && !Equipment.PRESSURE_COOKER.neededBy(oldSteps)) {
            steps = steps.plus(PRESSURE_RISE_AND_FALL);
            change = change.plus(PRESSURE_RISE_AND_FALL);
        }
        if (change.abs().toMinutes() < ROUNDING_MINUTES) {
            return old.times().stream().filter(time -> mayShow(time.line())).toList();
        }
        Duration before = CookingTime.of(draft.original.answer(), old);
        long total = Math.max(before.plus(change).toMinutes(), Math.min(before.toMinutes(), steps.toMinutes()));
        long minutes = Math.max(1, Math.ceilDiv(total, ROUNDING_MINUTES)) * ROUNDING_MINUTES;
        String text =
                ((minutes >= 60 ? minutes / 60 + " h " : "") + (minutes % 60 > 0 ? minutes % 60 + " min" : "")).strip();
        return old.times().stream()
                .filter(time -> time.name().toLowerCase(Locale.ROOT).startsWith("total"))
                .map(time -> new Time(time.name(), text))
                .toList();
    }

    /** @param places where each line stood in the original */
    private List<Group> groups(List<Group> groups, List<Integer> places) {
        var moved = new ArrayList<Group>();
        for (Group group : groups) {
            IntStream.range(0, places.size())
                    .filter(at -> places.get(at) >= group.from())
                    .findFirst()
                    .ifPresent(at -> {
                        moved.removeIf(emptied -> emptied.from() == at);
                        moved.add(new Group(group.heading(), at));
                    });
        }
        // With one heading gone, its lines would seem to belong to the heading before.
        return moved.stream().allMatch(group -> mayShow(group.heading()) && !namesWhatIsGone(group.heading()))
                ? moved
                : List.of();
    }

    private boolean mayShow(String text) {
        return wish.guarding().step(text, draft.title, draft.lineTexts()).mayShow();
    }
}
