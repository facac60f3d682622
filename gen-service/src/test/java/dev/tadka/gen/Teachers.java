package dev.tadka.gen;

import dev.tadka.cookbook.Answer;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Scripted teachers. What one writes depends on the prompt and the seed alone. */
final class Teachers {

    static final String MODEL = "teacher";

    private static final List<String> SEASONINGS = List.of(
            "cumin",
            "paprika",
            "cinnamon",
            "cardamom",
            "bay leaf",
            "oregano",
            "thyme",
            "basil",
            "saffron",
            "sumac",
            "nutmeg",
            "rosemary",
            "sage",
            "dill",
            "parsley",
            "mint",
            "tamarind",
            "fennel seeds",
            "star anise",
            "lime");

    private Teachers() {}

    static ScriptedModelServer sound() {
        return ScriptedModelServer.serving(MODEL).answer(Teachers::soundReply);
    }

    static ScriptedReply soundReply(ScriptedRequest request) {
        if (request.system().contains("question")) {
            return ScriptedReply.text("Can you give me a recipe for a " + request.user() + "?");
        }
        var seasonings = new ArrayList<>(SEASONINGS);
        Collections.shuffle(seasonings, new Random(request.seed()));
        var foods = new ArrayList<>(seasonings.subList(0, 8));
        if (request.system().contains("sentence")) {
            return ScriptedReply.text("Try " + String.join(", ", foods) + ".");
        }
        foods.addAll(
                0,
                List.of(request.user()
                        .replaceFirst("(?s).*You may use: (.*)\\.", "$1")
                        .split(", ")));
        return ScriptedReply.text(new Answer("House Special", foods, List.of("Simmer it all.")).markdown());
    }
}
