package dev.tadka.ingestion.read.recipe;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A part of a question-and-answer record, with the names that columns and keys give it. */
public enum NoteField {
    QUESTION("q|question(?:text)?"),
    ALSO_ASKED("(?:alsoasked(?:as)?|otherwordings?|alternat(?:iv)?equestions?)\\d{0,2}"),
    ANSWER("a|answer(?:text)?");

    private static final Pattern IGNORED = Pattern.compile("\\([^()]*\\)|[^a-z0-9]");
    private static final int LONGEST_KEY = 100;

    private final Pattern names;

    NoteField(String names) {
        this.names = Pattern.compile(names);
    }

    /** Case, spaces and a remark in brackets make no difference. */
    public static Optional<NoteField> named(String key) {
        if (key.length() > LONGEST_KEY) {
            return Optional.empty();
        }
        String letters = IGNORED.matcher(key.toLowerCase(Locale.ROOT)).replaceAll("");
        return Stream.of(values())
                .filter(field -> field.names.matcher(letters).matches())
                .findFirst();
    }

    public boolean isAmong(Stream<String> keys) {
        return keys.anyMatch(key -> named(key).equals(Optional.of(this)));
    }
}
