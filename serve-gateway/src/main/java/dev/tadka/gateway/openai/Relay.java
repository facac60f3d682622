package dev.tadka.gateway.openai;

import dev.tadka.contract.gateway.AuditRecord.Outcome;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.Prompting;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Passes a chat that rules nothing out to its model, and the answer back token by token. */
@Component
class Relay {
    private final Replicas replicas;
    private final AuditLog audit;
    private final Clock clock;

    Relay(Replicas replicas, AuditLog audit, Clock clock) {
        this.replicas = replicas;
        this.audit = audit;
        this.clock = clock;
    }

    void pass(Chat chat, RoutedModel target, long seed, ChatAnswer answer) throws IOException {
        var trace = new Trace(OpenAiRoutes.CHAT, chat.said("user").getLast(), Optional.of(target), seed, clock);
        var request = new ChatRequest(
                target.name(),
                Prompting.asTaught(chat.messages(), target.model()),
                chat.sampling().withSeed(seed),
                chat.stop(),
                chat.schema(),
                0,
                Deadlines.PATIENT);
        try (ChatStream reply = replicas.open(target.model(), request, replicas.nextTurn())) {
            answer.begin();
            reply.beforeWaiting(answer::flush);

            StringBuilder raw = trace.call();
            for (Optional<String> piece = reply.next(); piece.isPresent(); piece = reply.next()) {
                raw.append(piece.get());
                trace.shown(piece.get());
                answer.add(piece.get());
            }
            Completion completion = reply.completion();
            trace.answered(Outcome.MODEL, completion.text());
            answer.finish(completion.isWhole() ? Ending.WHOLE : Ending.LIMIT, completion.usage());
        } catch (InferenceFailed e) {
            trace.failed(e);
            answer.fail(refusal(e));
        } finally {
            audit.add(trace.finish(false, List.of()));
        }
    }

    /** The failure's own message names the server, which is for the operator's log and audit, not for a key's holder. */
    private static ErrorResponseException refusal(InferenceFailed failure) {
        return switch (failure.kind()) {
            case PROMPT_TOO_LONG -> Problems.badField("messages", "are longer than the model's context");
            case BAD_REQUEST -> Problems.badField("body", "was refused by the model server");
            case TIMED_OUT -> Problems.of(HttpStatus.GATEWAY_TIMEOUT, "The model stopped answering.");
            case BROKEN_ANSWER, SERVER_ERROR -> Problems.of(HttpStatus.BAD_GATEWAY, "The model's answer broke off.");
            case UNREACHABLE, BUSY, UNKNOWN_MODEL, UNAUTHORIZED, ADAPTER_REFUSED, CANCELLED ->
                Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, "The model is not available just now.", 5);
        };
    }
}
