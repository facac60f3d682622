package dev.tadka.gateway.shelf;

import dev.tadka.platform.web.Page;
import dev.tadka.platform.web.Paging;
import jakarta.validation.Valid;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Lets the operator read what the cook thought of her recipes. */
@RestController
class FeedbackRoutes {
    private final Dishes dishes;

    FeedbackRoutes(Dishes dishes) {
        this.dishes = dishes;
    }

    @GetMapping("/api/v1/feedback")
    Page<Dishes.Kept> list(@Valid @ParameterObject Paging paging) {
        return dishes.judged(paging);
    }
}
