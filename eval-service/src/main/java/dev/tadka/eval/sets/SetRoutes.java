package dev.tadka.eval.sets;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.ListedSet;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.EvaluationSetId;
import dev.tadka.platform.web.Paging;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/evaluation-sets")
class SetRoutes {
    private final EvaluationSets sets;
    private final ArtifactStore store;

    record NewSet(
            @NotBlank @Size(max = 200) String name,
            @NotEmpty @Size(max = 10_000) List<@NotNull @Valid EvaluationQuestion> questions) {}

    SetRoutes(EvaluationSets sets, ArtifactStore store) {
        this.sets = sets;
        this.store = store;
    }

    @Operation(summary = "Keep requests of your own as an evaluation set")
    @PostMapping
    ResponseEntity<EvaluationSet> createSet(@Valid @RequestBody NewSet body) throws IOException {
        EvaluationSet set = sets.publish(body.name(), body.questions(), List.of());
        return ResponseEntity.created(URI.create("/api/v1/evaluation-sets/" + set.id()))
                .body(set);
    }

    @Operation(summary = "List evaluation sets, newest first")
    @GetMapping
    Page<ListedSet> listSets(@Valid @ParameterObject Paging paging) {
        return paging.slice(store.list(ArtifactKind.EVALUATION_SET).stream()
                .map(set -> new ListedSet(
                        new EvaluationSetId(set.id()),
                        set.parameters(EvaluationSets.Parameters.class).name(),
                        set.summary(EvaluationSets.Summary.class).requests(),
                        set.createdAt()))
                .toList());
    }

    @Operation(summary = "Read a set; the ids hard and exclusions give the built-in suites")
    @GetMapping("/{id}")
    EvaluationSet evaluationSet(@PathVariable String id) throws IOException {
        return EvaluationSettings.SUITES.contains(id)
                ? sets.suite(id)
                : sets.read(store.require(ArtifactKind.EVALUATION_SET, id));
    }
}
