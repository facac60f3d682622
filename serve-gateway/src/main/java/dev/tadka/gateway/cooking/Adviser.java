package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.question.Background;
import dev.tadka.cookbook.question.Excerpt;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.Kitchen.Served;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Effort;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.ProseGuard;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.gateway.routing.Target;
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
class Adviser {
    private static final String NO_SOUND_ANSWER =
            "I don't have a sound answer to that, and I won't guess where health is"
                    + " at stake. Please ask a food safety authority or a doctor. If you doubt a food, do not eat it.";
    private static final String NO_MODEL =
            "Your collection has no note on that, and I can't write answers just now. Please try again in a while.";
    private static final String NOTHING_PASSED = "I could not come up with an answer that keeps to your rules.";

    private final Supplier<Rulebook> rulebook;
    private final Replicas replicas;
    private final ServedCorpus corpus;
    private final GatewaySettings settings;

    Adviser(Supplier<Rulebook> rulebook, Replicas replicas, ServedCorpus corpus, GatewaySettings settings) {
        this.rulebook = rulebook;
        this.replicas = replicas;
        this.corpus = corpus;
        this.settings = settings;
    }

    Served answer(Ticket ticket, Diner diner, Trace trace, Effort effort) {
        OnShow onShow = ticket.approach().onShow();
        String dish = onShow == null
                ? ticket.order().earlierDish()
                : onShow.recipe().answer().title();
        var background = new Background(corpus.articles(), rulebook.get().lexicon());
        String question = ticket.order().text();
        CookRequest rules = ticket.order().understood().rulesOnly();
        Optional<Excerpt> note = background.note(question, dish, rules);
        boolean ofSafety = background.isOfSafety(question, dish);
        if (note.isPresent()
                && (ofSafety
                        || !ticket.approach().own()
                        || background.isOfSafety(note.get().title(), ""))) {
            return fromNote(ticket, note.get(), diner, trace);
        }
        if (ofSafety) {
            throw Refusals.nothing(true, NO_SOUND_ANSWER);
        }
        String asked = (dish.isBlank() || !background.leavesDishOpen(question) ? "" : "The dish: " + dish + "\n")
                + question
                + (rules.isConstrained() ? "\nIt must be: " + rules.describeRules() + "." : "");
        return fromModel(ticket, asked, background.near(question, dish, rules), diner, trace, effort);
    }

    private Served fromNote(Ticket ticket, Excerpt note, Diner diner, Trace trace) {
        note.sentences().forEach(diner::step);
        trace.groundedIn(note.title());
        var prose = new Prose(note.sentences(), note.text(), List.of(), Ending.WHOLE);
        String notice = "From your collection: " + credit(note, ticket) + ".";
        return new Served(
                ticket.answer(trace, prose, null, 0, notice, note.source()),
                Ending.WHOLE,
                new Completion.Usage(0, 0));
    }

    private Served fromModel(
            Ticket ticket, String asked, List<Excerpt> shown, Diner diner, Trace trace, Effort effort) {
        Target target = ticket.target().orElseThrow(() -> Refusals.nothing(false, NO_MODEL));
        shown.stream().findFirst().map(Excerpt::title).ifPresent(trace::groundedIn);
        List<ChatMessage> messages = QuestionPrompt.ask(asked, shown).stream()
                .map(message -> new ChatMessage(message.role(), message.content()))
                .toList();
        var pen = new ModelPen(replicas, target.model(), messages, ticket, trace, settings.answerTimeout());
        var guard = new ProseGuard(
                guarding(ticket), ProseGuard.Style.ADVICE, sentence -> diner.step(sentence.strip()), effort);
        try {
            Prose prose = guard.answer(pen)
                    .filter(written -> !written.text().isEmpty())
                    .orElseThrow(() -> Refusals.nothing(true, NOTHING_PASSED));
            String notice = ownAnswer(shown, ticket) + cutShort(prose.ending());
            CorpusRecipe.Source source =
                    shown.isEmpty() ? null : shown.getFirst().source();
            return new Served(
                    ticket.answer(trace, prose, target, effort.repairs().size(), notice, source),
                    prose.ending(),
                    pen.usage());
        } catch (InferenceFailed e) {
            boolean answered = Refusals.modelAnswered(e, trace);
            throw Refusals.nothing(answered, answered ? NOTHING_PASSED : NO_MODEL);
        }
    }

    private String ownAnswer(List<Excerpt> shown, Ticket ticket) {
        String credits =
                shown.stream().map(each -> credit(each, ticket)).distinct().collect(Collectors.joining(" and "));
        return "This is the model's own answer, not a note of your collection, and it may be wrong."
                + (shown.isEmpty() ? "" : " The model was shown " + credits + ".");
    }

    /** The title lets her see which question was answered, unless it would itself suggest a food that she refuses. */
    private String credit(Excerpt excerpt, Ticket ticket) {
        String name = guarding(ticket).advice(excerpt.title()).mayShow() ? '“' + excerpt.title() + '”' : "a note";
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

    private Guarding guarding(Ticket ticket) {
        return new Guarding(
                rulebook.get().lexicon(), ticket.order().understood().rulesOnly());
    }
}
