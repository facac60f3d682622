package dev.tadka.gateway.shelf;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.FeedbackExport;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.FeedbackId;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Message;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Lets the operator read what the cook thought of her recipes, and teach the next model from them. */
@RestController
@RequestMapping("/api/v1/feedback")
class FeedbackRoutes {
    private record Row(List<Message> messages) {
        static Row of(String request, Dish answer) {
            return new Row(List.of(Message.user(request), Message.assistant(answer.markdown())));
        }
    }

    private final DishStore dishes;
    private final ArtifactStore artifacts;

    FeedbackRoutes(DishStore dishes, ArtifactStore artifacts) {
        this.dishes = dishes;
        this.artifacts = artifacts;
    }

    @GetMapping
    Page<KeptDish> list(
            @RequestParam(required = false) @Nullable Boolean liked, @Valid @ParameterObject Paging paging) {
        return dishes.judged(liked, paging);
    }

    /** Publishes what she liked and what the guard repaired, as an artifact that a dataset can import. */
    @PostMapping("/exports")
    @ResponseStatus(HttpStatus.CREATED)
    FeedbackExport export() throws IOException {
        List<Row> rows = dishes.worthTeaching().stream()
                .map(DishRow::rated)
                .flatMap(rated -> rowOf(rated).stream())
                .toList();
        if (rows.isEmpty()) {
            throw Problems.conflict("No answer has been liked or repaired yet.");
        }
        try (var draft = artifacts.draft(ArtifactKind.FEEDBACK)) {
            JsonLines.writeAll(draft.file("feedback.jsonl"), rows);
            var provenance = new Provenance(null, List.of(), Map.of(), Map.of("rows", rows.size()));
            return new FeedbackExport(new FeedbackId(draft.publish(provenance).id()), rows.size());
        }
    }

    /**
     * An export outlives the shelf and is trained on, so the only words of hers in it are requests that she gave a thumb
     * up. The recipe's title stands for any other, and for the requests that a follow-up came after.
     */
    private static Optional<Row> rowOf(DishStore.RatedDish rated) {
        Dish dish = rated.recipe();
        if (dish.kind() != DishKind.RECIPE) {
            // The title of a plain answer is her own question.
            return rated.liked() ? Optional.of(Row.of(rated.request(), dish)) : Optional.empty();
        }
        String byTitle = "A recipe for " + dish.title();
        if (!rated.liked()) {
            return Optional.of(Row.of(byTitle, dish));
        }
        return Optional.of(Row.of(rated.followsUp() ? byTitle + "\n" + rated.request() : rated.request(), dish));
    }
}
