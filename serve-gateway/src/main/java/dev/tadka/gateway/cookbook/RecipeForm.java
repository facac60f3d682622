package dev.tadka.gateway.cookbook;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.household.PastedRecipe;
import dev.tadka.platform.web.Problems;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/**
 * A recipe as the editor's boxes hold it. In the lists, a line that begins with ## heads a group.
 *
 * @param tags parted by commas
 * @param times such as "Cook time: 20 min", one a line
 */
record RecipeForm(
        @NotNull @Size(max = 500) String title,
        @NotNull @Size(max = 200) String servings,
        @NotNull @Size(max = LONGEST) String ingredients,
        @NotNull @Size(max = LONGEST) String steps,
        @NotNull @Size(max = LONGEST) String notes,
        @NotNull @Size(max = LONGEST) String description,
        @NotNull @Size(max = 2000) String times,
        @NotNull @Size(max = 5000) String tags,
        @NotNull @Size(max = 2000) String credit) {
    private static final int LONGEST = 45_000;
    private static final int MOST_LINES = 1000;
    private static final String HEADING = "##";
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cs}]+");
    private static final Pattern BULLET = Pattern.compile("^[-*•] ");
    private static final Pattern STEP_NUMBER = Pattern.compile("^\\d{1,2}[.)] ");

    private record Grouped(List<String> lines, List<RecipeDetails.Group> groups) {}

    static RecipeForm of(CorpusRecipe recipe) {
        RecipeDetails details = recipe.details();
        return new RecipeForm(
                recipe.title(),
                Objects.toString(recipe.servings(), ""),
                String.join("\n", RecipeDetails.withHeadings(recipe.ingredients(), details.ingredientGroups())),
                String.join("\n", RecipeDetails.withHeadings(recipe.steps(), details.stepGroups())),
                String.join("\n", details.notes()),
                Objects.toString(details.description(), ""),
                details.times().stream().map(RecipeDetails.Time::line).collect(Collectors.joining("\n")),
                String.join(", ", recipe.tags()),
                Objects.toString(recipe.source().attribution(), ""));
    }

    static RecipeForm of(PastedRecipe pasted) {
        return new RecipeForm(
                pasted.title(),
                pasted.servings(),
                String.join("\n", pasted.ingredients()),
                String.join("\n", pasted.steps()),
                String.join("\n", pasted.notes()),
                "",
                String.join("\n", pasted.times()),
                "",
                "");
    }

    CorpusRecipe recipe(String id, CorpusRecipe.Source from) {
        Grouped foods = grouped(lines(ingredients));
        Grouped method =
                grouped(lines(steps).map(step -> STEP_NUMBER.matcher(step).replaceFirst("")));
        if (oneLine(title).isEmpty() || foods.lines().isEmpty()) {
            throw refusal("A recipe needs a name and at least one ingredient.");
        }
        var details = new RecipeDetails(
                orNull(description),
                lines(notes).toList(),
                lines(times).map(RecipeForm::time).toList(),
                foods.groups(),
                method.groups());
        return CorpusRecipe.untagged(
                id,
                new Answer(oneLine(title), foods.lines(), method.lines()),
                new CorpusRecipe.Source(
                        from.file(), from.place(), from.format(), from.url(), from.license(), orNull(credit)),
                orNull(servings),
                lines(tags.replace(',', '\n')).distinct().toList(),
                details);
    }

    private static Grouped grouped(Stream<String> typed) {
        var grouped = new Grouped(new ArrayList<>(), new ArrayList<>());
        Set<Integer> headed = new HashSet<>();
        for (String line : typed.toList()) {
            if (!line.startsWith(HEADING)) {
                grouped.lines().add(line);
            } else if (headed.add(grouped.lines().size()) && !line.matches("[# ]*")) {
                grouped.groups()
                        .add(new RecipeDetails.Group(
                                line.replaceFirst("^[# ]+", ""), grouped.lines().size()));
            } else {
                throw refusal("A heading needs words, and a line under it.");
            }
        }
        if (headed.contains(grouped.lines().size())) {
            throw refusal("A heading needs words, and a line under it.");
        }
        if (grouped.lines().size() > MOST_LINES) {
            throw refusal("A recipe can have " + MOST_LINES + " ingredients, and as many steps.");
        }
        return grouped;
    }

    private static RecipeDetails.Time time(String line) {
        String[] nameAndValue = line.split(": ", 2);
        return nameAndValue.length == 2
                ? new RecipeDetails.Time(nameAndValue[0], nameAndValue[1])
                : new RecipeDetails.Time("Total time", line);
    }

    private static Stream<String> lines(String box) {
        return box.lines()
                .map(line -> BULLET.matcher(oneLine(line)).replaceFirst(""))
                .filter(line -> !line.isEmpty());
    }

    private static @Nullable String orNull(String box) {
        return oneLine(box).isEmpty() ? null : oneLine(box);
    }

    private static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    private static ErrorResponseException refusal(String words) {
        return Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, words);
    }
}
