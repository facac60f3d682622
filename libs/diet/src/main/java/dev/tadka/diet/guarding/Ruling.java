package dev.tadka.diet.guarding;

/**
 * Whether a line may be shown.
 *
 * @param reason a short phrase for the cook, such as "has tahini"; empty for a line that is shown as it is
 */
public record Ruling(Outcome outcome, String reason) {
    public static final Ruling SHOWN = new Ruling(Outcome.SHOWN, "");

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
}
