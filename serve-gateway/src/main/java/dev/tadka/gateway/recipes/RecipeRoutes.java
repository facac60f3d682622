package dev.tadka.gateway.recipes;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.RecipeEvent;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.gateway.access.CookPass;
import dev.tadka.gateway.access.RulesInForce;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.cooking.Approach;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.gateway.cooking.OnShow;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.OrderDispatcher;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.gateway.routing.Router;
import dev.tadka.gateway.shelf.DishStore;
import dev.tadka.gateway.streaming.EventStream;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RecipeRoutes {
    private static final String PATH = "/api/v1/recipes";

    private final Orders orders;
    private final Router router;
    private final OrderDispatcher dispatcher;
    private final Admission admission;
    private final RulesInForce rules;
    private final DishStore dishes;

    RecipeRoutes(
            Orders orders,
            Router router,
            OrderDispatcher dispatcher,
            Admission admission,
            RulesInForce rules,
            DishStore dishes) {
        this.orders = orders;
        this.router = router;
        this.dispatcher = dispatcher;
        this.admission = admission;
        this.rules = rules;
        this.dishes = dishes;
    }

    /** Returns null once it has streamed the answer itself. Only the cook's dishes go on her shelf. */
    @PostMapping(PATH)
    @Nullable
    ResponseEntity<Dish> cook(
            @Valid @RequestBody RecipeRequest body, HttpServletRequest request, HttpServletResponse response) {
        boolean forCook = request.isUserInRole(CookPass.ROLE);
        List<String> earlier = Objects.requireNonNullElse(body.earlier(), List.of());
        long seed = ModelOrder.seedOr(body.seed());
        Order order =
                orders.read(body.request().strip(), earlier, rules.of(request, body.houseRules(), body.notEating()));
        OnShow onShow = Optional.ofNullable(body.dishId())
                .flatMap(dishes::find)
                .flatMap(OnShow::of)
                .orElse(null);
        ModelOrder modelOrder = dispatcher
                .modelOrder(PATH, order, target(body.model(), seed, forCook), seed)
                .with(new Approach(Boolean.TRUE.equals(body.own()), body.grounded(), onShow));
        Function<LineReceiver, Dish> serve = receiver -> {
            Dish dish = dispatcher.serve(modelOrder, receiver).dish();
            if (forCook) {
                dishes.keep(order, body.request().strip(), earlier, dish);
            }
            return dish;
        };
        try (var _ = admission.admit()) {
            if (!Boolean.TRUE.equals(body.stream())) {
                return ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_JSON)
                        .body(serve.apply(LineReceiver.WAITING));
            }
            stream(order, serve, response);
            return null;
        }
    }

    private static void stream(Order order, Function<LineReceiver, Dish> serve, HttpServletResponse response) {
        try (EventStream events = EventStream.open(response)) {
            events.event(RecipeEvent.UNDERSTOOD.label(), order.summary());
            try {
                events.event(RecipeEvent.DONE.label(), serve.apply(new StreamingLineReceiver(events)));
            } catch (ErrorResponseException refusal) {
                ProblemDetail problem = refusal.getBody();
                events.event(
                        RecipeEvent.ERROR.label(),
                        new RecipeEvent.StreamFailure(problem.getStatus(), String.valueOf(problem.getDetail())));
            }
        }
    }

    private Optional<RoutedModel> target(@Nullable String model, long seed, boolean forCook) {
        if (model == null) {
            return router.best(seed);
        }
        Optional<RoutedModel> registered = forCook ? Optional.empty() : router.aliasOrId(model, seed);
        if (registered.isPresent()) {
            return registered;
        }
        Alias alias = Alias.named(model).orElseThrow(() -> Problems.badField("model", "must be base or tuned"));
        return router.resolve(alias, seed);
    }
}
