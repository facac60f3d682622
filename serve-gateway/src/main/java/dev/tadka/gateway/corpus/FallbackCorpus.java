package dev.tadka.gateway.corpus;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.platform.artifacts.ArtifactStore;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The recipes of the corpus in service, indexed on first use. */
@Component
public class FallbackCorpus {
    private static final Logger LOG = LoggerFactory.getLogger(FallbackCorpus.class);
    private static final Duration LOOK_AT_DAMAGE_AGAIN = Duration.ofSeconds(10);
    private static final Indexed NOTHING = new Indexed("", RecipeIndex.of(List.of()), null);

    private record Indexed(
            String corpusId, RecipeIndex index, @Nullable Instant retryAt) {}

    private final CorpusInService inService;
    private final ArtifactStore artifacts;
    private Indexed indexed = NOTHING;

    FallbackCorpus(CorpusInService inService, ArtifactStore artifacts) {
        this.inService = inService;
        this.artifacts = artifacts;
    }

    /** Empty while the corpus is damaged, so that requests that a model can answer still are. */
    public synchronized RecipeIndex index() {
        String id = inService.id().orElse("");
        Instant retryAt = indexed.retryAt();
        if (!id.equals(indexed.corpusId()) || (retryAt != null && Instant.now().isAfter(retryAt))) {
            // The heap may not hold two large indexes at once.
            indexed = NOTHING;
            indexed = id.isEmpty() ? NOTHING : read(id);
        }
        return indexed.index();
    }

    private Indexed read(String id) {
        Optional<String> damage = inService.damage(id);
        if (damage.isPresent()) {
            LOG.warn("There are no recipes to fall back on. {}", damage.get());
            return new Indexed(id, NOTHING.index(), Instant.now().plus(LOOK_AT_DAMAGE_AGAIN));
        }
        Path recipes = artifacts.require(CorpusInService.KIND, id).file(CorpusInService.RECIPES);
        return new Indexed(id, RecipeIndex.of(JsonLines.readAll(recipes, CorpusRecipe.class)), null);
    }
}
