package dev.tadka.contract.ingest;

import dev.tadka.diet.Diet;
import java.util.Locale;
import java.util.Map;

/**
 * The summary in a corpus's manifest. Every record that was read is kept, a duplicate or rejected.
 *
 * @param diets of the kept recipes
 * @param background articles, which are not counted as records
 * @param skipped files, pages and sections that were never meant as recipes, likewise
 * @param leftOut parts of recipes and files that were not kept
 * @param corrected recipes, kept or duplicate, whose tag an operator corrected
 */
public record CorpusReport(
        long read,
        long kept,
        long duplicates,
        long rejected,
        Map<String, Long> diets,
        long unknownIngredients,
        long background,
        long skipped,
        long leftOut,
        long corrected) {

    public CorpusReport {
        if (read != kept + duplicates + rejected) {
            throw new IllegalStateException("%d records were read, but %d kept, %d duplicates and %d rejected"
                    .formatted(read, kept, duplicates, rejected));
        }
    }

    public String headline() {
        return "Read " + count(read, "record") + ": kept "
                + String.format(
                        Locale.ROOT,
                        "%,d (%,d vegan, %,d vegetarian, %,d non-vegetarian, %,d uncertain), %s, %,d rejected",
                        kept,
                        keptOf(Diet.VEGAN),
                        keptOf(Diet.VEGETARIAN),
                        keptOf(Diet.NON_VEGETARIAN),
                        keptOf(Diet.UNCERTAIN),
                        count(duplicates, "duplicate"),
                        rejected)
                + (background == 0 ? "" : "; " + count(background, "background article"))
                + (skipped == 0 ? "" : "; " + count(skipped, "non-recipe") + " skipped")
                + (leftOut == 0 ? "" : "; " + count(leftOut, "part") + " left out")
                + (corrected == 0 ? "" : "; " + count(corrected, "tag") + " corrected")
                + ".";
    }

    private long keptOf(Diet diet) {
        return diets.getOrDefault(diet.wireName(), 0L);
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
