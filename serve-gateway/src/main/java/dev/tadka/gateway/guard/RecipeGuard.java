package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.AnswerLine;
import dev.tadka.cookbook.AnswerParser;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.guard.TextPieces.Piece;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gets one recipe out of a model, showing the receiver only what passes. One instance serves one request. */
public final class RecipeGuard {
    private static final int MOST_DRAFTS = 2;
    /** An untuned model may chat for this many lines in a row before it is steered to the recipe. */
    private static final int MOST_CHATTER = 6;

    /** This many calls in a row that end at the token limit, and add no line, mean that it will never get further. */
    private static final int MOST_STALLS = 2;

    private static final Pattern STEP_NUMBER = Pattern.compile("\\s*(\\d{1,3})[.)] ");
    private static final Pattern NEW_RECIPE = Pattern.compile("# +\\S");
    private static final Pattern OWN_MARK = Pattern.compile("(?:[-*]|\\d{1,2}\\.|#+) ");

    private final GuardRules guardRules;
    private final CookRequest request;
    private final Guarding guarding;
    private final FoodLines foods;
    private final Sense sense;
    private final String spareTitle;
    private final LineReceiver receiver;
    private final RepairBudget budget;
    private GuardedDraft draft;
    private ListGuard list;
    private StepGuard steps;
    private int chatter;
    private int stalls;
    private int lastStepNumber;

    /** @param spareTitle for a draft to which the model gives none; may be empty */
    public RecipeGuard(
            GuardRules guardRules,
            Sense sense,
            CookRequest request,
            String spareTitle,
            LineReceiver receiver,
            RepairBudget budget) {
        this.guardRules = guardRules;
        this.request = request;
        this.guarding = new Guarding(guardRules.lexicon(), request);
        this.foods = new FoodLines(guardRules, sense, request);
        this.sense = sense;
        this.spareTitle = spareTitle;
        this.receiver = receiver;
        this.budget = budget;
        beginDraft();
    }

