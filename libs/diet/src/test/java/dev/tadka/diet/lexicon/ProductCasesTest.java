package dev.tadka.diet.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Case;
import dev.tadka.diet.tagging.DietTagger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ProductCasesTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();

    static List<Case> products() {
        return Case.in("products.txt");
    }

    @ParameterizedTest
    @MethodSource("products")
    void knowsWhatABoughtProductHolds(Case product) {
        String heading = product.heading();
        String found = Allergen.fromWireName(heading.substring(heading.lastIndexOf(' ') + 1))
                .map(allergen -> standing(product.text(), allergen) + " " + allergen)
                .orElseGet(() -> new DietTagger(LEXICON)
                        .tag("", List.of(product.text()), List.of())
                        .diet()
                        .wireName());

        assertThat(found).as("%s", product).isEqualTo(heading);
    }

    @Test
    void aTraceOfMilkIsADoubtForAnAllergyToDairy() {
        Ingredient dairy = LEXICON.require("dairy");

        assertThat(LEXICON.require("non-dairy creamer").mayHold(dairy)).isTrue();
        assertThat(LEXICON.require("dark chocolate").mayHold(dairy)).isTrue();
        assertThat(LEXICON.require("dairy-free dark chocolate").mayHold(dairy)).isFalse();
    }

    private static String standing(String line, Allergen allergen) {
        IngredientLine read = LEXICON.readIngredientLine(line);
        assertThat(read.unknown()).as(line).isEmpty();
        List<Ingredient> foods =
                read.mentions().stream().map(Mention::ingredient).toList();
        if (foods.stream().anyMatch(food -> food.allergens().contains(allergen))) {
            return "holds";
        }
        return foods.stream().anyMatch(food -> food.possibleAllergens().contains(allergen)) ? "may hold" : "free of";
    }
}
