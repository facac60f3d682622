package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.choice.AskedByTitle;
import dev.tadka.cookbook.choice.Candidate;
import dev.tadka.cookbook.choice.Choice;
import dev.tadka.cookbook.choice.RecipeChooser;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.cooking.OrderDispatcher.Served;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.guard.GuardedRecipe;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.guard.RecipeGuard;
import dev.tadka.gateway.guard.RepairBudget;
import dev.tadka.gateway.guard.TextPieces;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Answers an order for a recipe: by rule where rules can, from the model for what is left, and else with the nearest. */
@Component
class RecipeAnswerer {
    private static final Completion.Usage NO_TOKENS = new Completion.Usage(0, 0);
    private static final int MOST_SCREENED = 10;

    private final Supplier<GuardRules> guardRules;
    private final Replicas replicas;
    private final Prompting prompting;
    private final ServedCorpus corpus;
    private final GatewaySettings settings;

    RecipeAnswerer(
            Supplier<GuardRules> guardRules,
            Replicas replicas,
            Prompting prompting,
            ServedCorpus corpus,
            GatewaySettings settings) {
        this.guardRules = guardRules;
        this.replicas = replicas;
        this.prompting = prompting;
        this.corpus = corpus;
        this.settings = settings;
    }

    Served cook(ModelOrder modelOrder, LineReceiver receiver, Trace trace, RepairBudget budget) {
        StartingRecipes starts = startsFor(modelOrder);
        var dishes = new RecipeDishes(guardRules.get().lexicon(), modelOrder, starts, trace.id(), receiver);
        Optional<Candidate> ready = starts.choice().ready();
        if (ready.isPresent() && !modelOrder.approach().own()) {
            return new Served(dishes.byRule(ready.get()), Ending.WHOLE, NO_TOKENS);
        }
        if (!modelOrder.approach().own()) {
            refuseIfTaggedAgainstHer(modelOrder.order());
        }
        if (modelOrder.target().isEmpty()) {
            return new Served(dishes.fallback(false), Ending.WHOLE, NO_TOKENS);
        }
        ServedModel model = modelOrder.target().get().model();
        Optional<Candidate> base = starts.choice().base().filter(_ -> Prompting.adapts(modelOrder, model));
        if (modelOrder.target().get().unproven() && !modelOrder.approach().own() && !isSoundWork(base, starts)) {
            return new Served(dishes.withoutTheModel(() -> nearestTitle(modelOrder.order())), Ending.WHOLE, NO_TOKENS);
        }
        Optional<Reference> reference = base.map(Candidate::reference);
        var writer = new ModelAnswerWriter(
                replicas,
                model,
                prompting.forRecipe(modelOrder, model, reference, trace),
                base.isPresent() ? modelOrder.copying() : modelOrder,
                trace,
                settings.answerTimeout());
        boolean modelAnswered;
        var soFar = new RecipeSoFar(receiver, writer::isOutOfTokens);
        try {
            Optional<GuardedRecipe> written = write(modelOrder.order(), base, writer, soFar, budget);
            if (written.filter(recipe -> !isCopy(recipe.answer(), reference)).isPresent()) {
                return new Served(dishes.byModel(written.get(), base, budget), Ending.WHOLE, writer.usage());
            }
            written.ifPresent(_ -> receiver.reset());
            modelAnswered = true;
        } catch (ModelAnswerWriter.OutOfTokens _) {
            return new Served(
                    dishes.cutShort(cut(modelOrder.order(), writer, soFar), budget), Ending.LIMIT, writer.usage());
        } catch (InferenceFailed failure) {
            modelAnswered = CookRefusals.modelAnswered(failure, trace);
        }
        return new Served(dishes.fallback(modelAnswered), Ending.WHOLE, writer.usage());
    }

    /**
     * Whether an unproven model may be set to it: a change to the recipe on show, or to the foods of her very dish. From
     * memory or from another dish such a model writes nonsense, and it cannot make a dish cook sooner or in another pot.
     */
    private static boolean isSoundWork(Optional<Candidate> base, StartingRecipes starts) {
        return base.filter(Candidate::isTheDish)
                .filter(dish -> starts.edited() != null || dish.needsOtherFoods())
                .isPresent();
    }

    /** Search passes over such a recipe, and she would be told that her cookbook does not have it. */
    private void refuseIfTaggedAgainstHer(Order order) {
        Lexicon lexicon = guardRules.get().lexicon();
        AskedByTitle.in(order.ofThisDish(), corpus.index())
                .filter(asked -> asked.found().isHers())
                .map(asked -> asked.found().recipe())
                .flatMap(recipe -> new RecipeScreen(lexicon, order.understood())
                        .against(new RecipeTagger(lexicon).warningsOf(recipe))
                        .map(ruling -> "Your %s %s, so it does not keep to the rules of this meal."
                                .formatted(recipe.title(), ruling.reason())))
                .ifPresent(why -> {
                    throw CookRefusals.nothing(true, why);
                });
    }

    private Optional<String> nearestTitle(Order order) {
        var screen =
                new RecipeScreen(guardRules.get().lexicon(), order.understood().rulesOnly());
        return corpus.index()
                .sharingAWord(order.ofThisDish())
                .limit(MOST_SCREENED)
                .filter(screen::passes)
                .map(CorpusRecipe::title)
                .findFirst();
    }

    private StartingRecipes startsFor(ModelOrder modelOrder) {
        GuardRules rules = guardRules.get();
        var chooser = new RecipeChooser(corpus.index(), rules.lexicon(), rules.adapter(), rules.sense());
        Order order = modelOrder.order();
        OnShow onShow = modelOrder.approach().onShow();
        Optional<Choice> edit = onShow == null || !order.isChange()
                ? Optional.empty()
                : chooser.change(onShow.recipe(), onShow.source(), order.text(), order.understood());
        return edit.map(choice -> new StartingRecipes(choice, onShow))
                .orElseGet(() -> new StartingRecipes(chooser.choose(order.ofThisDish(), order.understood()), null));
    }

    private Optional<GuardedRecipe> write(
            Order order,
            Optional<Candidate> base,
            ModelAnswerWriter writer,
            LineReceiver receiver,
            RepairBudget budget) {
        Optional<Recipe> reference =
                base.map(candidate -> candidate.adaptation().recipe());
        var sense = new OrderSense(guardRules.get().sense(), order, reference);
        String title = base.filter(Candidate::isTheDish)
                .map(dish -> dish.reference().recipe().title())
                .orElse("");
        return new RecipeGuard(guardRules.get(), sense, order.understood(), title, receiver, budget).cook(writer);
    }

    /** A copy has not done what was left to do, whatever its title now says. */
    private static boolean isCopy(Answer written, Optional<Reference> reference) {
        return reference
                .map(Reference::recipe)
                .filter(shown -> shown.ingredients().equals(written.ingredients())
                        && shown.steps().equals(written.steps()))
                .isPresent();
    }

    private GuardedRecipe cut(Order order, ModelAnswerWriter writer, RecipeSoFar soFar) {
        String title = TextPieces.visible(Answer.parse(writer.lastDraft()).title());
        var guarding =
                new Guarding(guardRules.get().lexicon(), order.understood().rulesOnly());
        return new GuardedRecipe(soFar.answer(guarding.title(title).mayShow() ? title : ""), soFar.unverified());
    }
}
