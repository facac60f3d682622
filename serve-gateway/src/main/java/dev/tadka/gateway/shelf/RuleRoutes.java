package dev.tadka.gateway.shelf;

import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.cooking.Understood;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The form's calls for the chips and for "My rules". */
@Hidden
@RestController
@RequestMapping("/kitchen")
class RuleRoutes {
    record Typing(@NotNull @Size(max = Order.LONGEST) String request) {}

    record NewRules(@NotNull @Size(max = Order.LONGEST) String text) {}

    record Rules(String text, Understood understood) {}

    private final Orders orders;
    private final HouseRules rules;

    RuleRoutes(Orders orders, HouseRules rules) {
        this.orders = orders;
        this.rules = rules;
    }

    @PostMapping("/understand")
    Understood understand(@Valid @RequestBody Typing typing) {
        return Understood.of(orders.read(typing.request(), List.of(), rules.text()));
    }

    @GetMapping("/rules")
    Rules show() {
        String text = rules.text();
        return new Rules(text, Understood.of(Order.Kind.RECIPE, orders.rules(text)));
    }

    /** A rule that was saved and not understood would be trusted in vain, so it is refused. */
    @PutMapping("/rules")
    Rules save(@Valid @RequestBody NewRules given) {
        String text = given.text().strip();
        CookRequest understood = orders.rules(text);
        if (!text.isEmpty() && !understood.isConstrained()) {
            throw Problems.of(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "I found no diet or ingredient to leave out in that. Try \"vegetarian, no peanuts\".");
        }
        rules.set(text);
        return show();
    }
}
