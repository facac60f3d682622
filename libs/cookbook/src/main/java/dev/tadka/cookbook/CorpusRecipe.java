package dev.tadka.cookbook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.diet.Diet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a corpus's {@code recipes.jsonl}. Diets and allergens are held by their wire names, so that a reader
 * keeps working when a later version adds one. A list that a stored line lacks is read as empty.
 *
 * @param diet {@code vegan}, {@code vegetarian}, {@code non_vegetarian} or {@code uncertain}
 * @param duplicateOf the id of the recipe kept in this one's place; null for a kept recipe
 * @param evidence why the recipe has its diet and allergens
 * @param unknown ingredients that the lexicon cannot vouch for
 * @param servings the yield in the source's own words
 * @param tags the source's cuisines, categories and keywords
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record CorpusRecipe(
        String id,
        String title,
        List<String> ingredients,
        List<String> steps,
        String diet,
        List<String> allergens,
        @Nullable String duplicateOf,
        Source source,
        List<Evidence> evidence,
        List<String> unknown,
        @Nullable String servings,
        List<String> tags,
        RecipeDetails details) {

    public CorpusRecipe {
        requireNonNull(id, "a recipe needs an id");
        requireNonNull(title, "a recipe needs a title");
        requireNonNull(diet, "a recipe needs a diet");
        requireNonNull(source, "a recipe needs a source");
        ingredients = copy(ingredients);
        steps = copy(steps);
        allergens = copy(allergens);
        evidence = copy(evidence);
        unknown = copy(unknown);
        tags = copy(tags);
        details = Objects.requireNonNullElse(details, RecipeDetails.NONE);
    }

    /** This recipe, marked as a near-duplicate of the one that was kept, or with null as kept itself. */
    public CorpusRecipe asDuplicateOf(@Nullable String keptId) {
        return new CorpusRecipe(
                id,
                title,
                ingredients,
                steps,
                diet,
                allergens,
                keptId,
                source,
                evidence,
                unknown,
                servings,
                tags,
                details);
    }

    /** A recipe that is yet to be tagged. */
    public static CorpusRecipe untagged(
            String id,
            Answer lines,
            Source source,
            @Nullable String servings,
            List<String> tags,
            RecipeDetails details) {
        return new CorpusRecipe(
                id,
                lines.title(),
                lines.ingredients(),
                lines.steps(),
                Diet.UNCERTAIN.wireName(),
                List.of(),
                null,
                source,
                List.of(),
                List.of(),
                servings,
                tags,
                details);
    }

    public CorpusRecipe withTags(String newDiet, List<String> newAllergens, List<Evidence> why, List<String> strange) {
        return new CorpusRecipe(
                id,
                title,
                ingredients,
                steps,
                newDiet,
                newAllergens,
                duplicateOf,
                source,
                why,
                strange,
                servings,
                tags,
                details);
    }

    /** With the tags that a person gave it. Their reason comes first among the evidence. */
    public CorpusRecipe corrected(String newDiet, List<String> newAllergens, String reason) {
        var why = new Evidence(Evidence.CORRECTION, title, reason);
        return withTags(
                newDiet,
                newAllergens,
                Stream.concat(Stream.of(why), evidence.stream()).distinct().toList(),
                unknown);
    }

    /** Whether a person has overruled its tags. */
    @JsonIgnore
    public boolean isCorrected() {
        return !evidence.isEmpty() && evidence.getFirst().term().equals(Evidence.CORRECTION);
    }

    /** This recipe in the format that students write. */
    public Answer answer() {
        return new Answer(title, ingredients, steps);
    }

    private static <T> List<T> copy(@Nullable List<T> values) {
        return values == null ? List.of() : List.copyOf(values);
    }

    /**
     * Where a recipe came from, and the credit that it is owed.
     *
     * @param place where in the file: a line, a row or a page
     */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Source(
            String file,
            @Nullable String place,
            String format,
            @Nullable String url,
            @Nullable String license,
            @Nullable String attribution) {
        public Source {
            requireNonNull(file, "a source needs a file");
            requireNonNull(format, "a source needs a format");
        }

        /** Its author and its licence, as far as they are known. */
        public String credit() {
            return Stream.of(attribution, license).filter(Objects::nonNull).collect(Collectors.joining(", "));
        }
    }

    /**
     * One finding behind a tag.
     *
     * @param term the words that were recognised
     * @param line the line that holds them
     * @param reason what they show
     */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Evidence(String term, String line, String reason) {
        /** The term of a person's word, which stands before all findings. */
        public static final String CORRECTION = "correction";
    }
}
