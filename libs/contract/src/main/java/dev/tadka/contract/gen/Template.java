package dev.tadka.contract.gen;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A wording with {@code {blanks}}. A part in {@code [brackets]} is dropped when one of its blanks is empty. */
public record Template(@JsonValue String text) {
    private static final int LONGEST = 4000;
    private static final Pattern BLANK = Pattern.compile("\\{(\\w*+)}");
    private static final Pattern OPTIONAL_PART = Pattern.compile("\\[([^\\[\\]]*+)]");
    private static final Pattern STRAY = Pattern.compile("[\\[\\]{}\\x00]");
    private static final Pattern SPACES = Pattern.compile(" {2,}");
    private static final Pattern A_BEFORE_VOWEL = Pattern.compile("\\b([Aa]) (?=(?i:(?!eu|one)[aeio])\\p{L})");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Template {
        if (text.isBlank() || text.length() > LONGEST) {
            throw new IllegalArgumentException("must have 1 to " + LONGEST + " characters");
        }
        blanksIn(text);
        if (STRAY.matcher(BLANK.matcher(OPTIONAL_PART.matcher(text).replaceAll("$1"))
                        .replaceAll(""))
                .find()) {
            throw new IllegalArgumentException(
                    "has a NUL character, or a bracket or brace that is nested or unmatched");
        }
    }

    List<Blank> blanks() {
        return blanksIn(text);
    }

    /** Empty when a blank outside brackets has no value. Values are inserted as they are, never read as a template. */
    public Optional<String> fill(Map<Blank, String> values) {
        String chosen = OPTIONAL_PART
                .matcher(text)
                .replaceAll(part -> canFill(part.group(1), values) ? Matcher.quoteReplacement(part.group(1)) : "");
        if (!canFill(chosen, values)) {
            return Optional.empty();
        }
        String filled = BLANK.matcher(chosen)
                .replaceAll(blank -> Matcher.quoteReplacement(values.getOrDefault(blankOf(blank), "")));
        String spaced = SPACES.matcher(filled).replaceAll(" ").strip();
        return Optional.of(A_BEFORE_VOWEL.matcher(spaced).replaceAll("$1n "));
    }

    private static boolean canFill(String part, Map<Blank, String> values) {
        return blanksIn(part).stream()
                .noneMatch(blank -> values.getOrDefault(blank, "").isEmpty());
    }

    private static List<Blank> blanksIn(String part) {
        return BLANK.matcher(part).results().map(Template::blankOf).toList();
    }

    private static Blank blankOf(MatchResult match) {
        return Blank.named(match.group(1));
    }
}
