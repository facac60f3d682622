package dev.tadka.gateway.guard;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.AnswerLine;
import dev.tadka.cookbook.AnswerParser;
import dev.tadka.cookbook.Repetition;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.gateway.guard.TextPieces.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Guards an answer in the model's own shape, a sentence at a time. Nothing that it has shown is taken back. */
public final class ProseGuard {
    private static final int ADVICE_SENTENCES = 5;
    private static final double SAME_SENTENCE = 0.85;
    private static final Pattern HEADING_OR_LISTED_AMOUNT = Pattern.compile("#.*|[-*•] *[\\d\\p{No}].*[^.!?]");

    public enum Style {
        /** A few whole sentences with no recipe layout, which end where the model begins to repeat itself. */
        ADVICE,
        /** As long as the model's tokens allow. It may be a table or a song, so it may repeat itself. */
        CHAT
    }

    /**
     * An answer that has passed.
     *
     * @param text with the model's own line breaks
     * @param unverified the ingredient lines that the cook should check herself
     */
    public record Prose(List<String> sentences, String text, List<String> unverified, Ending ending) {}

    private final Guarding guarding;
    private final SplitFoodFinder seams;
    private final Style style;
    private final Consumer<String> shown;
    private final RepairBudget budget;
    private final List<String> sentences = new ArrayList<>();
    private final List<String> ingredients = new ArrayList<>();
    private final List<String> unverified = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private AnswerParser parser = new AnswerParser();
    /** The white space after the last sentence, held back until another follows it. */
    private String gap = "";

    /** Each sentence goes to {@code shown} as it passes, with the white space before it. */
    public ProseGuard(Guarding guarding, Style style, Consumer<String> shown, RepairBudget budget) {
        this.guarding = guarding;
        this.seams = new SplitFoodFinder(guarding);
        this.style = style;
        this.shown = shown;
        this.budget = budget;
    }

    /** The answer, unless all that the model wrote was withheld. A limit or the model itself may leave it empty. */
    public Optional<Prose> answer(AnswerWriter writer) {
        Ending ending = null;
        for (boolean again = false; ending == null; again = true) {
            ending = budget.spendCall() ? call(writer, again) : Ending.WITHHELD;
        }
        return sentences.isEmpty() && ending == Ending.WITHHELD
                ? Optional.empty()
                : Optional.of(new Prose(List.copyOf(sentences), text.toString(), List.copyOf(unverified), ending));
    }

    /** Returns null when the model should write on again from the last good sentence. */
    private @Nullable Ending call(AnswerWriter writer, boolean again) {
        int before = sentences.size();
        parser = new AnswerParser();
        sentences.forEach(parser::line);
        try (AnswerWriter.Passage passage = writer.write(text.toString(), again)) {
            TextPieces pieces = TextPieces.sentences(passage);
            String space = "";
            for (Piece piece = pieces.next(); piece != null; piece = pieces.next()) {
                String written = piece.text();
                String sentence = written.strip();
                if (sentence.isEmpty()) {
                    space += written;
                    continue;
                }
                space += written.substring(0, written.indexOf(sentence));
                boolean resuming = again && sentences.size() == before;
                gap = resuming && space.isEmpty() ? gap : space;
                if (style == Style.ADVICE && sentences.size() == ADVICE_SENTENCES) {
                    return Ending.LIMIT;
                }
                if (!piece.whole()) {
                    return breakOff(sentence, pieces);
                }
                if (goesInCircles(sentence, resuming)) {
                    return drop(sentence);
                }
                // No swapping here: "use oil, which tastes of coconut" would be safe, and false.
                if (!show(sentence)) {
                    return budget.spendRewrite(sentence) ? null : drop(sentence);
                }
                space = written.substring(written.stripTrailing().length());
            }
            if (pieces.ranOutOfTokens()) {
                return Ending.LIMIT;
            }
        }
        // A model that writes nothing in place of a withheld sentence has not made the answer whole.
        return again && sentences.size() == before ? Ending.WITHHELD : Ending.WHOLE;
    }

    /** The last word may be half of a longer one, which could be forbidden, so it is never shown. */
    private Ending breakOff(String unfinished, TextPieces pieces) {
        if (!pieces.ranOutOfTokens()) {
            return drop(unfinished);
        }
        int lastSpace = unfinished.lastIndexOf(' ');
        if (style == Style.CHAT && lastSpace > 0) {
            var _ = show(unfinished.substring(0, lastSpace).strip());
        }
        return Ending.LIMIT;
    }

    /** Returns false, having shown nothing, for a sentence that is withheld. */
    private boolean show(String sentence) {
        AnswerLine line = parser.line(sentence);
        if (style == Style.ADVICE && isRecipeLayout(line)) {
            return false;
        }
        boolean isIngredient = line.kind() == AnswerLine.Kind.INGREDIENT;
        Ruling ruling;
        if (isIngredient) {
            ruling = guarding.ingredient(line.text());
        } else {
            ruling = ingredients.isEmpty() ? guarding.advice(sentence) : guarding.step(sentence, "", ingredients);
        }
        if (!ruling.mayShow() || seams.completesAForbiddenFood(sentence)) {
            return false;
        }
        if (isIngredient) {
            ingredients.add(line.text());
        }
        if (isIngredient && ruling.isMarked()) {
            unverified.add(line.text());
        }
        String added = sentences.isEmpty() ? sentence : (gap.isEmpty() ? " " : gap) + sentence;
        seams.add(sentence);
        sentences.add(sentence);
        text.append(added);
        shown.accept(added);
        return true;
    }

    /** A model that was taught recipes slips into one, and its headings and amounts are no answer to a question. */
    private static boolean isRecipeLayout(AnswerLine line) {
        return line.kind() == AnswerLine.Kind.INGREDIENTS_HEADING
                || line.kind() == AnswerLine.Kind.STEPS_HEADING
                || HEADING_OR_LISTED_AMOUNT.matcher(line.raw()).matches();
    }

    private Ending drop(String sentence) {
        budget.note(Repair.Kind.DROPPED, sentence);
        return Ending.WITHHELD;
    }

    /** A model that cannot continue an answer begins it anew. */
    private boolean goesInCircles(String sentence, boolean resuming) {
        if (style == Style.CHAT) {
            return resuming && sentences.indexOf(sentence) == 0;
        }
        return Repetition.stutters(sentence)
                || sentences.stream().anyMatch(earlier -> LineQuality.overlap(sentence, earlier) >= SAME_SENTENCE);
    }
}
