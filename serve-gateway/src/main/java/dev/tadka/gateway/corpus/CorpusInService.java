package dev.tadka.gateway.corpus;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.cookbook.search.DamagedCorpus;
import dev.tadka.gateway.storage.Choices;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import tools.jackson.core.JacksonException;

/** Which corpus the cook is served from. Only a whole, indexed corpus is adopted, and its corrections follow it. */
@Component
public class CorpusInService {

    private static final Logger LOG = LoggerFactory.getLogger(CorpusInService.class);
    private static final String CHOICE = "corpus";

    private final Choices choices;
    private final ArtifactStore artifacts;
    private final HeededCorrections heeded;
    private final CorpusIndexes indexes;

    CorpusInService(Choices choices, ArtifactStore artifacts, HeededCorrections heeded, CorpusIndexes indexes) {
        this.indexes = indexes;
        this.choices = choices;
        this.artifacts = artifacts;
        this.heeded = heeded;
    }

    public Optional<String> id() {
        return choices.get(CHOICE);
    }

    /** The corpus that a request's {@code corpusId} names, once it can be searched. A damaged one is refused. */
    public Artifact requireWhole(String id) {
        Artifact corpus = artifacts.require(ArtifactKind.CORPUS, id, "corpusId");
        damage(id).ifPresent(damage -> {
            throw Problems.conflict(damage + " What is in service has not changed.");
        });
        awaitIndex(corpus);
        return corpus;
    }

    /** Like {@link #requireWhole}, for a corpus that {@link #adopt} may serve as it was last corrected. */
    public Artifact requireAdoptable(String id) {
        Artifact corpus = requireWhole(id);
        awaitIndex(lastCorrected(corpus));
        return corpus;
    }

    private void awaitIndex(Artifact corpus) {
        String unchanged = " What is in service has not changed.";
        try {
            indexes.await(corpus.id());
        } catch (DamagedCorpus e) {
            throw Problems.conflict(e.getMessage() + unchanged);
        } catch (JacksonException e) {
            throw Problems.conflict(
                    "The corpus " + corpus.id() + " cannot be read: " + e.getOriginalMessage() + "." + unchanged);
        } catch (UncheckedIOException e) {
            throw Problems.of(HttpStatus.INSUFFICIENT_STORAGE, e.getMessage() + "." + unchanged);
        }
    }

