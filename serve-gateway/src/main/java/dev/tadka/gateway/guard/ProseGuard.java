package dev.tadka.gateway.guard;

import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.guard.Pieces.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Guards an answer that is no recipe, such as advice on a substitution, a sentence at a time. */
public final class ProseGuard {
    private static final double SAME_SENTENCE = 0.85;

    private final Rulebook rulebook;
    private final CookRequest request;
    private final int mostSentences;
    private final Diner diner;
    private final Effort effort;
    private final List<String> sentences = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    /**
     * An answer that has passed.
     *
     * @param text with the model's own line breaks
     */
    public record Prose(List<String> sentences, String text) {}

    public ProseGuard(Rulebook rulebook, CookRequest request, int mostSentences, Diner diner, Effort effort) {
        this.rulebook = rulebook;
        this.request = request;
        this.mostSentences = mostSentences;
        this.diner = diner;
        this.effort = effort;
    }

    /** The answer, unless the model wrote no sentence that could be shown. */
    public Optional<Prose> answer(Pen pen) {
        boolean again = false;
        while (effort.spendCall() && call(pen, again)) {
            again = true;
        }
        return sentences.isEmpty()
                ? Optional.empty()
                : Optional.of(new Prose(List.copyOf(sentences), text.toString().strip()));
    }

    /** Returns whether the model should continue from the last good sentence. */
    private boolean call(Pen pen, boolean differently) {
        try (Pen.Passage passage = pen.write(text.toString().stripTrailing(), differently)) {
            Pieces pieces = Pieces.sentences(passage);
            for (Piece piece = pieces.next(); piece != null && piece.whole(); piece = pieces.next()) {
                String sentence = piece.text().strip();
                if (sentence.isEmpty()) {
                    text.append(piece.text());
                } else if (Wording.stutters(sentence) || isRepeat(sentence)) {
                    effort.note(Repair.Kind.DROPPED, sentence);
                    return false;
                } else if (!passes(piece.text())) {
                    // No swapping here: "use oil, which tastes of coconut" would be safe, and false.
                    if (effort.spendRewrite(sentence)) {
                        return true;
                    }
                    effort.note(Repair.Kind.DROPPED, sentence);
                    return false;
                } else if (!show(piece.text())) {
                    return false;
                }
            }
        }
        return false;
    }

    private boolean show(String piece) {
        boolean runsTogether = !text.isEmpty()
                && !Character.isWhitespace(text.charAt(text.length() - 1))
                && !Character.isWhitespace(piece.charAt(0));
        text.append(runsTogether ? " " : "").append(piece);
        sentences.add(piece.strip());
        diner.step(piece.strip());
        return sentences.size() < mostSentences;
    }

    private boolean passes(String sentence) {
        return rulebook.checker().checkAdvice(request, sentence).passes();
    }

    private boolean isRepeat(String sentence) {
        return sentences.stream().anyMatch(earlier -> Wording.overlap(sentence, earlier) >= SAME_SENTENCE);
    }
}
