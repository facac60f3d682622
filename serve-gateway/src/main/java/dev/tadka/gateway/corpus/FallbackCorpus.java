package dev.tadka.gateway.corpus;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeIndex;
import dev.tadka.gateway.guard.KnownLines;
import dev.tadka.gateway.storage.Choices;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The corpus that the operator chose, indexed on first use. */
@Component
public class FallbackCorpus implements KnownLines {
    private static final Logger LOG = LoggerFactory.getLogger(FallbackCorpus.class);
    private static final String CHOICE = "corpus";
    private static final int RECIPES_FOR_AN_AMOUNT = 12;

    private record Indexed(String corpusId, RecipeIndex index) {}

    private final Choices choices;
    private final ArtifactStore artifacts;
    private Indexed indexed = new Indexed("", RecipeIndex.of(List.of()));

    FallbackCorpus(Choices choices, ArtifactStore artifacts) {
        this.choices = choices;
        this.artifacts = artifacts;
    }

    /** Nearest first; none while no corpus is chosen. */
    public Stream<CorpusRecipe> nearest(String request) {
        return index().nearest(request);
    }

    @Override
    public Stream<String> near(String food) {
        return nearest(food).limit(RECIPES_FOR_AN_AMOUNT).flatMap(recipe -> recipe.ingredients().stream());
    }

    Optional<String> chosen() {
        return choices.get(CHOICE);
    }

    void choose(Artifact corpus) {
        choices.set(CHOICE, corpus.id());
    }

    public synchronized RecipeIndex index() {
        String id = chosen().orElse("");
        if (!id.equals(indexed.corpusId())) {
            Optional<Artifact> corpus = artifacts.find("corpus", id);
            if (corpus.isEmpty()) {
                LOG.warn("The corpus {} is not under the artifact root, so there are no recipes to fall back on", id);
                return RecipeIndex.of(List.of());
            }
            indexed = new Indexed(id, RecipeIndex.read(corpus.get().file("recipes.jsonl")));
        }
        return indexed.index();
    }
}
