package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Finds raw foods that get too little heat or liquid, by {@code cooking.txt}. */
final class CookingCheck {
    private static final int PRESSURE_SPEEDS_UP = 4;
    private static final List<Raw> RAW = DataBlock.in(CookingCheck.class, "cooking.txt").stream()
            .map(Raw::new)
            .toList();

    private CookingCheck() {}

    private record Raw(
            FoodGroup foods, List<Cues> when, Cues unless, Duration least, double fromGrams, double liquid, Cues raw) {
        Raw(DataBlock block) {
            this(
                    FoodGroup.of(block.heading()),
                    block.labelled("when:").stream()
                            .map(line -> Cues.of(List.of(line)))
                            .toList(),
                    Cues.of(block.labelled("unless:")),
                    Duration.ofMinutes((long) number(block, "minutes:")),
                    number(block, "from grams:"),
                    number(block, "liquid:"),
                    Cues.of(block.labelled("raw in:")));
        }

        private static double number(DataBlock block, String label) {
            return block.labelled(label).stream()
                    .mapToDouble(Double::parseDouble)
                    .sum();
        }

        boolean isOf(ListedFood line, ReadAnswer recipe) {
            return line.is(foods)
                    && line.grams() >= fromGrams
                    && !unless.anywhereIn(line.words())
                    && when.stream()
                            .allMatch(cues -> cues.anywhereIn(line.words())
                                    || recipe.steps().stream()
                                            .anyMatch(step -> step.naming(line).isPresent()
                                                    && step.says("soaking")
                                                    && cues.anywhereIn(step.words())));
        }
    }

    static List<Nonsense> of(ReadAnswer recipe) {
        return of(recipe, false);
    }

    /** Gives no benefit of the doubt: a line need have no amount, and a step with no time or end counts for nothing. */
    static List<Nonsense> ofOwnWriting(ReadAnswer recipe) {
        return of(recipe, true);
    }

    private static List<Nonsense> of(ReadAnswer recipe, boolean strict) {
        var found = new ArrayList<Nonsense>();
        Wording title = Wording.plain(recipe.answer().title());
        for (ListedFood line : recipe.foods()) {
            if (line.isPlain() && !line.says("cooked") && (strict || line.isMeasured())) {
                RAW.stream()
                        .filter(raw -> raw.isOf(line, recipe))
                        .findFirst()
                        .filter(raw -> !raw.raw().anywhereIn(title) && !NamedDish.isConcentrate(title.text()))
                        .flatMap(raw -> undercooked(line, raw, recipe, strict).or(() -> dry(line, raw, recipe)))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private static Optional<Nonsense> undercooked(ListedFood line, Raw raw, ReadAnswer recipe, boolean strict) {
        List<Step> steps = recipe.steps();
        int first = IntStream.range(0, steps.size())
                .filter(at -> steps.get(at).naming(line).isPresent())
                .findFirst()
                .orElse(0);
        if (steps.isEmpty()
                || steps.get(first).naming(line).stream()
                        .anyMatch(mention -> SenseCues.get("cooked")
                                .shortlyBefore(
                                        steps.get(first).words(),
                                        steps.get(first).words().indexFrom(mention.start()),
                                        2))) {
            return Optional.empty();
        }
        List<Step> heated = IntStream.range(first, steps.size())
                .filter(at -> isOnTheHeat(steps, at))
                .mapToObj(steps::get)
                .toList();
        if (!strict && recipe.says("elsewhere")) {
            return Optional.empty();
        }
        if (heated.isEmpty()) {
            return Optional.of(new Nonsense(Kind.UNDERCOOKED, line.text(), "Nothing cooks the " + line.name() + "."));
        }
        Duration total = Duration.ZERO;
        for (Step step : heated) {
            Duration time = CookingTime.of(step.words());
            if (time.isZero() && (strict ? step.says("open-ended") : !step.says("brief"))) {
                return Optional.empty();
            }
            total = total.plus(time);
        }
        boolean pressure = steps.stream().anyMatch(step -> Equipment.PRESSURE_COOKER.neededBy(step.words()));
        return total.multipliedBy(pressure ? PRESSURE_SPEEDS_UP : 1).compareTo(raw.least()) < 0
                ? Optional.of(new Nonsense(
                        Kind.UNDERCOOKED,
                        line.text(),
                        "It cooks the " + line.name() + " far too briefly: give it well over "
                                + raw.least().toMinutes() + " minutes."))
                : Optional.empty();
    }

    /** "Add the eggs and stir until set" goes on in the pan that the step before has heated. */
    private static boolean isOnTheHeat(List<Step> steps, int at) {
        return steps.get(at).says("heating")
                || (at > 0 && steps.get(at).says("going-on") && isOnTheHeat(steps, at - 1));
    }

    private static Optional<Nonsense> dry(ListedFood line, Raw raw, ReadAnswer recipe) {
        if (raw.liquid() == 0 || recipe.says("needs-no-liquid")) {
            return Optional.empty();
        }
        OptionalDouble liquid = Liquid.of(recipe);
        return liquid.isPresent() && liquid.getAsDouble() < line.grams() * raw.liquid()
                ? Optional.of(new Nonsense(
                        Kind.NO_LIQUID, line.text(), "There is too little liquid to cook the " + line.name() + " in."))
                : Optional.empty();
    }
}
