package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Message;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.adapt.Adaptation;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.guard.GuardRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What there is to learn from her shelf. An export outlives the shelf and is trained on, so the only words of hers in it
 * are requests whose answer she gave a thumb or corrected. The recipe's title stands for any other, and for the requests
 * that a follow-up came after.
 */
final class Lessons {
    private static final Set<Repair.Kind> OF_A_FOOD =
            Set.of(Repair.Kind.SWAPPED, Repair.Kind.REWRITTEN, Repair.Kind.DROPPED);

    record Row(List<Message> messages) {}

    private final GuardRules rules;
    private final AuditLog audit;
    private final List<Row> rows = new ArrayList<>();
    private final Set<FeedbackFiles.Pair> pairs = new LinkedHashSet<>();
    private final Set<FeedbackFiles.Complaint> complaints = new LinkedHashSet<>();
    private final Map<String, String> liked = new LinkedHashMap<>();
    private final Map<String, String> disliked = new HashMap<>();

    Lessons(List<DishRow> dishes, GuardRules rules, AuditLog audit) {
        this.rules = rules;
        this.audit = audit;
        dishes.forEach(this::learnFrom);
        liked.forEach((request, good) ->
                Optional.ofNullable(disliked.get(request)).ifPresent(bad -> prefer(request, good, bad)));
    }

    List<Row> rows() {
        return rows;
    }

    Set<FeedbackFiles.Pair> pairs() {
        return pairs;
    }

    Set<FeedbackFiles.Complaint> complaints() {
        return complaints;
    }

    private void learnFrom(DishRow row) {
        KeptDish kept = row.kept();
        Dish served = row.served();
        boolean isRecipe = served.kind() == DishKind.RECIPE;
        Boolean thumb = kept.marks().liked();
        if (thumb == null && !kept.marks().corrected()) {
            if (isRecipe) {
                learnFromRepairs(served);
            }
            return;
        }
        String request = kept.earlier().isEmpty() || !isRecipe ? row.request : byTitle(served) + "\n" + row.request;
        Optional<Adaptation> noted = isRecipe ? asNoted(kept) : Optional.empty();
        Optional<Answer> better = kept.marks().corrected()
                ? Optional.of(kept.recipe().lines())
                : noted.filter(changed -> changed.unmade().isEmpty())
                        .map(changed -> changed.recipe().answer());
        String was = isRecipe ? served.lines().markdown() : served.markdown();
        if (better.isPresent() || Boolean.FALSE.equals(thumb)) {
            complaints.add(new FeedbackFiles.Complaint(request, !isRecipe));
            disliked.put(request, was);
            better.map(Answer::markdown).ifPresent(good -> {
                teach(request, good);
                prefer(request, good, was);
            });
        } else if (noted.isEmpty()) {
            liked.put(request, was);
            // The corpus's own recipes are left out, since some of them are held out for evaluation.
            if (served.origin() == Dish.Origin.MODEL) {
                teach(request, was);
            }
        }
    }

    /** Her note as a follow-up, such as "use half the salt". Empty if it finds no fault: other servings are none. */
    private Optional<Adaptation> asNoted(KeptDish kept) {
        Dish dish = kept.recipe();
        String note = kept.marks().note();
        if (note.isBlank() || !rules.adapter().asksForChange(note)) {
            return Optional.empty();
        }
        CookRequest asked = new RequestReader(rules.lexicon()).read(note);
        Adaptation changed =
                rules.adapter().change(new Recipe(dish.lines(), dish.servings(), RecipeDetails.NONE), note, asked);
        return Optional.of(changed)
                .filter(_ -> !changed.unmade().isEmpty()
                        || changed.cost() > 0
                        || (asked.servings() == null && !changed.changes().isEmpty()));
    }

    /** The recipe is preferred to itself with a line put back that the guard took out, by a request that refuses that line's food. */
    private void learnFromRepairs(Dish dish) {
        if (dish.origin() != Dish.Origin.MODEL) {
            return;
        }
        teach(byTitle(dish), dish.lines().markdown());
        var checker = new RecipeChecker(rules.lexicon());
        for (Repair repair : audit.repairsOf(dish.id())) {
            String line = repair.line().replaceFirst("^[-*] ", "");
            if (!OF_A_FOOD.contains(repair.kind()) || MeasuredLine.parse(line).leadLength() == 0) {
                continue;
            }
            var worse = new Answer(
                    dish.title(),
                    Stream.concat(dish.ingredients().stream(), Stream.of(line)).toList(),
                    dish.steps());
            rules.lexicon().mentions(line).stream()
                    .map(mention -> mention.text().toLowerCase(Locale.ROOT))
                    .filter(food -> checker.check(
                                    CookRequest.excluding(List.of(food)),
                                    dish.title(),
                                    dish.ingredients(),
                                    dish.steps())
                            .passes())
                    .findFirst()
                    .ifPresent(food -> prefer(
                            byTitle(dish) + ", without " + food, dish.lines().markdown(), worse.markdown()));
        }
    }

    private void teach(String request, String answer) {
        rows.add(new Row(List.of(Message.user(request), Message.assistant(answer))));
    }

    private void prefer(String request, String chosen, String rejected) {
        if (!chosen.equals(rejected)) {
            pairs.add(new FeedbackFiles.Pair(request, chosen, rejected));
        }
    }

    private static String byTitle(Dish dish) {
        return "A recipe for " + dish.title();
    }
}
