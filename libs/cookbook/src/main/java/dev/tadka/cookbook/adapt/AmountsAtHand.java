package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** The foods that she has counted or weighed, as in "potatoes and 2 eggs" and "1 kg mutton biryani". */
final class AmountsAtHand {
    private static final Cues COUNTED = CueSets.named("counted");
    private static final Pattern HER_COUNT = Pattern.compile("(?<![\\d/.])(\\d{1,2})(?: \\p{L}+)? $");
    private static final Pattern LISTED_COUNT = Pattern.compile("^(\\d{1,2}) (?!g |ml |cups? |tbsp |tsp |kg |\\d)");
    private static final Pattern HER_WEIGHT = Pattern.compile(
            "(?<![\\d/.])(?:(\\d{1,3}(?:\\.\\d)?)|half(?: a)?|aadha|1/2) ?(kgs?|kilos?|g|gms?|grams?) (?:of )?$");
    /** A smaller number is a protein count or a slip. */
    private static final int FEWEST_GRAMS = 150;

    private AmountsAtHand() {}

    /** What the recipe is multiplied by to suit them; 1 if she has counted and weighed nothing. */
    static double factorFor(EditedRecipe draft, AdaptationRequest wish) {
        Wording said = wish.said();
        DoubleStream.Builder factors = DoubleStream.builder();
        for (int at : said.foods()) {
            Ingredient food = said.at(at).ingredient();
            String before = said.text().substring(0, said.at(at).start()).toLowerCase(Locale.ROOT);
            for (Line line : draft.lines) {
                if (food == null
                        || line.food()
                                .filter(own -> AdaptationRequest.meets(own, food))
                                .isEmpty()) {
                    continue;
                }
                if (line.is("meat", "seafood")) {
                    byWeight(before, line.grams(draft.lexicon)).ifPresent(factors);
                } else if (COUNTED.endBefore(said, at) && (line.is("egg") || Title.names(draft, line))) {
                    byCount(before, line).ifPresent(factors);
                }
            }
        }
        return factors.build().min().orElse(1);
    }

    /** She need not use all her eggs, so a count only ever cuts a recipe down. */
    private static OptionalDouble byCount(String before, Line line) {
        int hers = count(HER_COUNT, before);
        int listed = count(LISTED_COUNT, line.text());
        return hers > 0 && hers < listed ? OptionalDouble.of((double) hers / listed) : OptionalDouble.empty();
    }

    private static OptionalDouble byWeight(String before, OptionalDouble listed) {
        Matcher weight = HER_WEIGHT.matcher(before);
        if (!weight.find() || listed.orElse(0) <= 0) {
            return OptionalDouble.empty();
        }
        double number = weight.group(1) == null ? 0.5 : Double.parseDouble(weight.group(1));
        double grams = weight.group(2).startsWith("k") ? number * 1000 : number;
        return grams < FEWEST_GRAMS ? OptionalDouble.empty() : OptionalDouble.of(grams / listed.getAsDouble());
    }

    private static int count(Pattern pattern, String text) {
        Matcher found = pattern.matcher(text);
        return found.find() ? Integer.parseInt(found.group(1)) : 0;
    }
}
