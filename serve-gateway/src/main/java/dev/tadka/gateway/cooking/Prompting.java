package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Grounding;
import dev.tadka.cookbook.Prompt;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.FallbackCorpus;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.inference.ChatMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Asks each model the way it was taught. */
@Component
public class Prompting {
    private final FallbackCorpus corpus;
    private final Supplier<Rulebook> rulebook;

    Prompting(FallbackCorpus corpus, Supplier<Rulebook> rulebook) {
        this.corpus = corpus;
        this.rulebook = rulebook;
    }

    /** The messages, after the model's own system message unless they bring one. */
    public static List<ChatMessage> asTaught(List<ChatMessage> messages, ServedModel model) {
        return opened(messages, Prompt.ofVersion(model.promptVersion()), Optional.empty());
    }

    /** As {@link #asTaught}, and a grounded prompt gets the nearest recipe that breaks none of the order's rules. */
    List<ChatMessage> messages(Ticket ticket, ServedModel model, Trace trace) {
        Prompt prompt = Optional.ofNullable(ticket.grounded())
                .map(grounded -> grounded ? Prompt.grounded() : Prompt.latest())
                .orElseGet(() -> Prompt.ofVersion(model.promptVersion()));
        Order order = ticket.order();
        Optional<Answer> reference = Optional.empty();
        if (prompt.isGrounded() && order.kind() == Order.Kind.RECIPE && !hasSystemMessage(ticket.messages())) {
            reference = new Grounding(corpus.index(), rulebook.get().lexicon())
                    .nearest(order.prompt(), order.understood(), _ -> true);
            reference.map(Answer::title).ifPresent(trace::groundedIn);
        }
        return opened(ticket.messages(), prompt, reference);
    }

    private static List<ChatMessage> opened(List<ChatMessage> messages, Prompt prompt, Optional<Answer> reference) {
        var all = new ArrayList<>(messages);
        if (!hasSystemMessage(messages)) {
            all.addFirst(ChatMessage.system(prompt.system(reference).content()));
        }
        return all;
    }

    private static boolean hasSystemMessage(List<ChatMessage> messages) {
        return messages.stream().anyMatch(message -> message.role().equals("system"));
    }
}
