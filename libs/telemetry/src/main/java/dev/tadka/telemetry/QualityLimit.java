package dev.tadka.telemetry;

/**
 * What holds back the worth of a phase's output, however fast it ran.
 *
 * @param share the part of the output that is in doubt, from 0 to 1
 */
public record QualityLimit(String name, double share, String reason) {

    public static QualityLimit uncertainTags(long uncertain, long recipes) {
        return new QualityLimit(
                "uncertain tags",
                Figure.rounded((double) uncertain / Math.max(1, recipes)),
                uncertain == 0
                        ? "No recipe's diet is uncertain."
                        : "The diet of %d of %d recipes is uncertain. Words added to the lexicon settle them; hardware does not."
                                .formatted(uncertain, recipes));
    }

    public static QualityLimit judgeErrors(String judge, long wrong, long cases) {
        return new QualityLimit(
                "judge errors",
                Figure.rounded((double) wrong / Math.max(1, cases)),
                "The %s grader got %d of %d labelled cases wrong. Its scores are no better than that, on any hardware."
                        .formatted(judge, wrong, cases));
    }
}
