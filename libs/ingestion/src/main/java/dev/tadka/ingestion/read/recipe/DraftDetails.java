package dev.tadka.ingestion.read.recipe;

import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.ingestion.read.text.PlainText;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The notes, description, times and group headings of a {@link RecipeDraft}. A text that is given twice is kept once. */
final class DraftDetails {
    private static final Pattern ISO_DURATION = Pattern.compile("(?i)P(?:0Y)?(?:0M)?(?=[\\dT])");
    private static final Pattern LENGTH_OF_TIME =
            Pattern.compile("(?i)[\\d\\p{No}]|\\b(?:overnight|minutes?|hours?|days?)\\b");

    private static final Pattern SECTION_NAME =
            Pattern.compile("(?i)ingredients?|description|recipe|method|steps?(?: \\d+)?|directions|instructions");

    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> description = new LinkedHashSet<>();
    private final Set<RecipeDetails.Time> times = new LinkedHashSet<>();
    private final List<RecipeDetails.Group> ingredientGroups = new ArrayList<>();
    private final List<RecipeDetails.Group> stepGroups = new ArrayList<>();
    private long chars;

    long chars() {
        return chars;
    }

    void note(String text) {
        keep(text, notes);
    }

    void description(String text) {
        keep(text, description);
    }

    /** "Next time: use ghee" looks like a time, and is a note. */
    void time(String name, String text) {
        String value = readable(Lines.asQuantity(PlainText.clean(text)));
        if (LENGTH_OF_TIME.matcher(value).find()) {
            chars += value.length();
            times.add(new RecipeDetails.Time(PlainText.clean(name), value));
        } else if (!value.isEmpty()) {
            note(name + ": " + value);
        }
    }

    void ingredientHeading(String heading, int from) {
        head(heading, from, ingredientGroups);
    }

    void stepHeading(String heading, int from) {
        head(heading, from, stepGroups);
    }

    RecipeDetails of(String title, List<String> ingredients, List<String> steps) {
        if (chars == 0) {
            return RecipeDetails.NONE;
        }
        List<RecipeDetails.Group> overIngredients = withLines(ingredientGroups, ingredients.size(), title);
        List<RecipeDetails.Group> overSteps = withLines(stepGroups, steps.size(), title);
        for (Set<String> lines : List.of(notes, description)) {
            lines.remove(title);
            ingredients.forEach(lines::remove);
            steps.forEach(lines::remove);
        }
        return new RecipeDetails(
                description.isEmpty() ? null : String.join(" ", description),
                List.copyOf(notes),
                List.copyOf(times),
                overIngredients,
                overSteps);
    }

    /** A heading with nothing under it is kept as a note. */
    private List<RecipeDetails.Group> withLines(List<RecipeDetails.Group> groups, int lines, String title) {
        groups.stream().filter(group -> group.from() >= lines).forEach(group -> note(group.heading()));
        boolean repeatsTitle = groups.size() == 1 && groups.getFirst().heading().equalsIgnoreCase(title);
        return groups.stream()
                .filter(group -> group.from() < lines && !repeatsTitle)
                .toList();
    }

    private void head(String heading, int from, List<RecipeDetails.Group> groups) {
        chars += heading.length();
        if (chars > Source.MAX_RECIPE_CHARS
                || from < 0
                || heading.isEmpty()
                || SECTION_NAME.matcher(heading).matches()) {
            return;
        }
        if (groups.isEmpty() || groups.getLast().from() < from) {
            groups.add(new RecipeDetails.Group(heading, from));
        } else if (!groups.getLast().heading().equals(heading)) {
            groups.add(new RecipeDetails.Group(groups.removeLast().heading() + ": " + heading, from));
        }
    }

    private void keep(String text, Set<String> lines) {
        String line = Lines.withoutBullet(PlainText.clean(text));
        if (Lines.hasWords(line) && !Lines.isNoValue(line) && lines.add(line)) {
            chars += line.length();
        }
    }

    /** schema.org writes an hour and a half as PT1H30M. */
    private static String readable(String value) {
        Matcher iso = ISO_DURATION.matcher(value);
        if (!iso.lookingAt()) {
            return value;
        }
        try {
            Duration time = Duration.parse("P" + value.substring(iso.end()));
            return ((time.toHours() == 0 ? "" : time.toHours() + " h ")
                            + (time.toMinutesPart() == 0 ? "" : time.toMinutesPart() + " min ")
                            + (time.toSecondsPart() == 0 ? "" : time.toSecondsPart() + " s"))
                    .strip();
        } catch (DateTimeParseException notIso) {
            return value;
        }
    }
}
