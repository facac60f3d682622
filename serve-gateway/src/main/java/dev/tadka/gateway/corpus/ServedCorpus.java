package dev.tadka.gateway.corpus;

import dev.tadka.cookbook.search.ArticleIndex;
import dev.tadka.cookbook.search.CorpusIndex;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import org.springframework.stereotype.Component;

/** The recipes and articles of the corpus in service. */
@Component
public class ServedCorpus {
    private static final CorpusIndex NOTHING = CorpusIndex.empty(Lexicon.builtIn());

    private final CorpusInService inService;
    private final CorpusIndexes indexes;

    ServedCorpus(CorpusInService inService, CorpusIndexes indexes) {
        this.inService = inService;
        this.indexes = indexes;
    }

    /** Empty while the corpus is damaged or still being indexed, so that requests that a model can answer still are. */
    public RecipeIndex index() {
        return current().recipes();
    }

    public ArticleIndex articles() {
        return current().articles();
    }

    private CorpusIndex current() {
        return inService.id().flatMap(indexes::ifReady).orElse(NOTHING);
    }
}
