package dev.tadka.ingest.teaching;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.ingest.LearntWord;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.TaughtWordsFile;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import dev.tadka.platform.web.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A taught word as a line of a lexicon file. It adds to what the lexicon sees in those words, and hides nothing. */
final class TaughtEntry {
    private final TaughtWord word;
    private final String name;
    private final Lexicon before;
    private final String line;

    TaughtEntry(TaughtWord word, Lexicon before) {
        if ((word.like() == null) == (word.diet() == null)) {
            throw Problems.badField("like", "give either this or diet");
        }
        this.word = word;
        this.name = word.name().strip();
        this.before = before;
        IngredientLine reading = before.readIngredientLine(name);
        if (reading.unknown().isEmpty() || before.find(name).isPresent()) {
            throw Problems.conflict(
                    "The lexicon already knows '%s'. To change what it is, edit a lexicon file.".formatted(name));
        }
        List<String> clauses = new ArrayList<>(List.of(name));
        clauses.addAll(word.like() == null ? ofDiet() : ofKind(word.like()));
        word.allergens().forEach(allergen -> clauses.add("has " + foodOf(allergen)));
        // The longer name will be read in place of the foods inside it, so it has to hold them.
        Stream.concat(reading.mentions().stream(), before.mentions(name).stream())
                .forEach(mention -> clauses.add("has " + mention.ingredient().name()));
        this.line = clauses.stream().distinct().collect(Collectors.joining(" | "));
    }

    String line() {
        return line;
    }

    /** What the lexicon with this line makes of the word, unless that contradicts the operator or hides a danger. */
    LearntWord checkedIn(Lexicon after) {
        DietTag tag = new DietTagger(after).tag("", List.of(name), List.of());
        if (word.diet() != null && tag.diet() != word.diet()) {
            throw Problems.badField(
                    "diet", "cannot be %s, since its name and allergens make it %s".formatted(word.diet(), tag.diet()));
        }
        Ingredient taught = after.require(name);
        for (Word part : Word.split(name)) {
            for (Ingredient alike : before.lookalikes(part)) {
                if (!taught.possibleAllergens().containsAll(alike.allergens())
                        || alike.origins().stream()
                                .anyMatch(origin -> !origin.isVegan()
                                        && !taught.possibleOrigins().contains(origin))) {
                    throw Problems.conflict(
                            "'%s' may be a spelling of %s. Teach it as like that, or edit a lexicon file."
                                    .formatted(name, alike.name()));
                }
            }
        }
        return new LearntWord(name, tag.diet(), tag.allergens(), TaughtWordsFile.NAME, line);
    }

    /** A kind inherits only what its family always holds; "has" brings the rest, such as the wheat of noodles. */
    private List<String> ofKind(String like) {
        Ingredient known = before.named(like)
                .orElseThrow(() -> Problems.badField("like", "'%s' is not a food in the lexicon".formatted(like)));
        return List.of("is " + known.name(), "has " + known.name());
    }

    /** A diet does not say what a food is made of, so whatever it leaves open stays possible. */
    private List<String> ofDiet() {
        String unsureForJains = "may root vegetable, mushroom, alcohol";
        return switch (requireNonNull(word.diet())) {
            case VEGAN -> List.of(unsureForJains);
            case VEGETARIAN ->
                hasAny(Allergen.MILK, Allergen.EGGS)
                        ? List.of(unsureForJains)
                        : List.of(unsureForJains, "may dairy, egg", "has bee product");
            case NON_VEGETARIAN ->
                List.of(hasAny(Allergen.FISH, Allergen.CRUSTACEANS, Allergen.MOLLUSCS) ? "may meat" : "has meat");
            case UNCERTAIN -> throw Problems.badField("diet", "must be vegan, vegetarian or non_vegetarian");
        };
    }

    private boolean hasAny(Allergen... allergens) {
        return Stream.of(allergens).anyMatch(word.allergens()::contains);
    }

    /** Holding the food, and not just its allergen, lets "no peanuts" rule the word out as well as an allergy does. */
    private static String foodOf(Allergen allergen) {
        return switch (allergen) {
            case MILK -> "dairy";
            case NUTS -> "tree nut";
            default -> allergen.wireName();
        };
    }
}
