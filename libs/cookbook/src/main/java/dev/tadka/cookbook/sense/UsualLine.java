package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.amount.Amount;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.Optional;

/** Writes the line of a food with the median amount of its {@link Bounds}. */
final class UsualLine {
    private static final FoodGroup COUNTED = FoodGroup.named("bought-by-the-piece");
    private static final FoodGroup WEIGHED = FoodGroup.named("bought-by-weight");
    private static final FoodGroup FAT = FoodGroup.named("cooking-fat");
    private static final double MOST_GRAMS_IN_SPOONS = 45;
    private static final double MOST_GRAMS_IN_CUPS = 250;
    private static final int GRAMS_ROUNDED_TO = 25;

    private UsualLine() {}

    static Optional<String> of(String food, int servings, Lexicon lexicon) {
        ListedFood bare = ListedFood.of(food, lexicon);
        // Ghee is used as oil is, and not as its family, dairy.
        return Bounds.of(bare.is(FAT) ? ListedFood.of("oil", lexicon) : bare).map(bounds -> {
            double grams = bounds.usual() * servings;
            ListedFood one = ListedFood.of("1 " + unit(bare, bounds, grams) + food, lexicon);
            if (one.grams() > 1) {
                double units = grams / one.grams();
                int parts = one.isByMeasure() ? (units < 2 ? 4 : 2) : 1;
                return one.measured().scaled((double) Math.max(1, Math.round(units * parts)) / parts);
            }
            long rounded = GRAMS_ROUNDED_TO * Math.max(1, Math.round(grams / GRAMS_ROUNDED_TO));
            return MeasuredLine.parse(food).with(Amount.of((double) rounded, Unit.GRAM));
        });
    }

    private static String unit(ListedFood food, Bounds bounds, double grams) {
        if (food.is(COUNTED) && !food.isDry()) {
            return "";
        }
        if (grams <= MOST_GRAMS_IN_SPOONS && !food.is(WEIGHED)) {
            return bounds.unit().equals(Unit.TSP.name()) ? "tsp " : "tbsp ";
        }
        return food.is(WEIGHED) || grams > MOST_GRAMS_IN_CUPS ? "g " : "cup ";
    }
}
