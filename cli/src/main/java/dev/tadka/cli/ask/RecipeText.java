package dev.tadka.cli.ask;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.cookbook.CorpusRecipe;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;

/** The gateway's answer for the terminal, with where it came from. */
public final class RecipeText {

    private RecipeText() {}

    public static String of(Dish recipe) {
        var text = new StringJoiner("\n\n").add(recipe.markdown().strip());
        recipe.unverified().forEach(line -> text.add("Check this one yourself: " + line));
        if (!recipe.changes().isEmpty()) {
            text.add("Changes to " + recipe.adaptedFrom() + ":\n- " + String.join("\n- ", recipe.changes()));
        }
        Optional.ofNullable(recipe.source())
                .map(CorpusRecipe.Source::credit)
                .filter(credit -> !credit.isEmpty())
                .ifPresent(credit -> text.add("Source: " + credit + "."));
        Optional.ofNullable(recipe.notice()).ifPresent(text::add);
        return text.add("origin: %s, model: %s, repairs by the guard: %s"
                        .formatted(recipe.origin().label(), Objects.toString(recipe.model(), "none"), recipe.repairs()))
                .toString();
    }
}
