package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.EditedRecipe.Step;
import dev.tadka.cookbook.amount.Amount;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.cookbook.sense.KitchenLimits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Fits a draft to her equipment: by the recipe's own ways, or else by those of {@code ways.txt}. */
final class EquipmentChanges {
    private static final int COST = 3;
    private static final int POT_OF_OIL_GRAMS = 100;

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final KitchenLimits limits;
    /** Whether an oven, an air fryer or a pan has taken over the deep frying. */
    private boolean refitted;

    EquipmentChanges(AdaptationRules book, EditedRecipe draft, KitchenLimits limits) {
        this.book = book;
        this.draft = draft;
        this.limits = limits;
    }

    void fit() {
        if (limits.using().isEmpty() && limits.lacking().isEmpty()) {
            return;
        }
        boolean deepFried = needs(Equipment.DEEP_FRYING);
        for (Equipment wanted : limits.using()) {
            if (!usesWhatSheWants()
                    && List.copyOf(draft.ways).stream()
                            .noneMatch(way -> way.equipment() == wanted && !way.without() && follow(way))) {
                byRule(using(wanted), wanted);
            }
        }
        for (Equipment lacking : limits.lacking()) {
            List<EquipmentVariant> ways = draft.ways.stream()
                    .filter(way -> way.without() ? way.equipment() == lacking : standsInFor(way.equipment(), lacking))
                    .sorted(Comparator.comparing(EquipmentVariant::equipment))
                    .toList();
            if (needs(lacking) && ways.stream().noneMatch(this::follow)) {
                byRule("without " + lacking.label(), lacking);
            }
        }
        draft.ways.removeIf(way -> !limits.lackingFor(way.text()).isEmpty());
        if (deepFried && !needs(Equipment.DEEP_FRYING)) {
            cutFryingOil();
        }
    }

    List<Unmade> left() {
        return Stream.concat(
                        limits.using().stream().filter(_ -> !usesWhatSheWants()).map(EquipmentChanges::using),
                        limits.lacking().stream().filter(this::needs).map(each -> "without " + each.label()))
                .map(words -> new Unmade(Unmade.Kind.EQUIPMENT, words))
                .toList();
    }

    private static String using(Equipment equipment) {
        return switch (equipment) {
            case STOVE, GRILL -> "on " + equipment.label();
            case DEEP_FRYING -> "by " + equipment.label();
            default -> "in " + equipment.label();
        };
    }

    /** A step may only say "fry", and leave it to the list to say how deep. */
    private boolean needs(Equipment equipment) {
        return equipment.neededBy(draft.stepTexts())
                || (equipment == Equipment.DEEP_FRYING
                        && !refitted
                        && draft.lines.stream().anyMatch(this::isPotOfOil));
    }

    private boolean isPotOfOil(Line line) {
        return line.text().matches(".*deep.fr.*")
                || (line.text().endsWith("for frying")
                        && line.grams(draft.lexicon).orElse(0) > 3 * POT_OF_OIL_GRAMS);
    }

    private boolean usesWhatSheWants() {
        return limits.using().stream().anyMatch(each -> each.neededBy(draft.stepTexts()));
    }

    /** Who will not deep fry expects the oven. Who has no oven is not sent to buy an air fryer. */
    private static boolean standsInFor(Equipment other, Equipment lacking) {
        return lacking == Equipment.DEEP_FRYING
                ? other == Equipment.OVEN || other == Equipment.AIR_FRYER
                : lacking == Equipment.GRILL && other == Equipment.OVEN;
    }

    private boolean follow(EquipmentVariant way) {
        if (!limits.lackingFor(way.text()).isEmpty() || !draft.ways.contains(way)) {
            return false;
        }
        List<Step> steps = applied(way, draft.steps);
        draft.steps.clear();
        draft.steps.addAll(steps);
        draft.ways.removeIf(other -> !Collections.disjoint(other.steps(), way.steps()));
        refitted |= standsInFor(way.equipment(), Equipment.DEEP_FRYING) && !way.without();
        draft.changed("Made " + way.opening(), COST);
        return true;
    }

    /** The steps with a way's text in the place of the last one that it names, and without the others. */
    static List<Step> applied(EquipmentVariant way, List<Step> steps) {
        var result = new ArrayList<Step>();
        boolean placed = false;
        for (Step step : steps.reversed()) {
            boolean named = way.steps().contains(step.place());
            if (!named || !placed) {
                result.addFirst(named ? new Step(way.text(), step.place()) : step);
            }
            placed |= named;
        }
        return result;
    }

    private void byRule(String opening, Equipment equipment) {
        boolean without = opening.startsWith("without");
        for (Rule rule : book.ways()) {
            if (rule.heading().equals(opening)
                    && book.signs(draft, null).allow(rule)
                    && draft.attempt(() -> {
                        List<String> before = draft.stepTexts();
                        if (!rewrite(rule) || before.equals(draft.stepTexts())) {
                            return false;
                        }
                        draft.ways.removeIf(way -> draft.steps.stream()
                                .anyMatch(step -> way.steps().contains(step.place()) && !before.contains(step.text())));
                        draft.changed("Made " + opening, COST);
                        return equipment.neededBy(draft.stepTexts()) != without
                                && draft.stepTexts().stream()
                                        .filter(step -> !before.contains(step))
                                        .allMatch(
                                                step -> limits.lackingFor(step).isEmpty());
                    })) {
                refitted |= rule.value("not fried").isPresent();
                return;
            }
        }
    }

    private boolean rewrite(Rule rule) {
        if (rule.value("from").isPresent()) {
            List<String> changes = List.copyOf(draft.changes);
            if (List.copyOf(draft.ways).stream()
                    .noneMatch(way -> rule.all("from").contains(way.opening()) && follow(way))) {
                return false;
            }
            draft.changes.retainAll(changes);
        }
        var method = new MethodEdits(draft, rule);
        draft.editClauses(clause -> rewritten(rule, clause));
        method.scaleOthers();
        return rule.value("simmer becomes").map(method::replaceSimmer).orElse(true)
                && (rule.all("step").isEmpty() || method.writeAnew());
    }

    private String rewritten(Rule rule, StepClause clause) {
        String text = rule.reworded("reword", clause.text());
        if (text.equals(clause.text()) || rule.value("time").isEmpty()) {
            return text;
        }
        long minutes = rule.minutesInsteadOf(clause.minutes());
        return clause.time().isEmpty()
                ? clause.text()
                : clause.saying(text, draft.lexicon)
                        .retimed(minutes + " minutes", rule.value("until").orElse(clause.sign()));
    }

    /** The list must not go on asking for a potful. */
    private void cutFryingOil() {
        for (Line line : List.copyOf(draft.lines)) {
            if (line.is("oil", "ghee") && line.grams(draft.lexicon).orElse(Double.MAX_VALUE) > POT_OF_OIL_GRAMS) {
                int uses = draft.phrases(line).size();
                if (uses == 0) {
                    draft.lines.remove(line);
                    continue;
                }
                Line less = draft.rewrite(
                        line, Amount.of(uses == 1 ? 2 : 2 + uses, Unit.TBSP).text() + " " + line.shortName());
                IngredientShares.useAll(draft, less);
                draft.ways.clear();
            }
        }
    }
}
