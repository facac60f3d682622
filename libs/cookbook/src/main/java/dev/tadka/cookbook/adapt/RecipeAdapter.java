package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.sense.CookingTime;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.text.English;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Changes a recipe by rule to meet a request. Make one for a lexicon, and share it between threads. */
public final class RecipeAdapter {
    /** "Quick" is half an hour, but nobody who asks for a quick egg curry would rather have none than wait this long. */
    private static final Duration QUICK_AT_MOST = Duration.ofMinutes(45);

    private static final int A_LITTLE_SLOW = 8;

    private final AdaptationRules book;

    public RecipeAdapter(Lexicon lexicon) {
        this.book = AdaptationRules.of(lexicon);
    }

    /**
     * @param text her words; for a follow-up, only the latest message
     * @param request all the rules in force
     */
    public Adaptation adapt(Recipe recipe, String text, CookRequest request) {
        AdaptationRequest wish = AdaptationRequest.of(text, request, book.lexicon());
        KitchenLimits limits = KitchenLimits.read(text);
        Adaptation result = adapt(recipe, wish, limits);
        if (!isLate(result) || !KitchenLimits.isOnlyInAHurry(text)) {
            return result;
        }
        Adaptation slower = adapt(recipe, wish, new KitchenLimits(limits.lacking(), limits.using(), QUICK_AT_MOST));
        if (isLate(slower)) {
            return result;
        }
        // The cost lets a dish that is ready in half an hour come first.
        return new Adaptation(slower.recipe(), slower.changes(), slower.unmade(), slower.cost() + A_LITTLE_SLOW);
    }

    /** The wishes that no rule can make, and that a recipe with these tags meets as it is. */
    public List<Unmade> metByTags(List<String> tags) {
        return book.tastes().stream()
                .filter(rule -> rule.listed("met by tag").stream().anyMatch(tags::contains))
                .map(rule -> new Unmade(Unmade.Kind.OTHER, rule.heading()))
                .toList();
    }

    /** Whether a later message changes the dish on show, rather than asks for another dish or asks a question. */
    public boolean asksForChange(String followUp) {
        return FollowUps.asksForChange(followUp, book);
    }

    /**
     * As {@link #adapt}, for a message that asks for a change. One that rules make nothing of is left unmade in her own
     * words, so that the dish is not said to meet it already.
     */
    public Adaptation change(Recipe onShow, String followUp, CookRequest request) {
        Adaptation result = adapt(onShow, followUp, request);
        CookRequest latest = new RequestReader(book.lexicon()).read(followUp);
        AdaptationRequest wish = AdaptationRequest.of(followUp, latest, book.lexicon());
        if (!result.changes().isEmpty()
                || !result.unmade().isEmpty()
                || !wish.wanted().isEmpty()
                || FollowUps.isUnderstood(followUp, wish, book)) {
            return result;
        }
        var unmade =
                new Unmade(Unmade.Kind.OTHER, "as asked (“" + followUp.strip().replaceAll("\\s+", " ") + "”)");
        return new Adaptation(result.recipe(), List.of(), List.of(unmade), result.cost());
    }

    Adaptation adapt(Recipe recipe, AdaptationRequest wish, KitchenLimits limits) {
        Adaptation plain = adapt(recipe, wish, limits, false);
        if (!isLate(plain)) {
            return plain;
        }
        // A shortcut costs something in taste, and is taken only if it gets her there.
        Adaptation hurried = adapt(recipe, wish, limits, true);
        if (!isLate(hurried)) {
            return hurried;
        }
        if (!limits.using().isEmpty() || limits.lacking().contains(Equipment.PRESSURE_COOKER)) {
            return plain;
        }
        var cooker = new KitchenLimits(limits.lacking(), Set.of(Equipment.PRESSURE_COOKER), limits.within());
        Adaptation pressed = adapt(recipe, wish, cooker, false);
        if (isLate(pressed) || pressed.unmade().size() >= plain.unmade().size()) {
            return plain;
        }
        var changes = new ArrayList<>(pressed.changes());
        changes.add("To be ready in time, this needs a pressure cooker");
        return new Adaptation(pressed.recipe(), changes, pressed.unmade(), pressed.cost());
    }

    private static boolean isLate(Adaptation adaptation) {
        return adaptation.unmade().stream().anyMatch(each -> each.kind() == Unmade.Kind.TIME);
    }

    private Adaptation adapt(Recipe recipe, AdaptationRequest wish, KitchenLimits limits, boolean hurried) {
        var draft = new EditedRecipe(recipe, book.lexicon());
        var kitchen = new EquipmentChanges(book, draft, limits);
        var ruledOut = new RuledOutFoods(book, draft, wish);
        var wanted = new WantedFoods(book, draft, wish);
        Batch batch = Batch.of(draft, wish);

        // Equipment comes first, so that the other edits reach the text that a note brings in.
        kitchen.fit();
        ReadyBatter.use(book, draft, wish);
        ruledOut.takeOut();
        wanted.bringIn();
        for (Line line : hurried ? List.copyOf(draft.lines) : List.<Line>of()) {
            if (draft.lines.contains(line) && line.hasOneFood()) {
                new Substitution(book, draft, wish, line).byShortcut();
            }
        }
        batch = batch.fittedToWhatSheHas(draft, wish);
        List<Unmade> unscaled = batch.scale(draft, wish);
        List<Unmade> tastes = new Tastes(book, draft, wish).adjust();

        var unmade = new ArrayList<>(ruledOut.left());
        if (unmade.isEmpty()) {
            String title = draft.title;
            Title.settle(draft, wish, book.signs(draft, null)).ifPresent(unmade::add);
            // A step may lean on the title: "the buns" are safe only while it names them.
            unmade.addAll(draft.title.equals(title) ? List.of() : ruledOut.left());
        }
        openPlainly(draft);
        var details = new Details(draft, wish, batch);
        details.warnings().forEach(warning -> unmade.add(new Unmade(Unmade.Kind.FORBIDDEN_FOOD, warning)));
        unmade.addAll(wanted.left());
        unmade.addAll(kitchen.left());
        var answer = new Answer(draft.title, draft.lineTexts(), draft.stepTexts());
        RecipeDetails mended = details.mended();
        Duration within = limits.within();
        if (within != null && !limits.allowsTime(CookingTime.of(answer, mended))) {
            unmade.add(new Unmade(Unmade.Kind.TIME, "in " + within.toMinutes() + " minutes"));
        }
        unmade.addAll(tastes);
        unmade.addAll(unscaled);
        boolean scaled = !unscaled.contains(Batch.NO_AMOUNTS);
        return new Adaptation(
                new Recipe(answer, scaled ? batch.servings() : recipe.servings(), mended),
                draft.changes,
                unmade,
                draft.cost);
    }

    /** A step that has become the first has nothing to be "meanwhile" to, and its time now counts. */
    private static void openPlainly(EditedRecipe draft) {
        var steps = new ArrayList<>(draft.stepTexts());
        if (!steps.isEmpty() && draft.steps.getFirst().place() > 0) {
            steps.set(0, English.capitalised(steps.getFirst().replaceFirst("^(Meanwhile|Then|Next),? ", "")));
        }
        draft.setSteps(steps);
    }
}
