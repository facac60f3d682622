package dev.tadka.gateway.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.cookbook.search.CorpusIndex;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The open indexes of the corpus in service and of those about to be. Each is opened or built on a thread of its own. */
@Component
class CorpusIndexes {
    private static final Logger LOG = LoggerFactory.getLogger(CorpusIndexes.class);

    /** Counted from the start of the opening, so that a long build holds up only the requests of its first moments. */
    private static final Duration WORTH_WAITING_FOR = Duration.ofSeconds(10);

    private static final Duration RETRY_AFTER = Duration.ofSeconds(10);

    private final IndexCache cache;
    private final ArtifactStore artifacts;
    private final Supplier<GuardRules> guardRules;
    private final Map<String, Opening> openings = new ConcurrentHashMap<>();

    CorpusIndexes(Install install, ArtifactStore artifacts, Supplier<GuardRules> guardRules) {
        this.cache = new IndexCache(install.folders().cache());
        this.artifacts = artifacts;
        this.guardRules = guardRules;
    }

    /** Empty while it is being built, or cannot be. After a change to the lexicon, the index that there was. */
    Optional<CorpusIndex> ifReady(String id) {
        Opening opening = opening(id, false);
        return opening.earlier != null && !opening.result.isDone()
                ? Optional.of(opening.earlier)
                : opening.soon.join().or(opening::latest);
    }

    /** Starts to open it, unless that has been done. */
    void start(String id) {
        opening(id, false);
    }

    /** Waits for as long as it takes, and throws what the opening threw. */
    void await(String id) {
        try {
            opening(id, true).result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Lets go of the others. One that is still being built is about to be adopted. */
    void keepOnly(String id) {
        openings.entrySet()
                .removeIf(entry ->
                        !entry.getKey().equals(id) && entry.getValue().result.isDone());
    }

    private Opening opening(String id, boolean retryNow) {
        Lexicon lexicon = guardRules.get().lexicon();
        return openings.compute(id, (_, last) -> {
            if (last == null) {
                return new Opening(id, lexicon, null);
            }
            boolean again = last.result.isCompletedExceptionally()
                    ? retryNow || System.nanoTime() - last.retryAt > 0
                    : last.result.isDone() && !last.lexiconHash.equals(lexicon.hash());
            return again ? new Opening(id, lexicon, last.latest().orElse(null)) : last;
        });
    }

    static StoredCorpus stored(Artifact corpus) {
        return new StoredCorpus(corpus.id(), corpus.folder(), corpus.hashes());
    }

    private final class Opening {
        final String lexiconHash;
        final @Nullable CorpusIndex earlier;
        final CompletableFuture<CorpusIndex> result;
        final CompletableFuture<Optional<CorpusIndex>> soon;
        volatile long retryAt;

        Opening(String id, Lexicon lexicon, @Nullable CorpusIndex earlier) {
            this.lexiconHash = lexicon.hash();
            this.earlier = earlier;
            this.result = CompletableFuture.supplyAsync(
                    () -> open(id, lexicon),
                    work -> Thread.ofPlatform().daemon().name("corpus-index").start(work));
            this.soon = result.thenApply(Optional::of)
                    .exceptionally(_ -> Optional.empty())
                    .completeOnTimeout(Optional.empty(), WORTH_WAITING_FOR.toMillis(), TimeUnit.MILLISECONDS);
        }

        Optional<CorpusIndex> latest() {
            return Optional.ofNullable(result.isDone() && !result.isCompletedExceptionally() ? result.join() : earlier);
        }

        private CorpusIndex open(String id, Lexicon lexicon) {
            long start = System.nanoTime();
            try {
                StoredCorpus corpus =
                        stored(Problems.refusingUnavailable(() -> artifacts.require(ArtifactKind.CORPUS, id)));
                corpus.requireWhole();
                CorpusIndex index = cache.open(corpus, lexicon);
                LOG.info(
                        "The {} recipes of the corpus {} can be searched",
                        index.recipes().size(),
                        id);
                return index;
            } catch (IOException | RuntimeException e) {
                LOG.warn("The corpus {} cannot be searched. {}", id, e.getMessage());
                throw e instanceof IOException io ? new UncheckedIOException(io) : (RuntimeException) e;
            } finally {
                // A build that fails late, as on a full disk, must not keep a core busy for good.
                retryAt = System.nanoTime() + Math.max(RETRY_AFTER.toNanos(), 10 * (System.nanoTime() - start));
            }
        }
    }
}
