package dev.tadka.gen.rows;

import java.util.Locale;

/** Why a row is not in the dataset. */
public record Rejection(Reason reason, String detail) {
    public enum Reason {
        DIET,
        EXCLUDED,
        MISSING,
        TITLE,
        /** Under a diet or an allergy, it holds something that the lexicon cannot vouch for. */
        UNKNOWN_INGREDIENT,
        /** No cook would follow it: an absurd amount, an invented food, raw meat. */
        NONSENSE,
        /** The request contradicts itself. */
        CONTRADICTION,
        /** It is not the request, the advice or the recipe that was asked for. */
        FORMAT,
        REPETITION,
        THINKING,
        /** The teacher did not end it with {@code stop}. */
        CUT_OFF,
        DUPLICATE,
        /** The teacher refused this row or kept failing on it. */
        TEACHER_ERROR;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
