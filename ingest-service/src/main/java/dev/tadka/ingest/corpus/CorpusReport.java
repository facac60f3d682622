package dev.tadka.ingest.corpus;

import dev.tadka.diet.Diet;
import dev.tadka.ingest.passes.DeduplicatePass;
import java.util.Locale;
import java.util.Map;

/**
 * The summary in a corpus's manifest. Every record that was read is kept, a duplicate or rejected.
 *
 * @param diets of the kept recipes
 * @param background articles, which are not counted as records
 * @param skipped files, pages and sections that were never meant as recipes, likewise
 */
record CorpusReport(
        long read,
        long kept,
        long duplicates,
        long rejected,
        Map<String, Long> diets,
        long unknownIngredients,
        long background,
        long skipped) {

    CorpusReport {
        if (read != kept + duplicates + rejected) {
            throw new IllegalStateException("%d records were read, but %d kept, %d duplicates and %d rejected"
                    .formatted(read, kept, duplicates, rejected));
        }
    }

    static CorpusReport of(long read, long rejected, long background, long skipped, DeduplicatePass.Counts parted) {
        return new CorpusReport(
                read,
                parted.kept(),
                parted.duplicates(),
                rejected,
                parted.diets(),
                parted.unknownIngredients(),
                background,
                skipped);
    }

    String headline() {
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
                + ".";
    }

    private long keptOf(Diet diet) {
        return diets.getOrDefault(diet.wireName(), 0L);
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
