package dev.tadka.cookbook.adapt;

import java.util.List;
import java.util.regex.Pattern;

/** Keeps "some of the oil" and "the rest of the oil" true when a food gains or loses a use. */
final class IngredientShares {
    private static final Pattern AMOUNT = Pattern.compile(
            "\\d|\\b(?:one|two|three|four|an?(?= egg)|cups?|pints?|pounds?|ounces?)\\b(?! (?:third|quarter))");

    private IngredientShares() {}

    /** "The remaining ghee" is all of it, once the step that took the first half is gone. */
    static void mendLoneRest(EditedRecipe draft, Line line) {
        List<FoodPhrase> uses = uses(draft, line);
        if (uses.size() == 1 && uses.getFirst().share().matches("the (remaining|rest of the) ")) {
            set(draft, uses.getFirst(), "the ");
        }
    }

    /** "Crack in two eggs" cannot keep its number. False if several steps each take an amount. */
    static boolean dropAmount(EditedRecipe draft, Line line) {
        List<FoodPhrase> uses = draft.phrases(line);
        if (uses.stream()
                .noneMatch(use -> AMOUNT.matcher(use.share() + use.words()).find())) {
            return true;
        }
        set(draft, uses.getFirst(), "the ");
        return uses.size() == 1 && !AMOUNT.matcher(uses.getFirst().words()).find();
    }

    static void useAll(EditedRecipe draft, Line line) {
        List<FoodPhrase> uses = uses(draft, line);
        if (uses.size() == 1 && uses.getFirst().isPartial()) {
            set(draft, uses.getFirst(), "the ");
        }
    }

    /** Two steps cannot both take "the oil". */
    static void shareOut(EditedRecipe draft, Line line, String first) {
        int count = uses(draft, line).size();
        for (int at = 0; at < count && count > 1; at++) {
            List<FoodPhrase> uses = uses(draft, line);
            boolean last = at == count - 1;
            if (uses.size() == count
                    && (!uses.get(at).isPartial()
                            || (!last && uses.get(at).share().matches(".*(remaining|rest).*")))) {
                set(
                        draft,
                        uses.get(at),
                        last
                                ? "the rest of the "
                                : at == 0 && (count == 2 || first.startsWith("a ")) ? first : "some of the ");
            }
        }
    }

    private static List<FoodPhrase> uses(EditedRecipe draft, Line line) {
        return draft.phrases(line).stream()
                .filter(use -> use.food() < use.clause().until()
                        && use.food() >= use.clause().afterVerb())
                .filter(use ->
                        !use.share().matches("(its|their) ") && !use.words().matches("(same|hot) .*"))
                .toList();
    }

    private static void set(EditedRecipe draft, FoodPhrase use, String share) {
        draft.editClause(draft.clauses().indexOf(use.clause()), use.withShare(share));
    }
}
