package dev.tadka.gateway.routing;

import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Paging;
import jakarta.validation.Valid;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/models")
class ModelRoutes {
    private final Models models;
    private final ModelCatalogue catalogue;
    private final Registrar registrar;
    private final Router router;

    ModelRoutes(Models models, ModelCatalogue catalogue, Registrar registrar, Router router) {
        this.models = models;
        this.catalogue = catalogue;
        this.registrar = registrar;
        this.router = router;
    }

    @PostMapping
    ResponseEntity<RegisteredModel> register(@Valid @RequestBody ModelRegistration registration) {
        ServedModel model = registrar.describe(registration);
        registrar.load(model);
        boolean known = models.find(model.modelId()).isPresent();
        registrar.save(model, null);
        models.name(model.modelId(), registration.name(), null);
        router.changed();
        return (known ? ResponseEntity.ok() : ResponseEntity.created(URI.create("/api/v1/models/" + model.id())))
                .body(catalogue.require(model.modelId()));
    }

    @GetMapping
    Page<RegisteredModel> list(
            @RequestParam(required = false) @Nullable String baseModel,
            @RequestParam(required = false) @Nullable String adapterId,
            @RequestParam(required = false) @Nullable Alias alias,
            @RequestParam(required = false) @Nullable GateVerdict gate,
            @Valid @ParameterObject Paging paging) {
        return paging.slice(catalogue.all().stream()
                .filter(model -> baseModel == null || baseModel.equals(model.baseModel()))
                .filter(model -> adapterId == null || new AdapterId(adapterId).equals(model.adapterId()))
                .filter(model -> alias == null || model.aliases().contains(alias))
                .filter(model -> gate == null || gate == model.gate())
                .toList());
    }

    @GetMapping("/{id}")
    RegisteredModel show(@PathVariable String id) {
        return catalogue.require(new ModelId(id));
    }
}
