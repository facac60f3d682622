package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what no cook would follow in a recipe, whole or a line at a time. Safe to share between threads. */
public final class SenseChecker {
    /** Raise it when the code or its data judges the same recipe differently: it belongs in a stage's input key. */
    public static final int VERSION = 2;

    private static final int USUAL_SERVINGS = 4;

    private final Lexicon lexicon;
    private final AgreementCheck agreement;
    private final Supplier<ReadTexts> readTexts;

    public SenseChecker(Lexicon lexicon) {
        this(lexicon, new AgreementCheck(lexicon), () -> new ReadTexts(lexicon));
    }

    private SenseChecker(Lexicon lexicon, AgreementCheck agreement, Supplier<ReadTexts> readTexts) {
        this.lexicon = lexicon;
        this.agreement = agreement;
        this.readTexts = readTexts;
    }

    /** One that remembers every line that it has read, for one thread's work on one request. */
    public SenseChecker forOneRequest() {
        var texts = new ReadTexts(lexicon);
        return new SenseChecker(lexicon, agreement, () -> texts);
    }

    /**
     * @param requestText what she typed, a message to a line; empty for a recipe that answers no request
     * @param servings how many the recipe is for, if anyone said
     */
    public List<Nonsense> check(String requestText, CookRequest request, @Nullable Integer servings, Answer recipe) {
        ReadTexts texts = readTexts.get();
        ReadAnswer read = texts.answer(recipe);
        List<DishCheck> namings = texts.namings(requestText, recipe.title());
        KitchenLimits limits = texts.limits(requestText);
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
                        new OwnWritingCheck(
                                        lexicon, requestText, readTexts.get().answer(recipe))
                                .found().stream())
                .distinct()
                .toList();
    }

    /** What can be told of an ingredient as it arrives, after the {@code earlier} ones. */
    public Optional<Nonsense> ingredient(
            String requestText, String line, @Nullable Integer servings, String title, List<String> earlier) {
        ReadTexts texts = readTexts.get();
        ListedFood read = texts.food(line);
        return InventedFoods.of(read, requestText + "\n" + title)
                .or(() -> texts.namings(requestText, title).stream()
                        .flatMap(naming -> naming.of(read).stream())
                        .findFirst())
                .or(() -> AmountCheck.of(read, servings, title, lexicon.mentions(title)))
                .or(() -> agreement.listedTwice(
                        read, earlier.stream().map(texts::food).toList()));
    }

    /** What can be told of a step as it arrives. {@code soFar} has the title, the whole list and the earlier steps. */
    public Optional<Nonsense> step(String requestText, String line, Answer soFar) {
        ReadTexts texts = readTexts.get();
        Step step = texts.step(line);
        ReadAnswer read = texts.answer(soFar);
        KitchenLimits limits = texts.limits(requestText);
        return alone(step, limits)
                .or(() -> texts.namings(requestText, soFar.title()).stream()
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
