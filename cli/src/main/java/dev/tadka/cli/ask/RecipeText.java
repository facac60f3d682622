package dev.tadka.cli.ask;

import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        if (!recipe.path("changes").isEmpty()) {
            var changes = new StringJoiner(
                    "\n- ", "Changes to " + recipe.path("adaptedFrom").asString() + ":\n- ", "");
            recipe.path("changes").forEach(change -> changes.add(change.asString()));
            text.add(changes.toString());
        }
        String owed = Stream.of("attribution", "license")
                .map(recipe.path("source")::path)
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .collect(Collectors.joining(", "));
        if (!owed.isEmpty()) {
            text.add("Source: " + owed + ".");
        }
        if (recipe.hasNonNull("notice")) {
            text.add(recipe.path("notice").asString());
        }
        return text.toString();
    }
}
