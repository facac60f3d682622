package dev.tadka.cli.ask;

import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;

/** The gateway's answer for the terminal, with where it came from. */
public final class RecipeText {

    private RecipeText() {}

    public static String of(JsonNode recipe) {

        return "%s\n\norigin: %s, model: %s, repairs by the guard: %s"
                .formatted(
                        text(recipe),
                        recipe.path("origin").asString(),
                        recipe.hasNonNull("model") ? recipe.path("model").asString() : "none",
                        recipe.path("repairs").asInt());
    }

    private static String text(JsonNode recipe) {
        var text =
                new StringJoiner("\n\n").add(recipe.path("markdown").asString().strip());
        recipe.path("unverified").forEach(line -> text.add("Check this one yourself: " + line.asString()));
        if (recipe.hasNonNull("notice")) {
            text.add(recipe.path("notice").asString());
        }
        return text.toString();
    }
}
