package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.adapt.EditedRecipe.Step;
import dev.tadka.diet.reading.Cues;
import java.util.List;
import java.util.stream.IntStream;

/** Starts an idli or a dosa from the batter that she has, in place of soaking, grinding and fermenting. */
final class ReadyBatter {
    private static final Cues SAID = CueSets.named("ready-batter");
    private static final String FERMENTING = "somewhere warm";
    private static final int USUAL_SERVINGS = 4;

    private ReadyBatter() {}

    static void use(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish) {
        if (!wish.says(SAID) || !book.signs(draft, null).show("fermented")) {
            return;
        }
        List<String> steps = draft.stepTexts();
        int made = IntStream.range(0, steps.size() - 1)
                .filter(at -> steps.get(at).contains(FERMENTING))
                .map(at -> at + 1)
                .findFirst()
                .orElse(0);
        Integer servings = draft.original.servings();
        String batter = (servings == null ? USUAL_SERVINGS : Math.max(2, servings)) + " cups idli batter";
        if (made == 0 || !wish.allows(batter, draft)) {
            return;
        }
        List<Line> usedLater = draft.namedIn(steps.stream().skip(made));
        for (Line line : draft.namedIn(steps.stream().limit(made))) {
            if (usedLater.contains(line)) {
                // The filling of a masala dosa takes what is left of the salt and the water.
                draft.rewrite(line, line.scaledRoundly(line.is("water") ? 0.25 : 0.5));
            } else {
                draft.lines.remove(line);
            }
        }
        draft.lines.addFirst(Line.read(batter, 0, draft.lexicon));
        draft.steps.subList(0, made).clear();
        draft.editSteps(step -> step.replace("remaining salt", "salt"));
        draft.steps.addFirst(new Step("Stir the idli batter well, and let it come to room temperature.", Step.NEW));
        draft.changed("Made from ready batter", 0);
    }
}
