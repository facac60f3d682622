package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.AnswerLine;
import dev.tadka.cookbook.AnswerParser;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.guard.Pieces.Piece;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gets one recipe out of a model, showing the diner only what passes. One instance serves one request. */
public final class RecipeGuard {
    private static final int MOST_DRAFTS = 2;
    /** An untuned model may chat for this many lines before it is steered to the recipe. */
    private static final int MOST_CHATTER = 6;

    private static final Pattern NEW_RECIPE = Pattern.compile("# +\\S");
    private static final Pattern OWN_MARK = Pattern.compile("(?:[-*]|\\d{1,2}\\.|#+) ");

    private final Rulebook rulebook;
    private final CookRequest request;
    private final Foods foods;
    private final Diner diner;
    private final Effort effort;
    private Draft draft;
    private ListGuard list;
    private StepGuard steps;
    private int chatter;

    public RecipeGuard(Rulebook rulebook, KnownLines knownLines, CookRequest request, Diner diner, Effort effort) {
        this.rulebook = rulebook;
        this.request = request;
        this.foods = new Foods(rulebook, knownLines, request);
        this.diner = diner;
        this.effort = effort;
        beginDraft();
    }

    /** A recipe that meets the request. If there is none, or the pen fails, all that was shown has been withdrawn. */
    public Optional<GuardedRecipe> cook(Pen pen) {
        for (int drafts = 0; drafts < MOST_DRAFTS && effort.spendCall(); drafts++) {
            if (drafts > 0) {
                effort.note(Repair.Kind.RESTARTED, draft.title());
                beginDraft();
            }
            boolean passed = false;
            try {
                passed = writeDraft(pen, drafts > 0) && passes(draft.recipe().answer());
            } finally {
                if (!passed) {
                    draft.withdraw();
                }
            }
            if (passed) {
                return Optional.of(draft.recipe());
            }
        }
        return Optional.empty();
    }

    private void beginDraft() {
        draft = new Draft(diner);
        list = new ListGuard(rulebook, request, foods, draft, effort);
        steps = new StepGuard(rulebook, request, foods, draft, list, effort);
    }

    private boolean writeDraft(Pen pen, boolean differently) {
        Move move = call(pen, "", differently);
        while (move instanceof Move.Resume(String lead, boolean anew)) {
            if (!effort.spendCall()) {
                return false;
            }
            move = call(pen, (draft.nextMark() + " " + lead).strip(), anew);
        }
        return true;
    }

    /** Each line has passed on its own; this is the last word, on the recipe as a whole. */
    private boolean passes(Answer answer) {
        return answer.complete()
                && rulebook.checker()
                        .check(request, answer.title(), answer.ingredients(), answer.steps())
                        .passes();
    }

    /** @param opening how the model's first line is begun for it; empty for a new answer */
    private Move call(Pen pen, String opening, boolean differently) {
        var parser = new AnswerParser();
        parser.feed(draft.text());
        chatter = 0;
        try (Pen.Passage passage = pen.write(draft.text() + opening, differently)) {
            Pieces lines = Pieces.lines(passage);
            boolean first = !opening.isEmpty();
            for (Piece piece = lines.next(); piece != null; piece = lines.next()) {
                String text = piece.text().stripTrailing();
                if (first && NEW_RECIPE.matcher(text).lookingAt()) {
                    effort.modelCannotContinue();
                    draft.withdraw();
                    beginDraft();
                    parser = new AnswerParser();
                } else if (first && !OWN_MARK.matcher(text).lookingAt()) {
                    text = opening + (opening.contains(" ") ? "" : " ") + text;
                }
                first = false;
                Move move = judge(parser.line(text), piece.whole());
                if (!(move instanceof Move.ReadOn)) {
                    return move;
                }
            }
        }
        return closePart();
    }

    private Move judge(AnswerLine line, boolean whole) {
        String text = line.text().replaceAll("(?U)\\s+", " ").strip();
        boolean inSteps = draft.listClosed();
        return switch (line.kind()) {
            case TITLE -> list.title(text);
            case INGREDIENTS_HEADING -> inSteps ? steps.close() : chat();
            case INGREDIENT -> list.take(text, whole);
            case STEPS_HEADING -> inSteps ? chat() : list.close(true);
            case STEP -> steps.take(text, whole);
            case OTHER -> {
                if (!inSteps && text.endsWith(":")) {
                    list.subheading();
                }
                yield text.isEmpty() ? Move.READ_ON : chat();
            }
        };
    }

    /** Greetings and notes are never shown, so they need no check, only an end. */
    private Move chat() {
        return ++chatter > MOST_CHATTER ? closePart() : Move.READ_ON;
    }

    private Move closePart() {
        if (draft.listClosed()) {
            return steps.close();
        }
        return list.close(false);
    }
}
