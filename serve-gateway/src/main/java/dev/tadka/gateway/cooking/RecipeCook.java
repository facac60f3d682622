package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.choice.Candidate;
import dev.tadka.cookbook.choice.Choice;
import dev.tadka.cookbook.choice.RecipeChooser;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.cooking.Kitchen.Served;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Effort;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.GuardedRecipe;
import dev.tadka.gateway.guard.Pieces;
import dev.tadka.gateway.guard.RecipeGuard;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Answers an order for a recipe: by rule where rules can, from the model for what is left, and else with the nearest. */
@Component
class RecipeCook {
    private static final Completion.Usage NO_TOKENS = new Completion.Usage(0, 0);

    private final Supplier<Rulebook> rulebook;
    private final Replicas replicas;
    private final Prompting prompting;
    private final ServedCorpus corpus;
    private final GatewaySettings settings;

    RecipeCook(
            Supplier<Rulebook> rulebook,
            Replicas replicas,
            Prompting prompting,
            ServedCorpus corpus,
            GatewaySettings settings) {
        this.rulebook = rulebook;
        this.replicas = replicas;
        this.prompting = prompting;
        this.corpus = corpus;
        this.settings = settings;
    }

    Served cook(Ticket ticket, Diner diner, Trace trace, Effort effort) {
        Starts starts = startsFor(ticket);
        var dishes = new RecipeDishes(rulebook.get().lexicon(), ticket, starts, trace.id(), diner);
        Optional<Candidate> ready = starts.choice().ready();
        if (ready.isPresent() && !ticket.approach().own()) {
            return new Served(dishes.byRule(ready.get()), Ending.WHOLE, NO_TOKENS);
        }
        if (ticket.target().isEmpty()) {
            return new Served(dishes.fallback(false), Ending.WHOLE, NO_TOKENS);
        }
        ServedModel model = ticket.target().get().model();
        Optional<Candidate> base = starts.choice().base().filter(_ -> Prompting.adapts(ticket, model));
        Optional<Reference> reference = base.map(Candidate::reference);
        var pen = new ModelPen(
                replicas,
                model,
                prompting.forRecipe(ticket, model, reference, trace),
                base.isPresent() ? ticket.copying() : ticket,
                trace,
                settings.answerTimeout());
        boolean modelAnswered;
        var soFar = new RecipeSoFar(diner, pen::isOutOfTokens);
        try {
            Optional<GuardedRecipe> written = write(ticket.order(), base, pen, soFar, effort);
            if (written.filter(recipe -> !isCopy(recipe.answer(), reference)).isPresent()) {
                return new Served(dishes.byModel(written.get(), base, effort), Ending.WHOLE, pen.usage());
            }
            written.ifPresent(_ -> diner.reset());
            modelAnswered = true;
        } catch (ModelPen.OutOfTokens _) {
            return new Served(dishes.cutShort(cut(ticket.order(), pen, soFar), effort), Ending.LIMIT, pen.usage());
        } catch (InferenceFailed failure) {
            modelAnswered = Refusals.modelAnswered(failure, trace);
        }
        return new Served(dishes.fallback(modelAnswered), Ending.WHOLE, pen.usage());
    }

    private Starts startsFor(Ticket ticket) {
        Rulebook rules = rulebook.get();
        var chooser = new RecipeChooser(corpus.index(), rules.lexicon(), rules.adapter(), rules.sense());
        Order order = ticket.order();
        OnShow onShow = ticket.approach().onShow();
        Optional<Choice> edit = onShow == null || !order.isChange()
                ? Optional.empty()
                : chooser.change(onShow.recipe(), onShow.source(), order.text(), order.understood());
        return edit.map(choice -> new Starts(choice, onShow))
                .orElseGet(() -> new Starts(chooser.choose(order.ofThisDish(), order.understood()), null));
    }

    private Optional<GuardedRecipe> write(
            Order order, Optional<Candidate> base, ModelPen pen, Diner diner, Effort effort) {
        Optional<Recipe> reference =
                base.map(candidate -> candidate.adaptation().recipe());
        var sense = new OrderSense(rulebook.get().sense(), order, reference);
        String title = base.filter(Candidate::isTheDish)
                .map(dish -> dish.reference().recipe().title())
                .orElse("");
        return new RecipeGuard(rulebook.get(), sense, order.understood(), title, diner, effort).cook(pen);
    }

    /** A copy has not done what was left to do, whatever its title now says. */
    private static boolean isCopy(Answer written, Optional<Reference> reference) {
        return reference
                .map(Reference::recipe)
                .filter(shown -> shown.ingredients().equals(written.ingredients())
                        && shown.steps().equals(written.steps()))
                .isPresent();
    }

    private GuardedRecipe cut(Order order, ModelPen pen, RecipeSoFar soFar) {
        String title = Pieces.visible(Answer.parse(pen.lastDraft()).title());
        var guarding = new Guarding(rulebook.get().lexicon(), order.understood().rulesOnly());
        return new GuardedRecipe(soFar.answer(guarding.title(title).mayShow() ? title : ""), soFar.unverified());
    }
}
