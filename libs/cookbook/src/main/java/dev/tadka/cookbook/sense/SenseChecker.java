package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what no cook would follow in a recipe, whole or a line at a time. Safe to share between threads. */
public final class SenseChecker {
    /** Raise it when the code or its data judges the same recipe differently: it belongs in a stage's input key. */
    public static final int VERSION = 2;

    private static final int USUAL_SERVINGS = 4;

    private final Lexicon lexicon;
    private final AgreementCheck agreement;

    public SenseChecker(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.agreement = new AgreementCheck(lexicon);
    }

    /**
     * @param requestText what she typed, a message to a line; empty for a recipe that answers no request
     * @param servings how many the recipe is for, if anyone said
     */
    public List<Nonsense> check(String requestText, CookRequest request, @Nullable Integer servings, Answer recipe) {
        ReadAnswer read = ReadAnswer.of(recipe, lexicon);
        List<DishCheck> namings = namings(requestText, recipe.title());
        KitchenLimits limits = KitchenLimits.read(requestText);
        var found = new ArrayList<Nonsense>();
        read.foods()
                .forEach(line -> InventedFoods.of(line, requestText + "\n" + recipe.title())
                        .ifPresent(found::add));
        namings.forEach(naming -> found.addAll(naming.of(read, request)));
        found.addAll(AmountCheck.of(
                read,
                servings,
                namings.stream().flatMap(naming -> naming.dish().stream()).toList()));
        found.addAll(agreement.of(read));
        read.steps().forEach(step -> InventedFoods.ofTheDishIn(step, read).ifPresent(found::add));
        found.addAll(CookingCheck.of(read));
        HeatCheck.of(read.steps()).ifPresent(found::add);
        read.steps().forEach(step -> alone(step, limits).ifPresent(found::add));
        limits.unusedBy(recipe)
                .forEach(unused -> found.add(
                        new Nonsense(Kind.EQUIPMENT, "It does not use " + unused.label() + ", as was asked.")));
        tooSlow(limits, recipe.steps(), "").ifPresent(found::add);
        return found.stream().distinct().toList();
    }

    /** The same, and the stricter tests for what a model wrote itself, which can be asked for again. */
    public List<Nonsense> checkOwnWriting(
            String requestText, CookRequest request, @Nullable Integer servings, Answer recipe) {
        return Stream.concat(
                        check(requestText, request, servings, recipe).stream(),
                        new OwnWritingCheck(lexicon, requestText, ReadAnswer.of(recipe, lexicon)).found().stream())
                .distinct()
                .toList();
    }

    /** What can be told of an ingredient as it arrives, after the {@code earlier} ones. */
    public Optional<Nonsense> ingredient(
            String requestText, String line, @Nullable Integer servings, String title, List<String> earlier) {
        ListedFood read = ListedFood.of(line, lexicon);
        return InventedFoods.of(read, requestText + "\n" + title)
                .or(() -> namings(requestText, title).stream()
                        .flatMap(naming -> naming.of(read).stream())
                        .findFirst())
                .or(() -> AmountCheck.of(read, servings, title, lexicon.mentions(title)))
                .or(() -> agreement.listedTwice(
                        read,
                        earlier.stream()
                                .map(each -> ListedFood.of(each, lexicon))
                                .toList()));
    }

    /** What can be told of a step as it arrives. {@code soFar} has the title, the whole list and the earlier steps. */
    public Optional<Nonsense> step(String requestText, String line, Answer soFar) {
        Step step = Step.of(line, lexicon);
        ReadAnswer read = ReadAnswer.of(soFar, lexicon);
        KitchenLimits limits = KitchenLimits.read(requestText);
        return alone(step, limits)
                .or(() -> namings(requestText, soFar.title()).stream()
                        .flatMap(naming -> naming.of(step).stream())
                        .findFirst())
                .or(() -> agreement.of(step, read.steps(), read))
                .or(() -> tooSlow(
                        limits,
                        Stream.concat(soFar.steps().stream(), Stream.of(line)).toList(),
                        line));
    }

    /** A line with the amount that recipes usually have, such as "4 cups spinach". Empty for an unknown food. */
    public Optional<String> usualLine(String food, @Nullable Integer servings) {
        return UsualLine.of(food, servings == null ? USUAL_SERVINGS : servings, lexicon);
    }

    /** The title may ask for nothing that her request rules out, so each is judged apart. */
    private List<DishCheck> namings(String requestText, String title) {
        return List.of(new DishCheck(lexicon, requestText, ""), new DishCheck(lexicon, title, requestText));
    }

    private static Optional<Nonsense> alone(Step step, KitchenLimits limits) {
        return HeatCheck.of(step).or(() -> InventedFoods.of(step)).or(() -> lacking(limits, step));
    }

    private static Optional<Nonsense> lacking(KitchenLimits limits, Step step) {
        return limits.lackingFor(step.text()).stream()
                .findFirst()
                .map(lacked -> new Nonsense(
                        Kind.EQUIPMENT, step.text(), "It needs " + lacked.label() + ", which was ruled out."));
    }

    private static Optional<Nonsense> tooSlow(KitchenLimits limits, List<String> steps, String line) {
        Duration within = limits.within();
        if (within == null) {
            return Optional.empty();
        }
        Duration time = CookingTime.ofSteps(steps);
        return limits.allowsTime(time)
                ? Optional.empty()
                : Optional.of(new Nonsense(
                        Kind.TOO_SLOW,
                        line,
                        "It takes " + time.toMinutes() + " minutes, and there are only " + within.toMinutes() + "."));
    }
}
