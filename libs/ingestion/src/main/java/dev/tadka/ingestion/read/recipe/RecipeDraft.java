package dev.tadka.ingestion.read.recipe;

import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recipe while a reader is still collecting it. Everything that goes in is cleaned, and blanks are dropped. */
public final class RecipeDraft {

    private final List<String> ingredients = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();
    private final Set<String> tags = new LinkedHashSet<>();
    private final DraftDetails details = new DraftDetails();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private String title = "";
    private @Nullable String servings;
    private @Nullable String url;
    private @Nullable String license;
    private @Nullable String attribution;
    private @Nullable SchemaOrgRecipe exported;

    /** Its lines were read once already, so none is taken for a heading or loses a number. Empty if one is not clean. */
    public static Optional<RecipeDraft> of(SchemaOrgRecipe exported) {
        var draft = new RecipeDraft();
        draft.exported = exported;
        draft.title(exported.lines().title());
        draft.ingredients.addAll(exported.lines().ingredients());
        draft.steps.addAll(exported.lines().steps());
        draft.servings = orNull(Objects.toString(exported.servings(), ""));
        exported.tags().forEach(draft::tag);
        exported.details().lines().forEach(draft::note);
        draft.url(Objects.toString(exported.credit().url(), ""));
        draft.license(Objects.toString(exported.credit().license(), ""));
        draft.attribution(Objects.toString(exported.credit().attribution(), ""));
        return Optional.of(draft)
                .filter(_ -> Stream.of(
                                draft.ingredients,
                                draft.steps,
                                exported.details().lines())
                        .flatMap(List::stream)
                        .allMatch(line -> !line.isEmpty() && line.codePoints().noneMatch(Character::isISOControl)));
    }

    public String title() {
        return title;
    }

    /** The first title given is kept. The same holds for the servings and the credits. */
    public void title(String text) {
        if (title.isEmpty()) {
            title = PlainText.clean(text);
        }
    }

    public List<String> ingredients() {
        return Collections.unmodifiableList(ingredients);
    }

    /** Adds an ingredient without its bullet, or the heading of a group of them. */
    public void ingredient(String text) {
        String line = Lines.withoutBullet(PlainText.clean(text));
        if (Lines.hasWords(line) && Lines.isGroupHeading(line)) {
            details.ingredientHeading(Lines.asHeading(line), ingredients.size());
        } else if (Lines.hasWords(line)) {
            ingredients.add(line);
        }
    }

    public List<String> steps() {
        return Collections.unmodifiableList(steps);
    }

    /** Adds a step without its number, or a heading that is marked by {@link Lines#heading}. */
    public void step(String text) {
        String line = Lines.withoutNumber(Lines.withoutBullet(PlainText.clean(text)));
        if (Lines.hasWords(line) && line.startsWith("##")) {
            details.stepHeading(Lines.asHeading(line), steps.size());
        } else if (Lines.hasWords(line)) {
            steps.add(line);
        }
    }

    public void note(String text) {
        details.note(text);
    }

    /** Adds a paragraph to the description. */
    public void description(String text) {
        details.description(text);
    }

    public void time(String name, String value) {
        details.time(name, value);
    }

    /** Names a part of the source that is not kept, for the report. */
    public void leftOut(String part) {
        leftOut.add(PlainText.excerpt(part, 100));
    }

    Set<String> leftOut() {
        return leftOut;
    }

    DraftDetails details() {
        return details;
    }

    public void tag(String text) {
        String tag = PlainText.clean(text);
        if (!tag.isEmpty()) {
            tags.add(tag);
        }
    }

    /** What follows the yield, as in "Serves 4. Soak overnight.", is a note. */
    public void servings(String text) {
        StatedYield given = StatedYield.of(text);
        servings = servings == null ? orNull(Lines.asQuantity(given.amount())) : servings;
        note(given.remark());
    }

    /** Only web addresses are kept, as pages will link to them. */
    public void url(String text) {
        if (url == null && isWebAddress(text)) {
            url = orNull(text);
        }
    }

    public void license(String text) {
        license = license == null ? orNull(text) : license;
    }

    public void attribution(String text) {
        attribution = attribution == null ? orNull(text) : attribution;
    }

    /** Takes the credits that hold for a whole wiki or book. */
    public void credits(RecipeOrigin origin) {
        url(Objects.requireNonNullElse(origin.url(), ""));
        license(Objects.requireNonNullElse(origin.license(), ""));
        attribution(Objects.requireNonNullElse(origin.attribution(), ""));
    }

    /** A source is given as an address or as a name, and a name is credited beside the author. */
    public void source(String text) {
        if (isWebAddress(text)) {
            url(text);
        } else if (attribution == null) {
            attribution(text);
        } else if (!attribution.contains(PlainText.clean(text))) {
            attribution = orNull(attribution + "; " + text);
        }
    }

    private static boolean isWebAddress(String text) {
        String address = text.strip();
        return address.startsWith("https://") || address.startsWith("http://");
    }

    ReadRecipe toRecipe(String file, String place, Format format) {
        RecipeOrigin origin = origin(file, place, format);
        return exported == null
                ? new ReadRecipe(
                        title,
                        ingredients,
                        steps,
                        servings,
                        tags(),
                        details.of(title, ingredients, steps),
                        origin,
                        null)
                : new ReadRecipe(
                        title, ingredients, steps, servings, tags(), exported.details(), origin, exported.correction());
    }

    RecipeOrigin origin(String file, String place, Format format) {
        return new RecipeOrigin(file, place, format, url, license, attribution);
    }

    List<String> tags() {
        return List.copyOf(tags);
    }

    private static @Nullable String orNull(String text) {
        String clean = PlainText.excerpt(text, 2000);
        return clean.isEmpty() ? null : clean;
    }
}
