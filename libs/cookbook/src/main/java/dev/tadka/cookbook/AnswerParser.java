package dev.tadka.cookbook;

import dev.tadka.cookbook.AnswerLine.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an answer a line at a time, so that it can be judged while it streams. Besides the {@link Answer} format it
 * takes what untuned models write: a greeting first, bold or plain headings, "Instructions", subheadings and closing
 * notes. The result does not depend on how the text was cut into chunks. One instance reads one answer.
 */
public final class AnswerParser {
    private static final int LONGEST_PLAIN_TITLE = 80;
    private static final Pattern BULLET = Pattern.compile("(?:[-*+](?:\\s++|$)|[•·]\\s*+)");
    private static final Pattern NUMBER = Pattern.compile("(?i)\\d{1,3}[.)](?:\\s++|$)|step \\d{1,3}\\s*+[:.)-]\\s*+");
    private static final Pattern HEADING_MARKS = Pattern.compile("^#++\\s*+");
    private static final Pattern TITLE_LABEL = Pattern.compile("(?i)^(?:recipe name|recipe|title|dish)\\s*+:\\s*+");
    private static final Pattern GREETING =
            Pattern.compile("(?i)(?:sure|certainly|of course|here(?:['’]s| is| are)|okay|i(?:['’]m| am| can))\\b");
    private static final Pattern INGREDIENTS =
            heading("ingredients?(?: list| needed)?|(?:what )?you(?: will|['’]ll)? need");
    private static final Pattern STEPS =
            heading("(?:cooking )?(?:steps|instructions|directions)|method|preparation|procedure");
    private static final Pattern NOTES = heading("notes?|tips?|variations?|nutrition[a-z ]*|serving suggestions?");

    private enum Section {
        OPENING,
        INGREDIENTS,
        STEPS,
        NOTES
    }

    private final StringBuilder pending = new StringBuilder();
    private final List<String> ingredients = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private String title = "";
    private Section section = Section.OPENING;
    private boolean sectionHasMarkers;

    /** Takes the next piece of the stream, and returns the lines that it completed. */
    public List<AnswerLine> feed(String chunk) {
        var lines = new ArrayList<AnswerLine>();
        int start = 0;
        for (int end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', start)) {
            pending.append(chunk, start, end);
            lines.add(takePending());
            start = end + 1;
        }
        pending.append(chunk, start, chunk.length());
        return lines;
    }

    /** Ends the stream, and returns its last line if that had no line break. */
    public List<AnswerLine> finish() {
        return pending.isEmpty() ? List.of() : List.of(takePending());
    }

    /** Reads one whole line, for callers that split the stream themselves. */
    public AnswerLine line(String raw) {
        String text = raw.replace("**", "").strip();
        if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return other(text, raw);
        }
        String unmarked = afterMarker(text);
        if (unmarked.isEmpty()) {
            return other(text, raw);
        }
        boolean marked = unmarked.length() < text.length();
        String label = HEADING_MARKS.matcher(unmarked).replaceFirst("");
        boolean couldOpenSection = !marked || label.endsWith(":");
        if (couldOpenSection && INGREDIENTS.matcher(label).matches()) {
            return open(Section.INGREDIENTS, new AnswerLine(Kind.INGREDIENTS_HEADING, label, raw));
        }
        if (couldOpenSection && STEPS.matcher(label).matches()) {
            return open(Section.STEPS, new AnswerLine(Kind.STEPS_HEADING, label, raw));
        }
        if (couldOpenSection
                && section != Section.OPENING
                && NOTES.matcher(label).matches()) {
            return open(Section.NOTES, other(label, raw));
        }
        return switch (section) {
            case OPENING -> marked ? other(unmarked, raw) : opening(label, text.startsWith("#"), raw);
            case INGREDIENTS -> item(Kind.INGREDIENT, ingredients, unmarked, marked, raw);
            case STEPS -> item(Kind.STEP, steps, unmarked, marked, raw);
            case NOTES -> other(unmarked, raw);
        };
    }

    /** The recipe read so far. */
    public Answer answer() {
        return new Answer(title, ingredients, steps);
    }

    private AnswerLine takePending() {
        String raw = pending.toString().stripTrailing();
        pending.setLength(0);
        return line(raw);
    }

    private AnswerLine open(Section next, AnswerLine heading) {
        section = next;
        sectionHasMarkers = false;
        return heading;
    }

    private AnswerLine opening(String label, boolean isHeading, String raw) {
        String name = isHeading ? label : TITLE_LABEL.matcher(label).replaceFirst("");
        if (!title.isEmpty() || name.isEmpty() || !(isHeading || readsAsTitle(name))) {
            return other(label, raw);
        }
        title = !isHeading && name.endsWith(":") ? name.substring(0, name.length() - 1) : name;
        return new AnswerLine(Kind.TITLE, title, raw);
    }

    /** Once a list has used bullets or numbers, a line without one is prose around it. */
    private AnswerLine item(Kind kind, List<String> items, String text, boolean marked, String raw) {
        if (!marked && (sectionHasMarkers || text.startsWith("#") || text.endsWith(":"))) {
            return other(text, raw);
        }
        sectionHasMarkers |= marked;
        items.add(text);
        return new AnswerLine(kind, text, raw);
    }

    private static boolean readsAsTitle(String text) {
        return text.length() <= LONGEST_PLAIN_TITLE
                && !text.endsWith(".")
                && !text.endsWith("?")
                && !GREETING.matcher(text).lookingAt();
    }

    private static String afterMarker(String text) {
        for (Pattern marker : List.of(BULLET, NUMBER)) {
            Matcher match = marker.matcher(text);
            if (match.lookingAt()) {
                return text.substring(match.end());
            }
        }
        return text;
    }

    private static AnswerLine other(String text, String raw) {
        return new AnswerLine(Kind.OTHER, text, raw);
    }

    private static Pattern heading(String words) {
        return Pattern.compile("(?i)[^\\p{L}\\d]{0,4}(?:" + words + ")\\s*+(?:\\([^)]*+\\))?\\s*+:?");
    }
}
