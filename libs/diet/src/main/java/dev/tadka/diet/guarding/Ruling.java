package dev.tadka.diet.guarding;

/**
 * Whether a line may be shown.
 *
 * @param reason a short phrase for the cook, such as "has tahini"; empty for a line that is shown as it is
 */
public record Ruling(Outcome outcome, String reason) {
    public static final Ruling SHOWN = new Ruling(Outcome.SHOWN, "");

    static final String ILLEGIBLE = "has a script or markup that cannot be checked";

    public enum Outcome {
        SHOWN,
        /** Under a diet, an ingredient that the lexicon cannot vouch for: she is told to check it herself. */
        MARKED,
        WITHHELD
    }

    public boolean mayShow() {
        return outcome != Outcome.WITHHELD;
    }

    public boolean isMarked() {
        return outcome == Outcome.MARKED;
    }

    /** Whether it names a food that is ruled out, where a line may also be withheld because it cannot be read. */
    public boolean namesAFood() {
        return !mayShow() && reason.startsWith("has ") && !reason.equals(ILLEGIBLE);
    }
}
