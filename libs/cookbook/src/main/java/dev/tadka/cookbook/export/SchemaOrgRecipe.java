package dev.tadka.cookbook.export;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.household.TagCorrection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A recipe as schema.org JSON-LD, in the one shape that both Mealie and Nextcloud Cookbook read whole: flat lists of
 * lines and steps. Nextcloud refuses sections, and Mealie drops those that follow a step. Neither shows a licence, and
 * Nextcloud has no notes, so both close the instructions. What schema.org cannot say stands under {@code tadka}.
 *
 * @param correction of its diet and allergens
 */
public record SchemaOrgRecipe(
        Answer lines,
        @Nullable String servings,
        List<String> tags,
        RecipeDetails details,
        Credit credit,
        @Nullable TagCorrection correction) {
    private static final String OWN = "tadka";
    private static final String HEADING = "## ";
    private static final String NOTES = HEADING + "Notes";
    /** The export of a dish adds these. */
    private static final List<String> OF_A_SERVING = List.of("dateCreated", "suitableForDiet", "isBasedOn");

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Map<String, String> TIMES =
            Map.of("prep time", "prepTime", "cook time", "cookTime", "total time", "totalTime");
    private static final Pattern DURATION =
            Pattern.compile("(?i)(?=\\d)(?:(\\d{1,4}) ?h(?:ours?|rs?)? ?)?(?:(\\d{1,4}) ?min(?:ute)?s?)?");

    public record Credit(
            @Nullable String url,
            @Nullable String license,
            @Nullable String attribution) {
        public static Credit of(CorpusRecipe.@Nullable Source source) {
            return source == null
                    ? new Credit(null, null, null)
                    : new Credit(source.url(), source.license(), source.attribution());
        }
    }

    private record Shape(
            String title,
            int steps,
            List<String> tags,
            RecipeDetails details,
            @Nullable TagCorrection correction) {}

    public static SchemaOrgRecipe of(CorpusRecipe recipe, RecipeTagger tagger) {
        return new SchemaOrgRecipe(
                recipe.answer(),
                recipe.servings(),
                recipe.tags(),
                recipe.details(),
                Credit.of(recipe.source()),
                tagger.correctionIn(recipe));
    }

    /** The recipe that {@link #json} wrote. Empty for any other, and for one that has been edited since. */
    public static Optional<SchemaOrgRecipe> read(JsonNode json) {
        if (!json.path(OWN).isObject()) {
            return Optional.empty();
        }
        try {
            Shape shape = JSON.treeToValue(json.path(OWN), Shape.class);
            var recipe = new SchemaOrgRecipe(
                    new Answer(
                            shape.title(),
                            withoutHeadings(json.path("recipeIngredient").values())
                                    .toList(),
                            withoutHeadings(json.path("recipeInstructions").findValues("text"))
                                    .limit(shape.steps())
                                    .toList()),
                    json.path("recipeYield").stringValue(null),
                    shape.tags(),
                    shape.details(),
                    new Credit(
                            json.path("url").stringValue(null),
                            json.path("license").stringValue(null),
                            json.path("creditText").stringValue(null)),
                    shape.correction());
            String name = json.path("name").asString("");
            boolean same = name.matches(Pattern.quote(shape.title()) + "(?: \\(\\d+\\))?")
                    && recipe.json(name).equals(json.asObject().deepCopy().without(OF_A_SERVING));
            return same ? Optional.of(recipe) : Optional.empty();
        } catch (RuntimeException notOurs) {
            return Optional.empty();
        }
    }

    /** @param name its title, or that with a number in brackets */
    public ObjectNode json(String name) {
        ObjectNode json = JSON.createObjectNode()
                .put("@context", "https://schema.org")
                .put("@type", "Recipe")
                .put("name", name)
                .put("description", details.description())
                .put("recipeYield", servings)
                .put("keywords", tags.isEmpty() ? null : String.join(",", tags))
                .put("url", credit.url())
                .put("license", credit.license())
                .put("creditText", credit.attribution());
        List<String> notes = new ArrayList<>(details.notes());
        details.times().forEach(time -> addTime(time, json, notes));
        notes.addAll(closingNotes());
        List<String> steps = new ArrayList<>(RecipeDetails.withHeadings(lines.steps(), details.stepGroups()));
        if (!notes.isEmpty()) {
            steps.add(NOTES);
            steps.addAll(notes);
        }
        json.set(
                "recipeIngredient",
                JSON.valueToTree(RecipeDetails.withHeadings(lines.ingredients(), details.ingredientGroups())));
        ArrayNode instructions = json.putArray("recipeInstructions");
        steps.forEach(step -> instructions.addObject().put("@type", "HowToStep").put("text", step));
        json.set(OWN, JSON.valueToTree(new Shape(lines.title(), lines.steps().size(), tags, details, correction)));
        return json.removeNulls();
    }

    private List<String> closingNotes() {
        List<String> unnamed =
                correction == null ? List.of() : correction.added().allergens();
        String owed = Stream.of(credit.attribution(), credit.license())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        return Stream.of(
                        unnamed.isEmpty() ? "" : "Contains " + String.join(", ", unnamed) + ".",
                        owed.isEmpty() ? "" : "Credit: " + owed)
                .filter(note -> !note.isEmpty())
                .toList();
    }

    /** A time that is no plain duration becomes a note. */
    private static void addTime(RecipeDetails.Time time, ObjectNode json, List<String> notes) {
        String property = TIMES.get(time.name().toLowerCase(Locale.ROOT));
        Matcher duration = DURATION.matcher(time.value());
        if (property != null && !json.has(property) && duration.matches()) {
            json.put(
                    property,
                    "PT%sH%sM"
                            .formatted(
                                    requireNonNullElse(duration.group(1), "0"),
                                    requireNonNullElse(duration.group(2), "0")));
        } else {
            notes.add(time.line());
        }
    }

    private static Stream<String> withoutHeadings(Collection<JsonNode> lines) {
        return lines.stream().map(JsonNode::stringValue).filter(line -> !line.startsWith(HEADING));
    }
}
