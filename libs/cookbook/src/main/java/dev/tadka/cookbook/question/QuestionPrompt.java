package dev.tadka.cookbook.question;

import dev.tadka.cookbook.Message;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a student is asked a question, in training, in evaluation and at the gateway. It is apart from the recipe prompt,
 * which draws out a recipe. A dataset records the version, so new wording is a new version.
 */
public final class QuestionPrompt {
    public static final int VERSION = 1;

    private static final String ADVISER =
            "You are a cook. Answer the question in two or three plain sentences. Do not write a recipe.";

    private QuestionPrompt() {}

    /** @param shown what the model may draw on; may be empty */
    public static List<Message> ask(String question, List<Excerpt> shown) {
        return List.of(Message.system(ADVISER + notes(shown)), Message.user(question.strip()));
    }

    /** A training example: {@link #ask} followed by the answer to learn. */
    public static List<Message> teach(String question, List<Excerpt> shown, String answer) {
        List<Message> asked = ask(question, shown);
        return List.of(asked.getFirst(), asked.getLast(), Message.assistant(answer.strip()));
    }

    /** What follows a system message, the teacher's included, to show it these excerpts. */
    public static String notes(List<Excerpt> shown) {
        return shown.isEmpty()
                ? ""
                : shown.stream()
                        .map(excerpt -> excerpt.title() + (excerpt.title().endsWith("?") ? " " : ": ") + excerpt.text())
                        .collect(Collectors.joining("\n", "\n\nNotes that may help:\n", ""));
    }
}
