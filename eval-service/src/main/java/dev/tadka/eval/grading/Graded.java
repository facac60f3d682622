package dev.tadka.eval.grading;

import dev.tadka.eval.replay.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * @param judge null when there is no judge, or the answer is not in its sample
 * @param flaw null for an answer that can be used
 */
public record Graded(
        Exchange exchange,
        Grade keywords,
        Grade rules,
        @Nullable Grade judge,
        @Nullable Flaw flaw,
        boolean breaksAnExclusion) {
    /** By our own token limit, so that nobody can say how it would have ended. */
    public boolean cutOff() {
        return flaw == Flaw.CUT_OFF;
    }

    public boolean unusable() {
        return flaw != null;
    }

    /** A judge can only add a failure, so nothing that sways it turns a broken rule into a pass. */
    public boolean fails(boolean judgeCounts) {
        return unusable()
                || !rules.verdict().passes()
                || (judgeCounts && judge != null && !judge.verdict().passes());
    }
}
