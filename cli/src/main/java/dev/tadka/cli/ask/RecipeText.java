package dev.tadka.cli.ask;

import tools.jackson.databind.JsonNode;

/** The gateway's answer for the terminal, with where it came from. */
public final class RecipeText {

    private RecipeText() {}

    public static String of(JsonNode recipe) {
        JsonNode repairs = recipe.path("repairs");
        return "%s\n\norigin: %s, model: %s, repairs by the guard: %s"
                .formatted(
                        recipe.path("markdown").asString().strip(),
                        recipe.path("origin").asString(),
                        recipe.hasNonNull("model") ? recipe.path("model").asString() : "none",
                        repairs.isArray() ? repairs.size() : repairs.asInt());
    }
}
