package dev.tadka.cookbook.adapt;

import dev.tadka.diet.reading.Cues;
import java.util.List;
import java.util.Optional;

/** Leaves a food out of a draft. */
final class Removal {
    private static final Cues IN_WATER = CueSets.named("in-water");

    private Removal() {}

    /** False if a step cannot be mended, or would take another food with it. The caller then undoes the edit. */
    static boolean remove(EditedRecipe draft, Line line, int cost) {
        List<Line> named = draft.namedIn(draft.stepTexts().stream());
        if (!fromSteps(draft, line)) {
            return false;
        }
        Title.drop(draft, line);
        dropLine(draft, line, cost);
        return dropUnused(draft, named, false);
    }

    static boolean fromSteps(EditedRecipe draft, Line line) {
        Optional<List<String>> steps = new StepRemoval(draft, draft.stepTexts()).without(line);
        if (steps.isEmpty()) {
            return false;
        }
        List<EquipmentVariant> ways = draft.ways.stream()
                .flatMap(way -> new StepRemoval(draft, List.of(way.text()))
                        .without(line).map(texts -> way.saying(texts.getFirst())).stream())
                .toList();
        draft.ways.clear();
        draft.ways.addAll(ways);
        draft.setSteps(steps.get());
        return true;
    }

    /** Drops the water and the fat that only a dropped clause used. False if any other food is no longer used, or if a pan is left to simmer dry.
     *
     * @param wet whether what came in brings its own liquid
     */
    static boolean dropUnused(EditedRecipe draft, List<Line> usedBefore, boolean wet) {
        List<Line> used = draft.namedIn(draft.stepTexts().stream());
        for (Line line : usedBefore) {
            if (draft.lines.contains(line) && !used.contains(line)) {
                boolean runsDry = !wet
                        && !draft.has("milk", "stock", "coconut milk", "tomato")
                        && draft.clauses().stream().anyMatch(clause -> clause.does(IN_WATER));
                if (line.is("water") && !runsDry) {
                    draft.lines.remove(line);
                } else if (line.is("oil", "ghee", "butter")) {
                    dropLine(draft, line, 0);
                } else {
                    return false;
                }
            }
        }
        used.stream()
                .filter(line -> line.is("water", "oil", "ghee", "butter", "milk"))
                .forEach(line -> IngredientShares.mendLoneRest(draft, line));
        return true;
    }

    private static void dropLine(EditedRecipe draft, Line line, int cost) {
        draft.lines.remove(line);
        line.food().ifPresent(draft.gone::add);
        draft.changed("Left out the " + line.shortName(), cost);
    }
}
