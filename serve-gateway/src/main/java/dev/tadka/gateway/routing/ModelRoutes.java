package dev.tadka.gateway.routing;

import dev.tadka.contract.http.Page;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/models")
class ModelRoutes {

    /**
     * @param endpoints the replicas; may be left out when the install has a backend
     * @param weightsId a full fine-tune, which the endpoints list under the name {@code baseModel}
     */
    record Registration(
            @NotBlank @Size(max = 1000) String baseModel,
            @Nullable @Size(max = 64) List<@NotBlank String> endpoints,
            @Nullable String adapterId,
            @Nullable String weightsId) {}

    private final Models models;
    private final Registrar registrar;
    private final Router router;

    ModelRoutes(Models models, Registrar registrar, Router router) {
        this.models = models;
        this.registrar = registrar;
        this.router = router;
    }

    @PostMapping
    ResponseEntity<ServedModel> register(@Valid @RequestBody Registration registration) {
        ServedModel model = registrar.describe(registration);
        registrar.load(model);
        boolean known = models.find(model.id()).isPresent();
        registrar.save(model, null);
        router.changed();
        return known
                ? ResponseEntity.ok(model)
                : ResponseEntity.created(URI.create("/api/v1/models/" + model.id()))
                        .body(model);
    }

    @GetMapping
    Page<ServedModel> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(models.all());
    }

    @GetMapping("/{id}")
    ServedModel show(@PathVariable String id) {
        return models.find(id).orElseThrow(() -> Problems.notFound("There is no such model."));
    }
}
