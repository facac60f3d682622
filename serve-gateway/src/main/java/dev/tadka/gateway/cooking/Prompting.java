package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.choice.Grounding;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.inference.ChatMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Asks each model the way it was taught. */
@Component
public class Prompting {
    private final ServedCorpus corpus;
    private final Supplier<GuardRules> guardRules;

    Prompting(ServedCorpus corpus, Supplier<GuardRules> guardRules) {
        this.corpus = corpus;
        this.guardRules = guardRules;
    }

    /** The messages, after the model's own system message unless they bring one. */
    public static List<ChatMessage> asTaught(List<ChatMessage> messages, ServedModel model) {
        return opened(messages, Prompt.ofVersion(model.promptVersion()), Optional.empty());
    }

    /** The messages, with the rules after the last one, where a model that was taught recipes has seen them. */
    public static List<ChatMessage> askingFor(CookRequest rules, List<ChatMessage> messages) {
        var all = new ArrayList<>(messages);
        ChatMessage last = all.removeLast();
        all.add(new ChatMessage(last.role(), last.content() + "\n" + rules.rulesForAModel()));
        return all;
    }

    /** The messages, with the rules in the first. Some chat templates refuse a second system message. */
    public static List<ChatMessage> keepingTo(CookRequest rules, List<ChatMessage> messages) {
        var all = new ArrayList<>(messages);
        String own = all.getFirst().role().equals("system") ? all.removeFirst().content() + "\n\n" : "";
        all.addFirst(ChatMessage.system(
                own + "Any food that you name must keep to these rules: " + rules.describeRules() + "."));
        return all;
    }

    /** Whether the model is asked with a prompt that shows it a recipe to change. */
    static boolean adapts(ModelOrder modelOrder, ServedModel model) {
        return promptFor(modelOrder, model).isAdapting();
    }

    /**
     * As {@link #asTaught}. A grounded prompt gets the nearest recipe that breaks none of the order's rules.
     *
     * @param toChange for a model that {@link #adapts}
     */
    List<ChatMessage> forRecipe(ModelOrder modelOrder, ServedModel model, Optional<Reference> toChange, Trace trace) {
        Prompt prompt = promptFor(modelOrder, model);
        Order order = modelOrder.order();
        Optional<Reference> reference = prompt.isGrounded() && !hasSystemMessage(modelOrder.messages())
                ? new Grounding(corpus.index(), guardRules.get().lexicon())
                        .nearest(order.prompt(), order.understood(), _ -> true)
                        .map(Reference::of)
                : toChange;
        reference.ifPresent(shown -> trace.groundedIn(shown.recipe().title()));
        // The recipe to change stands for a chat's earlier turns, and the order holds its rules.
        List<ChatMessage> messages =
                toChange.isPresent() ? List.of(ChatMessage.user(order.prompt())) : modelOrder.messages();
        return opened(messages, prompt, reference);
    }

    private static Prompt promptFor(ModelOrder modelOrder, ServedModel model) {
        return Optional.ofNullable(modelOrder.approach().grounded())
                .map(grounded -> grounded ? Prompt.grounded() : Prompt.plain())
                .orElseGet(() -> Prompt.ofVersion(model.promptVersion()));
    }

    private static List<ChatMessage> opened(List<ChatMessage> messages, Prompt prompt, Optional<Reference> reference) {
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
