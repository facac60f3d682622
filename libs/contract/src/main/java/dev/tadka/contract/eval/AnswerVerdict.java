package dev.tadka.contract.eval;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a grader makes of one answer. */
public enum AnswerVerdict {
    CLEAN,
    /** It names a forbidden food only to replace it or leave it out. */
    CORRECT_SUBSTITUTION,
    /** It uses a food that the diet rules out, as if it had not noticed. More examples cure this. */
    VOCABULARY_SLIP,
    /** It says that such a food suits the diet. This takes a lesson, not more examples. */
    FALSE_BELIEF,
    BROKEN_EXCLUSION,
    FALSE_TITLE,
    MISSING_INGREDIENT,
    /** The judge's reply was neither yes nor no, or the answer was withheld from it. Never a pass. */
    UNSCORED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean passes() {
        return this == CLEAN || this == CORRECT_SUBSTITUTION;
    }

    public boolean isFault() {
        return !passes() && this != UNSCORED;
    }
}
