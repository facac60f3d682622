package dev.tadka.gateway.shelf;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The lines that the cook has before her, which may be of a recipe that is unfinished or no longer kept. */
record ShownRecipe(
        @NotNull DishKind kind,
        @NotNull @Size(max = LONGEST_LINE) String title,
        @NotNull @Size(max = MOST_LINES) List<@NotNull @Size(max = LONGEST_LINE) String> ingredients,
        @NotNull @Size(max = MOST_LINES) List<@NotNull @Size(max = LONGEST_LINE) String> steps,
        @Size(max = MOST_LINES) @Nullable List<@NotNull @Size(max = LONGEST_LINE) String> details) {

    private static final int LONGEST_LINE = 10_000;
    private static final int MOST_LINES = 200;

    enum Part {
        TITLE,
        INGREDIENT,
        STEP,
        /** A note, a time, a heading or the description. */
        DETAIL;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** @param index counted from 0 within the part */
    record Objection(Part part, int index, Ruling ruling) {}

    static ShownRecipe of(Dish dish) {
        return new ShownRecipe(
                dish.kind(),
                dish.title(),
                dish.ingredients(),
                dish.steps(),
                dish.details().lines());
    }

    /** As she typed it, without empty lines and control characters. */
    Answer tidied() {
        UnaryOperator<String> tidy =
                line -> line.replaceAll("[\\p{Cntrl}\\p{Cs}]", " ").strip();
        UnaryOperator<List<String>> each = lines ->
                lines.stream().map(tidy).filter(line -> !line.isEmpty()).toList();
        return new Answer(tidy.apply(title), each.apply(ingredients), each.apply(steps));
    }

    /** The lines that the guard would withhold or mark, if they were written now. */
    List<Objection> objections(Guarding guarding) {
        var all = new ArrayList<Objection>();
        boolean isRecipe = kind == DishKind.RECIPE;
        // The title of a plain answer is her own question.
        if (isRecipe && !title.isBlank()) {
            all.add(new Objection(Part.TITLE, 0, guarding.title(title)));
        }
        for (int index = 0; index < ingredients.size(); index++) {
            all.add(new Objection(Part.INGREDIENT, index, guarding.ingredient(ingredients.get(index))));
        }
        for (int index = 0; index < steps.size(); index++) {
            String step = steps.get(index);
            all.add(new Objection(
                    Part.STEP, index, isRecipe ? guarding.step(step, title, ingredients) : guarding.advice(step)));
        }
        for (int index = 0; details != null && index < details.size(); index++) {
            all.add(new Objection(Part.DETAIL, index, guarding.step(details.get(index), title, ingredients)));
        }
        return all.stream()
                .filter(line -> line.ruling().outcome() != Ruling.Outcome.SHOWN)
                .toList();
    }
}
