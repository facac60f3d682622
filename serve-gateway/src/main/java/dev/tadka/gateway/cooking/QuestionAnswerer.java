package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.question.BackgroundKnowledge;
import dev.tadka.cookbook.question.Excerpt;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.OrderDispatcher.Served;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.guard.ProseGuard;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.guard.RepairBudget;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Answers a question: with the note that answers it, else from the model, which is never left to guess at safety. */
@Component
class QuestionAnswerer {
    private static final String NO_SOUND_ANSWER =
            "I don't have a sound answer to that, and I won't guess where health is"
                    + " at stake. Please ask a food safety authority or a doctor. If you doubt a food, do not eat it.";
    private static final String NO_MODEL =
            "Your collection has no note on that, and I can't write answers just now. Please try again in a while.";
    private static final String NOTHING_PASSED = "I could not come up with an answer that keeps to your rules.";

    private final Supplier<GuardRules> guardRules;
    private final Replicas replicas;
    private final ServedCorpus corpus;
    private final GatewaySettings settings;

    QuestionAnswerer(
            Supplier<GuardRules> guardRules, Replicas replicas, ServedCorpus corpus, GatewaySettings settings) {
        this.guardRules = guardRules;
        this.replicas = replicas;
        this.corpus = corpus;
        this.settings = settings;
    }

    Served answer(ModelOrder modelOrder, LineReceiver receiver, Trace trace, RepairBudget budget) {
        OnShow onShow = modelOrder.approach().onShow();
        String dish = onShow == null
                ? modelOrder.order().earlierDish()
                : onShow.recipe().answer().title();
        var background =
                new BackgroundKnowledge(corpus.articles(), guardRules.get().lexicon());
        String question = modelOrder.order().text();
        CookRequest rules = modelOrder.order().understood().rulesOnly();
        Optional<Excerpt> note = background.note(question, dish, rules);
        boolean ofSafety = background.isOfSafety(question, dish);
        if (note.isPresent()
                && (ofSafety
                        || !modelOrder.approach().own()
                        || background.isOfSafety(note.get().title(), ""))) {
            return fromNote(modelOrder, note.get(), receiver, trace);
        }
        if (ofSafety) {
            throw CookRefusals.nothing(true, NO_SOUND_ANSWER);
        }
        String asked = (dish.isBlank() || !background.leavesDishOpen(question) ? "" : "The dish: " + dish + "\n")
                + question
                + (rules.isConstrained() ? "\nIt must be: " + rules.describeRules() + "." : "");
        return fromModel(modelOrder, asked, background.near(question, dish, rules), receiver, trace, budget);
    }

    private Served fromNote(ModelOrder modelOrder, Excerpt note, LineReceiver receiver, Trace trace) {
        note.sentences().forEach(receiver::step);
        trace.groundedIn(note.title());
        var prose = new Prose(note.sentences(), note.text(), List.of(), Ending.WHOLE);
        String notice = "From your collection: " + credit(note, modelOrder) + ".";
        return new Served(
                modelOrder.answer(trace, prose, null, 0, notice, note.source()),
                Ending.WHOLE,
                new Completion.Usage(0, 0));
    }

    private Served fromModel(
            ModelOrder modelOrder,
            String asked,
            List<Excerpt> shown,
            LineReceiver receiver,
            Trace trace,
            RepairBudget budget) {
        RoutedModel target = modelOrder.target().orElseThrow(() -> CookRefusals.nothing(false, NO_MODEL));
        shown.stream().findFirst().map(Excerpt::title).ifPresent(trace::groundedIn);
        List<ChatMessage> messages = QuestionPrompt.ask(asked, shown).stream()
                .map(message -> new ChatMessage(message.role(), message.content()))
                .toList();
        var writer =
                new ModelAnswerWriter(replicas, target.model(), messages, modelOrder, trace, settings.answerTimeout());
        var guard = new ProseGuard(
                guarding(modelOrder), ProseGuard.Style.ADVICE, sentence -> receiver.step(sentence.strip()), budget);
        try {
            Prose prose = guard.answer(writer)
                    .filter(written -> !written.text().isEmpty())
                    .orElseThrow(() -> CookRefusals.nothing(true, NOTHING_PASSED));
            String notice = ownAnswer(shown, modelOrder) + cutShort(prose.ending());
            CorpusRecipe.Source source =
                    shown.isEmpty() ? null : shown.getFirst().source();
            return new Served(
                    modelOrder.answer(trace, prose, target, budget.repairs().size(), notice, source),
                    prose.ending(),
                    writer.usage());
        } catch (InferenceFailed e) {
            boolean answered = CookRefusals.modelAnswered(e, trace);
            throw CookRefusals.nothing(answered, answered ? NOTHING_PASSED : NO_MODEL);
        }
    }

    private String ownAnswer(List<Excerpt> shown, ModelOrder modelOrder) {
        String credits =
                shown.stream().map(each -> credit(each, modelOrder)).distinct().collect(Collectors.joining(" and "));
        return "This is the model's own answer, not a note of your collection, and it may be wrong."
                + (shown.isEmpty() ? "" : " The model was shown " + credits + ".");
    }

    /** The title lets her see which question was answered, unless it would itself suggest a food that she refuses. */
    private String credit(Excerpt excerpt, ModelOrder modelOrder) {
        String name = guarding(modelOrder).advice(excerpt.title()).mayShow() ? '“' + excerpt.title() + '”' : "a note";
        String owed = excerpt.source().credit();
        return owed.isEmpty() ? name : name + " (" + owed + ")";
    }

    private static String cutShort(Ending ending) {
        return switch (ending) {
            case WHOLE -> "";
            case LIMIT -> " This answer is cut short: it ran on for too long.";
            case WITHHELD -> " This answer is cut short: the rest of it did not pass my checks.";
        };
    }

    private Guarding guarding(ModelOrder modelOrder) {
        return new Guarding(
                guardRules.get().lexicon(), modelOrder.order().understood().rulesOnly());
    }
}
