package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.guard.AnswerWriter;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.Sampling;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the guard write with a served model, for one request. */
final class ModelAnswerWriter implements AnswerWriter {
    /** At a low temperature another seed mostly gives the same line again. */
    private static final double REWRITE_TEMPERATURE = 0.7;

    /** Ends the work on a recipe at once: its guard would take the cut for the model's fault, and try to mend it. */
    static final class OutOfTokens extends RuntimeException {}

    private static final Passage NO_TOKENS_LEFT = new Passage() {
        @Override
        public @Nullable String next() {
            return null;
        }

        @Override
        public boolean cutShort() {
            return true;
        }

        @Override
        public void close() {}
    };

    private final Replicas replicas;
    private final ServedModel model;
    private final int turn;
    private final List<ChatMessage> messages;
    private final ModelOrder modelOrder;
    private final Trace trace;
    private final Duration timeout;
    private int calls;
    private int promptTokens;
    private int completionTokens;
    private boolean outOfTokens;
    private StringBuilder draft = new StringBuilder();

    ModelAnswerWriter(
            Replicas replicas,
            ServedModel model,
            List<ChatMessage> messages,
            ModelOrder modelOrder,
            Trace trace,
            Duration timeout) {
        this.replicas = replicas;
        this.model = model;
        this.turn = replicas.nextTurn();
        this.messages = messages;
        this.modelOrder = modelOrder;
        this.trace = trace;
        this.timeout = timeout;
    }

    @Override
    public Passage write(String soFar, boolean differently) {
        ModelOrder.Bounds bounds = modelOrder.bounds();
        int left = bounds.tokens() - completionTokens;
        if (left <= 0) {
            runOut();
            return NO_TOKENS_LEFT;
        }
        Sampling usual = modelOrder.sampling();
        var sampling = new Sampling(
                Math.min(usual.maxTokens(), left),
                differently ? Math.max(usual.temperature(), REWRITE_TEMPERATURE) : usual.temperature(),
                usual.topP(),
                modelOrder.seed() + calls++,
                usual.repetitionPenalty(),
                usual.breakLoops());
        var request =
                new ChatRequest(model.id(), messages, sampling, bounds.stop(), bounds.schema(), 0, Deadlines.PATIENT);
        ChatStream reply = replicas.open(model, request.continuing(soFar), turn);
        draft = new StringBuilder(soFar);
        return new Writing(reply, trace.call());
    }

    /** Of all the calls together, those that were cut off included. */
    Completion.Usage usage() {
        return new Completion.Usage(promptTokens, completionTokens);
    }

    /** Whether the caller's limit ended the answer. */
    boolean isOutOfTokens() {
        return outOfTokens;
    }

    /** The whole lines of the answer as the model last saw it. Nothing has ruled on them. */
    String lastDraft() {
        return draft.substring(0, draft.lastIndexOf("\n") + 1);
    }

    private void runOut() {
        outOfTokens = true;
        if (modelOrder.shape() == ModelOrder.Shape.RECIPE) {
            throw new OutOfTokens();
        }
    }

    private final class Writing implements Passage {
        private final ChatStream reply;
        private final StringBuilder raw;
        private int chunks;

        Writing(ChatStream reply, StringBuilder raw) {
            this.reply = reply;
            this.raw = raw;
        }

        @Override
        public @Nullable String next() {
            if (trace.elapsed().compareTo(timeout) > 0) {
                throw new InferenceFailed(
                        InferenceFailed.Kind.TIMED_OUT, "The answer took more than " + timeout.toSeconds() + " s");
            }
            String piece = reply.next().orElse(null);
            if (piece != null) {
                raw.append(piece);
                draft.append(piece);
                chunks++;
            } else if (cutShort()
                    && completionTokens + tokens() >= modelOrder.bounds().tokens()) {
                runOut();
            }
            return piece;
        }

        @Override
        public boolean cutShort() {
            return !reply.completion().isWhole();
        }

        @Override
        public void close() {
            promptTokens += reply.usage().promptTokens();
            completionTokens += tokens();
            reply.close();
        }

        /** From a server that counts only at the end, each chunk is taken for a token. */
        private int tokens() {
            return Math.max(chunks, reply.usage().completionTokens());
        }
    }
}
