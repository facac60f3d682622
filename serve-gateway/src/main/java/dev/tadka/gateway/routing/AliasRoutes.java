package dev.tadka.gateway.routing;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.http.Page;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/routes")
class AliasRoutes {
    private final RouteChanges changes;
    private final ServiceChanges service;
    private final Models models;
    private final PromotionGate gate;
    private final Router router;

    AliasRoutes(RouteChanges changes, ServiceChanges service, Models models, PromotionGate gate, Router router) {
        this.service = service;
        this.changes = changes;
        this.models = models;
        this.gate = gate;
        this.router = router;
    }

    @GetMapping
    Page<Route> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(changes.inForce());
    }

    @GetMapping("/{alias}")
    Route show(@PathVariable String alias) {
        return changes.history(known(alias)).stream()
                .findFirst()
                .orElseThrow(() -> Problems.notFound(alias + " has no route."));
    }

    @GetMapping("/{alias}/history")
    Page<Route> history(@PathVariable String alias, @Valid @ParameterObject Paging paging) {
        return paging.slice(changes.history(known(alias)));
    }

    @PutMapping("/{alias}")
    Route promote(@PathVariable String alias, @Valid @RequestBody Promotion promotion) {
        Alias known = known(alias);
        ServedModel model = models.find(promotion.modelId())
                .orElseThrow(() -> Problems.badField("modelId", "names no registered model"));
        gate.requireFit(known, model, promotion);
        Route route = service.promote(known, promotion);
        router.changed();
        return route;
    }

    @Operation(summary = "Read what a rollback would restore, and change nothing")
    @GetMapping("/{alias}/rollback")
    RollbackPlan rollbackPlan(@PathVariable String alias) {
        return service.planRollback(known(alias));
    }

    @PostMapping("/{alias}/rollback")
    Route rollBack(@PathVariable String alias, @RequestParam(required = false) @Nullable Long from) {
        Route route = service.rollBack(known(alias), from);
        router.changed();
        return route;
    }

    private static Alias known(String alias) {
        return Alias.named(alias).orElseThrow(() -> Problems.notFound("The aliases are base and tuned."));
    }
}
