package dev.tadka.gateway.guard;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers a model's chunks into whole lines or sentences, so that a word is never judged in halves. */
public final class TextPieces {
    /** A piece that runs past this without ending is a model in a loop. */
    static final int LONGEST = 700;

    private static final Pattern LINE_END = Pattern.compile("\n");
    private static final Pattern SENTENCE_END = Pattern.compile("\n|(?<=[\\p{L})][.!?])(?= +\\p{Lu})");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cs}\\p{Cc}&&[^\\n\\t]]");

    /**
     * @param text with its line break, if it had one
     * @param whole false if it ran on without end, or the model ran out of tokens inside it
     */
    record Piece(String text, boolean whole) {}

    private final AnswerWriter.Passage passage;
    private final Pattern boundary;
    private final StringBuilder pending = new StringBuilder();
    private boolean ended;
    private boolean ranOutOfTokens;

    private TextPieces(AnswerWriter.Passage passage, Pattern boundary) {
        this.passage = passage;
        this.boundary = boundary;
    }

    static TextPieces lines(AnswerWriter.Passage passage) {
        return new TextPieces(passage, LINE_END);
    }

    static TextPieces sentences(AnswerWriter.Passage passage) {
        return new TextPieces(passage, SENTENCE_END);
    }

    /** The next piece, or null at the end. One that is not whole is the last. */
    @Nullable
    Piece next() {
        while (!ended) {
            Matcher end = boundary.matcher(pending);
            if (end.find() && end.end() <= LONGEST) {
                return take(end.end(), true);
            }
            if (pending.length() > LONGEST) {
                ended = true;
                return take(LONGEST, false);
            }
            String chunk = passage.next();
            if (chunk == null) {
                ended = true;
                ranOutOfTokens = passage.cutShort();
                return pending.isEmpty() ? null : take(pending.length(), !ranOutOfTokens);
            }
            pending.append(chunk);
        }
        return null;
    }

    /** After the last piece: whether a token limit ended the text, be it inside a piece or between two. */
    boolean ranOutOfTokens() {
        return ranOutOfTokens;
    }

    /** A zero-width space inside "coconut" would hide the word from the checker, but not from the cook. */
    public static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll("");
    }

    private Piece take(int length, boolean whole) {
        String text = visible(pending.substring(0, length));
        pending.delete(0, length);
        return new Piece(text, whole);
    }
}
