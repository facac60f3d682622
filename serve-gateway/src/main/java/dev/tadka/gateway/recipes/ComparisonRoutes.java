package dev.tadka.gateway.recipes;

import dev.tadka.contract.gateway.ComparedAnswer;
import dev.tadka.contract.gateway.ComparisonRequest;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.ModelComparison;
import dev.tadka.contract.gateway.UnguardedAnswer;
import dev.tadka.gateway.access.RulesInForce;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.cooking.Approach;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.OrderDispatcher;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.gateway.routing.Router;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Puts one request, with one seed, to several models. */
@RestController
class ComparisonRoutes {
    private static final String PATH = "/api/v1/comparisons";

    private final Orders orders;
    private final Router router;
    private final OrderDispatcher dispatcher;
    private final Admission admission;
    private final RulesInForce rules;
    private final UnguardedAnswers unguarded;

    ComparisonRoutes(
            Orders orders,
            Router router,
            OrderDispatcher dispatcher,
            Admission admission,
            RulesInForce rules,
            UnguardedAnswers unguarded) {
        this.unguarded = unguarded;
        this.orders = orders;
        this.router = router;
        this.dispatcher = dispatcher;
        this.admission = admission;
        this.rules = rules;
    }

    @PostMapping(PATH)
    ModelComparison compare(@Valid @RequestBody ComparisonRequest body, HttpServletRequest request) {
        long seed = ModelOrder.seedOr(body.seed());
        Order order = orders.read(body.request().strip(), List.of(), rules.of(request, body.houseRules(), null));
        List<ModelOrder> tickets = Objects.requireNonNullElse(body.models(), List.of("base", "tuned")).stream()
                .map(name -> router.aliasOrId(name, seed)
                        .orElseThrow(() -> Problems.badField(
                                "models",
                                "must be aliases with a route, or model ids; nothing is in service as " + name)))
                .map(target -> dispatcher
                        .modelOrder(PATH, order, Optional.of(target), seed)
                        .with(Approach.MODELS_OWN))
                .toList();
        try (var _ = admission.admit()) {
            // One after another: models that share a machine would spoil each other's times.
            return new ModelComparison(
                    seed,
                    tickets.stream()
                            .map(each -> ask(each, !Boolean.FALSE.equals(body.guard())))
                            .toList());
        }
    }

    private ComparedAnswer ask(ModelOrder modelOrder, boolean guard) {
        RoutedModel target = modelOrder.target().orElseThrow();
        long started = System.nanoTime();
        Dish dish = null;
        UnguardedAnswer own = null;
        String error = null;
        try {
            if (guard) {
                dish = dispatcher.serve(modelOrder, LineReceiver.WAITING).dish();
            } else {
                own = unguarded.of(modelOrder);
            }
        } catch (ErrorResponseException refusal) {
            error = refusal.getBody().getDetail();
        }
        return new ComparedAnswer(
                target.name(), target.modelId(), dish, own, error, (System.nanoTime() - started) / 1e9);
    }
}
