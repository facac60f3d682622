package dev.tadka.gateway.openai;

import dev.tadka.gateway.guard.Ending;
import java.util.List;
import java.util.function.Predicate;

/** The text of a recipe that has passed, to be cut to what the caller asked for. */
record RecipeReply(String text, Ending ending) {
    /** Fewer than a recipe's text usually takes, so that the cut comes early rather than late. */
    private static final int CHARACTERS_A_TOKEN = 3;

    /** For text that no model wrote, and so no server counted: the whole lines that should fit. */
    RecipeReply within(int tokens) {
        long room = (long) tokens * CHARACTERS_A_TOKEN;
        return text.length() <= room
                ? this
                : new RecipeReply(text.substring(0, text.lastIndexOf('\n', (int) room) + 1), Ending.LIMIT);
    }

    /**
     * Ends before the first of the texts. What is left of a line is ruled on again, since it may have lost the "-free"
     * that made it safe.
     *
     * @param unverified lines that are shown whole or not at all, because the warning that follows quotes them
     */
    RecipeReply upTo(List<String> stops, Predicate<String> mayShow, List<String> unverified) {
        int end = stops.stream()
                .mapToInt(text::indexOf)
                .filter(index -> index >= 0)
                .min()
                .orElse(-1);
        if (end < 0) {
            return this;
        }
        int lineStart = text.lastIndexOf('\n', end - 1) + 1;
        String line = text.substring(lineStart).lines().findFirst().orElse("");
        String left = text.substring(lineStart, end);
        boolean safe = left.isEmpty()
                || left.equals(line)
                || (mayShow.test(left) && unverified.stream().noneMatch(line::contains));
        return safe
                ? new RecipeReply(text.substring(0, end), Ending.WHOLE)
                : new RecipeReply(text.substring(0, lineStart), Ending.WITHHELD);
    }
}
