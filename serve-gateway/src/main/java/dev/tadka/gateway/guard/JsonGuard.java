package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.Optional;

/** Gets a JSON answer out of a model. A schema's grammar cannot be resumed half-way, so a refusal starts it anew. */
public final class JsonGuard {
    /** An answer that has passed: whole JSON, or else as much of its start as was ruled on. */
    public record Json(String text, Ending ending) {}

    private final Guarding guarding;
    private final Lexicon lexicon;
    private final boolean mayBeStopped;
    private final RepairBudget budget;

    /** An answer may be stopped when the caller gave texts to stop at, which end it wherever they stand. */
    public JsonGuard(Guarding guarding, Lexicon lexicon, boolean mayBeStopped, RepairBudget budget) {
        this.guarding = guarding;
        this.lexicon = lexicon;
        this.mayBeStopped = mayBeStopped;
        this.budget = budget;
    }

    /** The answer, unless each try was refused. */
    public Optional<Json> answer(AnswerWriter writer) {
        for (boolean again = false; budget.spendCall(); again = true) {
            String refused;
            try (AnswerWriter.Passage passage = writer.write("", again);
                    var draft = new JsonDraft(guarding, lexicon)) {
                Optional<Json> answer = read(passage, draft);
                if (answer.isPresent()) {
                    return answer;
                }
                refused = draft.refused();
            }
            if (!budget.spendRewrite(refused)) {
                budget.note(Repair.Kind.DROPPED, refused);
                break;
            }
        }
        return Optional.empty();
    }

    private Optional<Json> read(AnswerWriter.Passage passage, JsonDraft draft) {
        for (String chunk = passage.next(); chunk != null; chunk = passage.next()) {
            if (!draft.add(chunk)) {
                return Optional.empty();
            }
        }
        if (!passage.cutShort() && !draft.isComplete() && !mayBeStopped) {
            // A bare number has no end of its own.
            var _ = draft.add(" ");
        }
        if (draft.isComplete()) {
            return Optional.of(new Json(draft.passed(), Ending.WHOLE));
        }
        if (passage.cutShort()) {
            return Optional.of(new Json(draft.passed(), Ending.LIMIT));
        }
        return mayBeStopped ? Optional.of(new Json(draft.passed(), Ending.WHOLE)) : Optional.empty();
    }
}
