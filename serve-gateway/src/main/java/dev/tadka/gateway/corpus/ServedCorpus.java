package dev.tadka.gateway.corpus;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.search.ArticleIndex;
import dev.tadka.cookbook.search.CorpusIndex;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.storage.Recent;
import dev.tadka.platform.web.Problems;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** The recipes and articles of the corpus in service, with the household's changes over them. */
@Component
public class ServedCorpus implements RecipeTitles {
    private static final Logger LOG = LoggerFactory.getLogger(ServedCorpus.class);

    private record NoCorpus(String lexicon, CorpusIndex index) {}

    private final CorpusInService inService;
    private final CorpusIndexes indexes;
    private final CookbookChanges changes;
    private final Supplier<GuardRules> guardRules;
    private final Recent<Long> newestChange;
    private final ReentrantLock updating = new ReentrantLock();
    private volatile @Nullable NoCorpus noCorpus;
    private volatile @Nullable CookbookIndex cookbook;

    ServedCorpus(
            CorpusInService inService,
            CorpusIndexes indexes,
            CookbookChanges changes,
            Supplier<GuardRules> guardRules) {
        this.inService = inService;
        this.indexes = indexes;
        this.changes = changes;
        this.guardRules = guardRules;
        this.newestChange = new Recent<>(changes::newestVersion);
    }

    /** Without the corpus while that is damaged or still being indexed, so that requests that can be answered still are. */
    public RecipeIndex index() {
        RecipeIndex corpus = current().recipes();
        Lexicon lexicon = guardRules.get().lexicon();
        CookbookIndex known = cookbook;
        if (known != null && known.isCurrent(corpus, lexicon, newestChange.get())) {
            return known.recipes();
        }
        // Whoever holds the lock may be waiting for a database that is away.
        if (known != null && !isFreeSoon()) {
            return known.recipes();
        }
        try {
            return updated(corpus, lexicon).recipes();
        } catch (DataAccessException | TransactionException databaseAway) {
            if (known == null) {
                throw databaseAway;
            }
            return known.recipes();
        }
    }

    /** As {@link #index} with the latest change, for those who would take a part of the cookbook for all of it. */
    public RecipeIndex whole() {
        RecipeIndex corpus = unchanged();
        newestChange.reread();
        return updated(corpus, guardRules.get().lexicon()).recipes();
    }

    /** The corpus without the household's changes. */
    public RecipeIndex unchanged() {
        return inService
                .id()
                .map(id -> indexes.ifReady(id)
                        .orElseThrow(() -> Problems.of(
                                HttpStatus.SERVICE_UNAVAILABLE,
                                "The cookbook is being indexed, or cannot be read. Please try again in a minute.")))
                .orElseGet(this::nothing)
                .recipes();
    }

    /** A recipe that was removed is found too, since dishes that were made from it are still on her shelf. */
    public Optional<CorpusRecipe> byId(String id) {
        return index().byId(id)
                .or(() -> changes.of(id).map(saved -> saved.change().recipe()));
    }

    @Override
    public boolean isTitle(String words) {
        return index().titled(words).isPresent();
    }

    /** Of the corpus alone; 0 while it cannot be searched. */
    int size() {
        return current().recipes().size();
    }

    public ArticleIndex articles() {
        return current().articles();
    }

    /** So that no request waits for the changes of another replica, or for all of them after a start. */
    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.SECONDS)
    void keepReady() {
        try {
            var _ = index();
        } catch (DataAccessException | TransactionException e) {
            LOG.debug("The cookbook's changes wait until the database is back", e);
        }
    }

    private boolean isFreeSoon() {
        try {
            if (!updating.tryLock(2, TimeUnit.SECONDS)) {
                return false;
            }
            updating.unlock();
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private CookbookIndex updated(RecipeIndex corpus, Lexicon lexicon) {
        updating.lock();
        try {
            CookbookIndex last = cookbook;
            CookbookIndex next =
                    (last == null ? CookbookIndex.of(corpus, lexicon) : last).updated(corpus, lexicon, changes);
            cookbook = next;
            return next;
        } finally {
            updating.unlock();
        }
    }

    private CorpusIndex current() {
        return inService.id().flatMap(indexes::ifReady).orElseGet(this::nothing);
    }

    private CorpusIndex nothing() {
        Lexicon lexicon = guardRules.get().lexicon();
        NoCorpus known = noCorpus;
        if (known == null || !known.lexicon().equals(lexicon.hash())) {
            known = new NoCorpus(lexicon.hash(), CorpusIndex.empty(lexicon));
            noCorpus = known;
        }
        return known.index();
    }
}