    /** A whole recipe that meets the request. If there is none, or the writer fails, all that was shown has been withdrawn. */
    public Optional<GuardedRecipe> cook(AnswerWriter writer) {
        for (int drafts = 0; drafts < MOST_DRAFTS && budget.spendCall(); drafts++) {
            if (drafts > 0) {
                budget.note(Repair.Kind.RESTARTED, draft.title());
                beginDraft();
            }
            boolean passed = false;
            try {
                passed = writeDraft(writer, drafts > 0);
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
        draft = new GuardedDraft(guarding, receiver);
        list = new ListGuard(guardRules, guarding, request, spareTitle, foods, sense, draft, budget);
        steps = new StepGuard(guardRules, guarding, request, foods, sense, draft, list, budget);
        stalls = 0;
    }

    /** Returns whether the draft is whole, and passes as a whole. */
    private boolean writeDraft(AnswerWriter writer, boolean differently) {
        GuardAction move = call(writer, "", differently);
        while (draft.spoiledBy().isEmpty() && move instanceof GuardAction.Resume(String lead, boolean anew)) {
            move = budget.spendCall()
                    ? call(writer, (draft.nextMark() + " " + lead).strip(), anew)
                    : new GuardAction.Cut("more than " + guardRules.limits().calls() + " calls");
        }
        Optional<String> fault =
                move instanceof GuardAction.Cut(String reason) ? Optional.of(reason) : faultOfTheWhole();
        fault.ifPresent(reason -> budget.note(Repair.Kind.CUT, reason));
        return fault.isEmpty();
    }

    /** Each line has passed on its own; this is the last word, on the recipe as a whole. */
    private Optional<String> faultOfTheWhole() {
        if (draft.spoiledBy().isPresent()) {
            return draft.spoiledBy().map(line -> "a line was withheld: " + line);
        }
        Answer whole = draft.recipe().answer();
        return new RecipeScreen(guardRules.lexicon(), request).passes(whole)
                ? sense.faultOf(whole)
                : Optional.of("it did not pass as a whole");
    }

    /** @param opening how the model's first line is begun for it; empty for a new answer */
    private GuardAction call(AnswerWriter writer, String opening, boolean differently) {
        var parser = new AnswerParser();
        parser.feed(draft.text());
        chatter = 0;
        lastStepNumber = draft.steps().size();
        String before = draft.text();
        try (AnswerWriter.Passage passage = writer.write(draft.text() + opening, differently)) {
            TextPieces lines = TextPieces.lines(passage);
            boolean first = !opening.isEmpty();
            for (Piece piece = lines.next(); piece != null; piece = lines.next()) {
                String text = piece.text().stripTrailing();
                if (first && NEW_RECIPE.matcher(text).lookingAt()) {
                    budget.modelCannotContinue();
                    draft.withdraw();
                    beginDraft();
                    parser = new AnswerParser();
                } else if (first && !OWN_MARK.matcher(text).lookingAt()) {
                    text = opening + (opening.contains(" ") ? "" : " ") + text;
                }
                first = false;
                GuardAction move = judge(parser.line(text), piece.whole());
                if (!(move instanceof GuardAction.ReadOn)) {
                    return move;
                }
                if (!piece.whole()) {
                    return carryOn(before);
                }
            }
            return passage.cutShort() ? carryOn(before) : closePart();
        }
    }

    /** The model was stopped by its token limit, or inside a line without end, so it goes on in another call. */
    private GuardAction carryOn(String draftBefore) {
        if (draft.listClosed() ? steps.isEnding(chatter > 0) : list.isEnding()) {
            return closePart();
        }
        steps.showHeld();
        stalls = draft.text().equals(draftBefore) ? stalls + 1 : 0;
        if (!budget.modelContinues() || stalls >= MOST_STALLS) {
            return new GuardAction.Cut("the model could not go on past its token limit");
        }
        return stalls > 0 ? GuardAction.rewrite() : GuardAction.resume();
    }

    private GuardAction judge(AnswerLine line, boolean whole) {
        String text = line.text().replaceAll("(?U)\\s+", " ").strip();
        boolean inSteps = draft.listClosed();
        AnswerLine.Kind kind = inSteps ? kindAmongSteps(line) : line.kind();
        if (!whole && kind != AnswerLine.Kind.STEP) {
            return GuardAction.READ_ON;
        }
        if (kind == AnswerLine.Kind.INGREDIENT || kind == AnswerLine.Kind.STEP) {
            chatter = 0;
        }
        return switch (kind) {
            case TITLE -> list.title(text);
            case INGREDIENTS_HEADING -> inSteps ? steps.loop() : chat();
            case INGREDIENT -> list.take(text);
            case STEPS_HEADING -> inSteps ? chat() : list.close(true);
            case STEP -> steps.take(text, whole);
            case OTHER -> {
                if (!inSteps && text.endsWith(":")) {
                    list.subheading();
                }
                yield text.isEmpty() ? GuardAction.READ_ON : chat();
            }
        };
    }

    /** To the parser, all that follows "Tip:" is notes. A line that carries on the steps' numbers is a step. */
    private AnswerLine.Kind kindAmongSteps(AnswerLine line) {
        Matcher numbered = STEP_NUMBER.matcher(line.raw());
        if (!numbered.lookingAt()) {
            return line.kind();
        }
        int number = Integer.parseInt(numbered.group(1));
        boolean carriesOn = line.kind() == AnswerLine.Kind.OTHER && number == lastStepNumber + 1;
        if (line.kind() != AnswerLine.Kind.STEP && !carriesOn) {
            return line.kind();
        }
        lastStepNumber = number;
        return AnswerLine.Kind.STEP;
    }

    /** Greetings and notes are never shown, so they need no check, only an end. */
    private GuardAction chat() {
        return ++chatter > MOST_CHATTER ? closePart() : GuardAction.READ_ON;
    }

    private GuardAction closePart() {
        return draft.listClosed() ? steps.end() : list.close(false);
    }
}
