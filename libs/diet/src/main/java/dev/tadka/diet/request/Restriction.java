package dev.tadka.diet.request;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A way of eating that a cook can ask for by name. Each is one block of {@code diets.txt}, and one instance. */
public final class Restriction {
    private static final List<Restriction> ALL = DataBlock.in(Restriction.class, "diets.txt").stream()
            .map(Restriction::new)
            .toList();

    public static final Restriction VEGAN = labelled("vegan").orElseThrow();
    public static final Restriction VEGETARIAN = labelled("vegetarian").orElseThrow();
    public static final Restriction GLUTEN_FREE = labelled("gluten-free").orElseThrow();

    private final DataBlock definition;
    private final Cues names;
    private final List<FoodOrigin> origins;
    private final List<Allergen> allergens;
    private final List<String> foods;
    private final List<String> exceptions;
    private final List<FoodOrigin> apart;

    private Restriction(DataBlock definition) {
        this.definition = definition;
        this.names = Cues.of(definition.labelled("named:"));
        this.origins = origins(definition.listed("origins:"));
        this.allergens = definition.listed("allergens:").stream()
                .map(name -> Allergen.fromWireName(name).orElseThrow())
                .toList();
        this.foods = definition.listed("foods:");
        this.exceptions = definition.listed("except:");
        this.apart = origins(definition.listed("apart:"));
    }

    /** In the order of the file. */
    public static List<Restriction> all() {
        return ALL;
    }

    public static Optional<Restriction> labelled(String label) {
        return ALL.stream().filter(diet -> diet.label().equals(label)).findFirst();
    }

    /** The diet that "X-free" names, if it names one. */
    static Optional<Restriction> freeOf(String words) {
        return ALL.stream()
                .filter(diet -> diet.definition.listed("free of:").contains(words))
                .findFirst();
    }

    /** The word as it stands in a sentence. */
    public String label() {
        return definition.heading();
    }

    /** In a few plain words: "meat or seafood". */
    public String ruledOut() {
        List<String> kinds = Stream.of("origins:", "allergens:", "foods:")
                .flatMap(label -> definition.listed(label).stream())
                .map(kind -> switch (kind) {
                    case "root" -> "onion, garlic, root vegetable";
                    case "fungus" -> "mushroom";
                    case "gluten" -> "wheat or gluten";
                    case "seafood" -> "fish, seafood";
                    default -> kind;
                })
                .toList();
        return String.join(", ", kinds).replaceFirst(", ([^,]*)$", " or $1");
    }

    /** What a cook should know of how it is judged. */
    public Optional<String> caveat() {
        return definition.labelled("caveat:").stream().findFirst();
    }

    /** The words that a keyword filter would look for. */
    public List<String> keywords() {
        return definition.listed("keywords:");
    }

    public Cues names() {
        return names;
    }

    public boolean forbids(Ingredient ingredient) {
        return forbids(ingredient, ingredient.origins(), ingredient.allergens(), ingredient::holdsNamed);
    }

    /** Like {@link #forbids}, but also true for what only some makers put in: plain stock is often made of meat. */
    public boolean mayForbid(Ingredient ingredient) {
        return forbids(
                ingredient, ingredient.possibleOrigins(), ingredient.possibleAllergens(), ingredient::mayHoldNamed);
    }

    boolean keepsFoodsApart() {
        return !apart.isEmpty();
    }

    /** Whether it allows the ingredient, but not in one dish with foods of these origins. */
    boolean forbidsBeside(Ingredient ingredient, Collection<FoodOrigin> others) {
        return !Collections.disjoint(apart, ingredient.origins())
                && apart.stream().allMatch(origin -> ingredient.origins().contains(origin) || others.contains(origin));
    }

    /** Every food that the file names, so that a test can hold it to the lexicon. */
    List<String> namedFoods() {
        return Stream.concat(foods.stream(), exceptions.stream()).toList();
    }

    private boolean forbids(
            Ingredient food, Set<FoodOrigin> itsOrigins, Set<Allergen> itsAllergens, Predicate<String> holds) {
        return !Collections.disjoint(origins, itsOrigins)
                || !Collections.disjoint(allergens, itsAllergens)
                || (foods.stream().anyMatch(holds) && exceptions.stream().noneMatch(food::isANamed));
    }

    private static List<FoodOrigin> origins(List<String> names) {
        return names.stream()
                .map(name -> FoodOrigin.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
    }

    @Override
    public String toString() {
        return label();
    }
}
