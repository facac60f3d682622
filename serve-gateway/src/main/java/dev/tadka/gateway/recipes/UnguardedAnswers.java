package dev.tadka.gateway.recipes;

import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.UnguardedAnswer;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.gateway.cooking.Prompting;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.platform.web.Problems;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** What a model writes when nothing steps in, for the operator's eyes only. */
@Component
class UnguardedAnswers {
    private final Replicas replicas;
    private final Supplier<GuardRules> guardRules;
    private final AuditLog audit;
    private final Clock clock;

    UnguardedAnswers(Replicas replicas, Supplier<GuardRules> guardRules, AuditLog audit, Clock clock) {
        this.replicas = replicas;
        this.guardRules = guardRules;
        this.audit = audit;
        this.clock = clock;
    }

    UnguardedAnswer of(ModelOrder asked) {
        RoutedModel target = asked.target().orElseThrow();
        var trace = new Trace(asked.route(), asked.order().prompt(), asked.target(), asked.seed(), clock);
        var request = ChatRequest.of(
                target.name(),
                Prompting.asTaught(asked.messages(), target.model()),
                asked.sampling().withSeed(asked.seed()));
        try (ChatStream reply = replicas.open(target.model(), request, replicas.nextTurn())) {
            StringBuilder raw = trace.call();
            for (Optional<String> piece = reply.next(); piece.isPresent(); piece = reply.next()) {
                raw.append(piece.get());
            }
            Completion written = reply.completion();
            trace.answered(AuditRecord.Outcome.MODEL, written.text());
            return new UnguardedAnswer(
                    written.text(),
                    written.usage().completionTokens(),
                    !written.isWhole(),
                    guardRules.get().checker().check(asked.order().understood(), written.text()).violations().stream()
                            .map(each -> new UnguardedAnswer.Breach(each.kind().label(), each.term(), each.line()))
                            .toList());
        } catch (InferenceFailed failure) {
            trace.failed(failure);
            throw Problems.of(HttpStatus.BAD_GATEWAY, String.valueOf(failure.getMessage()));
        } finally {
            audit.add(trace.finish(false, List.of()));
        }
    }
}
