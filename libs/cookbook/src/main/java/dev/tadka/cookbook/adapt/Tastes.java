package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes a draft more or less spicy, sweet or the like by {@code tastes.txt}, or gives it more or less of one food. */
final class Tastes {
    private static final Cues LESS = CueSets.named("less-before-food");
    private static final Cues LESS_AFTER = CueSets.named("less-after-food");
    private static final Cues MORE = CueSets.named("more-before-food");
    private static final Cues MORE_AFTER = CueSets.named("more-after-food");
    private static final Cues TWICE = CueSets.named("twice-before-food");
    private static final double HALF = 0.5;
    private static final double HALF_AGAIN = 1.5;

    private final AdaptationRules book;
    private final EditedRecipe draft;
    private final AdaptationRequest wish;
    private final List<Unmade> unmade = new ArrayList<>();
    /** Each food is changed once, whatever number of ways she has said it. */
    private final Set<Ingredient> changed = new HashSet<>();

    Tastes(AdaptationRules book, EditedRecipe draft, AdaptationRequest wish) {
        this.book = book;
        this.draft = draft;
        this.wish = wish;
    }

    /** How much of the food at an index she asks for, where 1 is no change. */
    static double factorAt(Wording said, int food) {
        if (LESS.endBefore(said, food) || LESS_AFTER.startAt(said, food + 1)) {
            return HALF;
        }
        if (TWICE.endBefore(said, food)) {
            return 2;
        }
        return MORE.endBefore(said, food) || MORE_AFTER.startAt(said, food + 1) ? HALF_AGAIN : 1;
    }

    /** Returns what could not be done. */
    List<Unmade> adjust() {
        book.tastes().stream()
                .filter(rule -> rule.cues("said").filter(wish::says).isPresent())
                .map(Rule::heading)
                .distinct()
                .forEach(this::adjust);
        double factor = 1;
        for (int at : wish.said().foods()) {
            boolean listed =
                    wish.said().at(at - 1).is("and") && wish.said().at(at - 2).isFood();
            factor = listed && factor != 1 ? factor : factorAt(wish.said(), at);
            Ingredient food = wish.said().at(at).ingredient();
            // "More veggies" adds some, and is no wish for more onion and chilli.
            boolean byAdding = factor > 1 && food != null && food.name().equals("vegetable") && hasAdditions();
            if (factor != 1 && food != null && !byAdding) {
                adjust(food, factor);
            }
        }
        return unmade;
    }

    private void adjust(String taste) {
        boolean needed = false;
        boolean met = false;
        for (Rule rule : book.tastes()) {
            if (!rule.heading().equals(taste) || (met && rule.value("as well").isEmpty())) {
                continue;
            }
            double factor = rule.number("times", 1);
            List<Line> lines = draft.lines.stream()
                    .filter(line -> rule.isFor(line)
                            && (factor > 1 || factor == 0 || !line.text().startsWith("1 pinch")))
                    .toList();
            needed |= factor >= 1 || !lines.isEmpty();
            boolean done = lines.stream()
                    .anyMatch(line -> line.food().filter(changed::contains).isPresent());
            for (Line line : done ? List.<Line>of() : lines) {
                done |= book.signs(draft, line).allow(rule) && change(line, factor);
            }
            met |= done || add(rule);
        }
        if (needed && !met && !(taste.equals("less oily") && isNoLongerDeepFried())) {
            unmade.add(new Unmade(Unmade.Kind.OTHER, taste));
        }
    }

    private boolean add(Rule rule) {
        boolean suits = !rule.all("foods").isEmpty() || book.signs(draft, null).allow(rule);
        return suits
                && rule.listed("or add").stream()
                        .anyMatch(food -> new Addition(book, draft, wish).add(draft.lexicon.require(food), false));
    }

    private void adjust(Ingredient food, double factor) {
        for (Line line : List.copyOf(draft.lines)) {
            Ingredient own = line.food()
                    .filter(each -> AdaptationRequest.meets(each, food))
                    .orElse(null);
            boolean isNew = draft.changes.stream()
                    .anyMatch(change -> change.startsWith("Added ") && change.contains(line.shortName()));
            if (own != null
                    && !isNew
                    && !(factor < 1 && line.is("oil") && isNoLongerDeepFried())
                    && !changed.contains(own)
                    && unmade.isEmpty()
                    && (book.signs(draft, line).show("structure") || !change(line, factor))) {
                unmade.add(
                        new Unmade(Unmade.Kind.OTHER, (factor < 1 ? "with less " : "with more ") + line.shortName()));
            }
        }
    }

    private boolean hasAdditions() {
        return draft.changes.stream().anyMatch(change -> change.startsWith("Added "));
    }

    private boolean isNoLongerDeepFried() {
        return Equipment.DEEP_FRYING.neededBy(draft.original.answer().steps())
                && !Equipment.DEEP_FRYING.neededBy(draft.stepTexts());
    }

    private boolean change(Line line, double factor) {
        if (factor == 0 && !Title.names(draft, line) && draft.attempt(() -> Removal.remove(draft, line, 1))) {
            line.food().ifPresent(changed::add);
            return true;
        }
        String text = line.scaledRoundly(factor == 0 ? HALF / 2 : factor);
        if (text.equals(line.text()) || !draft.lines.contains(line)) {
            return false;
        }
        Line other = draft.rewrite(line, text);
        line.food().ifPresent(changed::add);
        draft.changed(
                "%s the %s from %s to %s"
                        .formatted(factor < 1 ? "Cut" : "Raised", line.shortName(), amount(line), amount(other)),
                1);
        return true;
    }

    private static String amount(Line line) {
        return line.measured().amount().orElseThrow().text();
    }
}
