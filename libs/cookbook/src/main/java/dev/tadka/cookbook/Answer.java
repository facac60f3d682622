package dev.tadka.cookbook;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A recipe in the one format that students are taught to write.
 *
 * <pre>
 * # Title
 *
 * ## Ingredients
 * - 1 onion
 *
 * ## Steps
 * 1. Chop it.
 * </pre>
 *
 * Each part is held as one line. A part that a model left out is empty; see {@link #complete()}.
 */
public record Answer(String title, List<String> ingredients, List<String> steps) {
    private static final Pattern WHITESPACE = Pattern.compile("[\\s\\p{Cntrl}\\u0085\\u2028\\u2029]+");

    public Answer {
        title = oneLine(title);
        ingredients = lines(ingredients);
        steps = lines(steps);
    }

    /** Reads whatever recipe the text holds; never fails. Use {@link AnswerParser} for text that is still arriving. */
    public static Answer parse(String text) {
        var parser = new AnswerParser();
        parser.feed(text);
        parser.finish();
        return parser.answer();
    }

    /** Whether there is a title, an ingredient and a step. */
    public boolean complete() {
        return !title.isEmpty() && !ingredients.isEmpty() && !steps.isEmpty();
    }

    public String markdown() {
        var text = new StringBuilder("# ").append(title).append("\n\n## Ingredients");
        ingredients.forEach(ingredient -> text.append("\n- ").append(ingredient));
        text.append("\n\n## Steps");
        for (int i = 0; i < steps.size(); i++) {
            text.append('\n').append(i + 1).append(". ").append(steps.get(i));
        }
        return text.toString();
    }

    private static List<String> lines(List<String> parts) {
        var lines = new ArrayList<String>(parts.size());
        for (String part : parts) {
            String line = oneLine(part);
            if (!line.isEmpty()) {
                lines.add(line);
            }
        }
        return List.copyOf(lines);
    }

    private static String oneLine(String text) {
        // Every line of a corpus comes through here, and hardly one needs the pattern.
        char before = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || (c == ' ' && before == ' ') || c == 0x7F || c == 0x85 || c == 0x2028 || c == 0x2029) {
                return WHITESPACE.matcher(text).replaceAll(" ").strip();
            }
            before = c;
        }
        return text.strip();
    }
}
