package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.backend.Reply;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.guard.Pen;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.Sampling;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the guard write with a served model, for one request. */
final class ModelPen implements Pen {
    /** At a low temperature another seed mostly gives the same line again. */
    private static final double REWRITE_TEMPERATURE = 0.7;

    private final Replicas replicas;
    private final ServedModel model;
    private final int turn;
    private final List<ChatMessage> messages;
    private final Ticket ticket;
    private final Trace trace;
    private final Duration timeout;
    private int calls;
    private int promptTokens;
    private int completionTokens;

    ModelPen(
            Replicas replicas,
            ServedModel model,
            List<ChatMessage> messages,
            Ticket ticket,
            Trace trace,
            Duration timeout) {
        this.replicas = replicas;
        this.model = model;
        this.turn = replicas.nextTurn();
        this.messages = messages;
        this.ticket = ticket;
        this.trace = trace;
        this.timeout = timeout;
    }

    @Override
    public Passage write(String soFar, boolean differently) {
        Sampling usual = ticket.sampling();
        var sampling = new Sampling(
                usual.maxTokens(),
                differently ? Math.max(usual.temperature(), REWRITE_TEMPERATURE) : usual.temperature(),
                usual.topP(),
                ticket.seed() + calls++,
                usual.repetitionPenalty(),
                usual.breakLoops());
        Reply reply = replicas.open(
                model, ChatRequest.of(model.id(), messages, sampling).continuing(soFar), turn);
        return new Writing(reply, trace.call());
    }

    /** A call that was cut off is never counted by its server, so its chunks count as its tokens. */
    Completion.Usage usage() {
        return new Completion.Usage(promptTokens, completionTokens);
    }

    private final class Writing implements Passage {
        private final Reply reply;
        private final StringBuilder raw;
        private int chunks;

        Writing(Reply reply, StringBuilder raw) {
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
            if (piece == null) {
                Completion.Usage counted = reply.completion().usage();
                promptTokens += counted.promptTokens();
                chunks = Math.max(chunks, counted.completionTokens());
            } else {
                raw.append(piece);
                chunks++;
            }
            return piece;
        }

        @Override
        public boolean cutShort() {
            return !reply.completion().isWhole();
        }

        @Override
        public void close() {
            completionTokens += chunks;
            reply.close();
        }
    }
}
