package dev.tadka.cookbook;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source says about a recipe beside its title, ingredients and steps. None of it is part of a recipe's id.
 *
 * @param notes tips, warnings, variations and equipment, in the source's order
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record RecipeDetails(
        @Nullable String description,
        List<String> notes,
        List<Time> times,
        List<Group> ingredientGroups,
        List<Group> stepGroups) {

    public static final RecipeDetails NONE = new RecipeDetails(null, List.of(), List.of(), List.of(), List.of());

    public RecipeDetails {
        notes = copy(notes);
        times = copy(times);
        ingredientGroups = copy(ingredientGroups);
        stepGroups = copy(stepGroups);
    }

    /** Such as "Prep time" and "1 h 30 min". */
    public record Time(String name, String value) {

        public String line() {
            return name + ": " + value;
        }
    }

    /** A heading that stands above the line with the index {@code from}, counted from 0. */
    public record Group(String heading, int from) {}

    /** Every line that a cook would read. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(notes);
        if (description != null) {
            lines.add(description);
        }
        times.forEach(time -> lines.add(time.line()));
        ingredientGroups.forEach(group -> lines.add(group.heading()));
        stepGroups.forEach(group -> lines.add(group.heading()));
        return lines;
    }

    public RecipeDetails withNote(String note) {
        List<String> more = Stream.concat(Stream.of(note), notes.stream()).toList();
        return new RecipeDetails(description, more, times, ingredientGroups, stepGroups);
    }

    /** The recipe as {@link Answer#markdown} has it, with each of these details in its place. */
    public String markdown(Answer recipe) {
        var text = new StringBuilder("# ").append(recipe.title());
        if (description != null) {
            text.append("\n\n").append(description);
        }
        times.forEach(time -> text.append("\n\n").append(time.line()));
        text.append("\n\n## Ingredients");
        for (int i = 0; i < recipe.ingredients().size(); i++) {
            headingAbove(i, ingredientGroups)
                    .ifPresent(heading -> text.append("\n\n### ").append(heading));
            text.append("\n- ").append(recipe.ingredients().get(i));
        }
        text.append("\n\n## Steps");
        for (int i = 0; i < recipe.steps().size(); i++) {
            headingAbove(i, stepGroups)
                    .ifPresent(heading -> text.append("\n\n### ").append(heading));
            text.append('\n').append(i + 1).append(". ").append(recipe.steps().get(i));
        }
        text.append(notes.isEmpty() ? "" : "\n\n## Notes");
        notes.forEach(note -> text.append("\n- ").append(note));
        return text.toString();
    }

    /** The lines, and among them each heading after "## ". */
    public static List<String> withHeadings(List<String> lines, List<Group> groups) {
        List<String> all = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            headingAbove(i, groups).ifPresent(heading -> all.add("## " + heading));
            all.add(lines.get(i));
        }
        return all;
    }

    public static Optional<String> headingAbove(int line, List<Group> groups) {
        return groups.stream()
                .filter(group -> group.from() == line)
                .map(Group::heading)
                .findFirst();
    }

    private static <T> List<T> copy(@Nullable List<T> values) {
        return values == null ? List.of() : List.copyOf(values);
    }
}
