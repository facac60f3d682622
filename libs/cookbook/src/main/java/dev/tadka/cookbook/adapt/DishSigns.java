package dev.tadka.cookbook.adapt;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.reading.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what sort of dish a draft is, and what job a food has in it, by {@code signs.txt}. It sees one moment. */
final class DishSigns {
    private static final double MINOR = 0.1;
    private static final double BULK = 0.33;

    private final Map<String, List<Rule>> definitions;
    private final EditedRecipe draft;
    private final @Nullable Line line;
    private final Map<String, Boolean> known = new HashMap<>();

    /** @param line the food whose job is asked about, if any is */
    DishSigns(Map<String, List<Rule>> definitions, EditedRecipe draft, @Nullable Line line) {
        this.definitions = definitions;
        this.draft = draft;
        this.line = line;
    }

    /** Whether the "if" of a rule holds: each part between commas, where any one sign between bars will do. */
    boolean allow(Rule rule) {
        return rule.listed("if").stream()
                .allMatch(part -> part.startsWith("not ")
                        != Stream.of(part.replaceFirst("^not ", "").split("\\|", -1))
                                .anyMatch(this::show));
    }

    boolean show(String sign) {
        Boolean shown = known.get(sign);
        if (shown == null) {
            shown = switch (sign) {
                case "named" -> line != null && Title.names(draft, line);
                case "first" -> line != null && line.place() == 0;
                case "minor" -> share() < MINOR;
                case "bulk" -> share() >= BULK;
                default -> requireNonNull(definitions.get(sign), sign).stream().anyMatch(this::fits);
            };
            known.put(sign, shown);
        }
        return shown;
    }

    private boolean fits(Rule sign) {
        return sign.cues("title has").stream().allMatch(cues -> cues.anywhereIn(Wording.plain(draft.title)))
                && sign.all("has").stream().allMatch(foods -> draft.has(foods.split(", ")))
                && sign.all("beside").stream()
                        .allMatch(foods -> draft.lines.stream()
                                .anyMatch(other -> !other.equals(line) && other.is(foods.split(", "))))
                && sign.all("is").stream().allMatch(foods -> line != null && line.is(foods.split(", ")))
                && sign.cues("line has").stream()
                        .allMatch(cues -> line != null && cues.anywhereIn(Wording.plain(line.text())))
                && sign.cues("steps have").stream()
                        .allMatch(
                                cues -> draft.clauses().stream().anyMatch(clause -> cues.anywhereIn(clause.wording())))
                && sign.cues("used in").stream()
                        .allMatch(cues -> line != null
                                && draft.phrases(line).stream()
                                        .anyMatch(phrase ->
                                                cues.anywhereIn(phrase.clause().wording())))
                && sign.value("over").stream()
                        .allMatch(_ ->
                                line != null && line.grams(draft.lexicon).orElse(0) > sign.number("over", 0) * batch())
                && allow(sign);
    }

    /** The weights of the file are for a recipe of up to 12 servings. */
    private double batch() {
        Integer servings = draft.original.servings();
        return servings == null ? 1 : Math.max(1, servings / 12.0);
    }

    /** The line's part of the weight of all but the water and the frying oil, or NaN if it has no weight. */
    private double share() {
        if (line == null) {
            return Double.NaN;
        }
        double all = draft.lines.stream()
                .filter(each -> !each.is("water", "oil", "stock") || each.equals(line))
                .mapToDouble(each -> each.grams(draft.lexicon).orElse(0))
                .sum();
        return line.grams(draft.lexicon).orElse(Double.NaN) / all;
    }
}