    /** Why the corpus cannot be served. It reads the recipes, since a file that is cut between two lines looks whole. */
    public Optional<String> damage(String id) {
        try {
            Artifact corpus = artifacts.find(ArtifactKind.CORPUS, id).orElse(null);
            if (corpus == null) {
                return Optional.of("The corpus " + id + " is not under the artifact root.");
            }
            CorpusIndexes.stored(corpus).requireWhole();
            return Optional.empty();
        } catch (DamagedCorpus damaged) {
            return Optional.ofNullable(damaged.getMessage());
        } catch (ArtifactUnavailable badManifest) {
            return Optional.of(String.valueOf(badManifest.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            return Optional.of("The corpus " + id + " cannot be read: " + e.getMessage());
        }
    }

    /** Serves exactly this corpus. Corrections that exist already are passed over, which is how one is taken back. */
    public void choose(Artifact corpus) {
        correctionsOf(corpus).forEach(this::heed);
        correctionsOfItsSources(corpus).forEach(this::heed);
        returnTo(corpus.id());
    }

    /** Serves the corpus as it was last corrected. */
    public void adopt(Artifact corpus) {
        choose(lastCorrected(corpus));
    }

    private Artifact lastCorrected(Artifact corpus) {
        return correctionsOf(corpus).reversed().stream()
                .filter(correction -> supersedes(correction, corpus))
                .findFirst()
                .orElse(corpus);
    }

    /** Serves a corpus that was in service before. A correction that was made of it since then follows. */
    public void returnTo(String id) {
        choices.set(CHOICE, id);
        indexes.keepOnly(id);
    }

    /** Whether that corpus is in service, or one that differs from it only by corrections. */
    public boolean isVersionOf(Artifact corpus) {
        return current().map(this::uncorrected).equals(Optional.of(uncorrected(corpus)));
    }

    public boolean isCorrected() {
        return current()
                .filter(corpus ->
                        parent(corpus).isPresent() || !correctedRecipes(corpus).isEmpty())
                .isPresent();
    }

    /**
     * Ingest knows nothing of the gateway, so a correction is noticed where it appears: under the artifact root. This
     * also opens the index after a start, a change to the lexicon, or a choice that another replica made.
     */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    void followCorrections() {
        try {
            current().ifPresent(current -> {
                indexes.start(current.id());
                List<Artifact> fresh = unheededCorrectionsOf(current).stream()
                        .filter(correction -> supersedes(correction, current))
                        .toList();
                if (!fresh.isEmpty()
                        && indexes.ifReady(fresh.getLast().id()).isPresent()
                        && choices.replace(CHOICE, current.id(), fresh.getLast().id())) {
                    fresh.forEach(this::heed);
                    indexes.keepOnly(fresh.getLast().id());
                    LOG.info(
                            "The corrected corpus {} is now in service",
                            fresh.getLast().id());
                }
            });
        } catch (DataAccessException | TransactionException e) {
            LOG.debug("Corrections wait until the database is back", e);
        }
    }

    /** Names each correction that cannot be served, since it was made to an earlier version and would undo another. */
    public List<String> strandedCorrections() {
        Stream<String> ofEarlierVersions = current().stream()
                .flatMap(current -> unheededCorrectionsOf(current).stream()
                        .filter(each -> !keepsCorrections(each, current) && !keepsCorrections(current, each)))
                .map(each -> "The corrected corpus " + each.id() + " is not served, since it lacks a correction that is"
                        + " in service. Ingest the files again, which gives one corpus with both.");
        Stream<String> ofTheSources = current().stream()
                .flatMap(current -> correctionsOfItsSources(current).stream())
                .filter(each -> !heeded.existsById(each.id()))
                .map(each ->
                        "The corrected corpus " + each.id() + " is not served, since the one in service has taken in"
                                + " the household's cookbook. Correct that one, or run the pipeline again.");
        return Stream.concat(ofEarlierVersions, ofTheSources).toList();
    }

    /** For a corpus that has taken in the household's cookbook, those of the corpus that it was made from. */
    private List<Artifact> correctionsOfItsSources(Artifact corpus) {
        return parent(corpus)
                .map(this::correctionsOfItsSources)
                .orElseGet(() -> anyParent(corpus).map(this::correctionsOf).orElse(List.of()));
    }

    private Optional<Artifact> anyParent(Artifact corpus) {
        return corpus.manifest().parents().stream()
                .flatMap(id -> readable(id).stream())
                .findFirst();
    }

    private List<Artifact> unheededCorrectionsOf(Artifact corpus) {
        return correctionsOf(corpus).stream()
                .filter(each -> !heeded.existsById(each.id()))
                .toList();
    }

    private boolean supersedes(Artifact correction, Artifact corpus) {
        return keepsCorrections(correction, corpus) && damage(correction.id()).isEmpty();
    }

    private boolean keepsCorrections(Artifact version, Artifact of) {
        return correctedRecipes(version).containsAll(correctedRecipes(of));
    }

    private Set<String> correctedRecipes(Artifact corpus) {
        Set<String> ids =
                new HashSet<>(corpus.manifest().parameters().path("corrections").findValuesAsString("recipeId"));
        anyParent(corpus).ifPresent(earlier -> ids.addAll(correctedRecipes(earlier)));
        return ids;
    }

    private Optional<Artifact> current() {
        return id().flatMap(this::readable);
    }

    /** Every corrected version of the same recipes, oldest first. */
    private List<Artifact> correctionsOf(Artifact corpus) {
        String origin = uncorrected(corpus);
        try (Stream<Path> folders = Files.list(requireNonNull(corpus.folder().getParent()))) {
            return folders.flatMap(folder -> readable(folder.getFileName().toString()).stream())
                    .filter(each ->
                            !each.id().equals(origin) && uncorrected(each).equals(origin))
                    .sorted(Comparator.comparing(Artifact::createdAt))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String uncorrected(Artifact corpus) {
        return parent(corpus).map(this::uncorrected).orElse(corpus.id());
    }

    /** Only a correction has a corpus for its first parent. */
    private Optional<Artifact> parent(Artifact corpus) {
        return corpus.manifest().parents().stream().findFirst().flatMap(this::readable);
    }

    /** One damaged manifest must not hold up the corrections of every other corpus. */
    private Optional<Artifact> readable(String id) {
        try {
            return artifacts.find(ArtifactKind.CORPUS, id);
        } catch (ArtifactUnavailable badManifest) {
            return Optional.empty();
        }
    }

    private void heed(Artifact correction) {
        heeded.add(correction.id());
    }
}
