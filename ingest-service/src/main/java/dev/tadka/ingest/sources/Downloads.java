package dev.tadka.ingest.sources;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.ingest.fetch.FetchFailed;
import dev.tadka.ingest.fetch.FetchSettings;
import dev.tadka.ingest.fetch.OnlineLibraries;
import dev.tadka.ingest.fetch.Wiki;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Fetches a category or a book once, and gives the same copy from then on, until a request asks for a fresh one. */
@Component
final class Downloads {
    private final OnlineLibraries libraries;
    private final ArtifactStore artifacts;
    private final JdbcClient jdbc;

    Downloads(FetchSettings settings, ArtifactStore artifacts, JdbcClient jdbc, Clock clock) {
        this.libraries = OnlineLibraries.of(settings, Thread::sleep, clock);
        this.artifacts = artifacts;
        this.jdbc = jdbc;
    }

    @FunctionalInterface
    private interface Fetch {
        void into(Path folder) throws IOException, InterruptedException;
    }

    Artifact obtain(CorpusSource source, JobContext job) throws IOException, InterruptedException {
        boolean refresh = Boolean.TRUE.equals(source.refresh());
        Integer book = source.gutenberg();
        if (book != null) {
            Map<String, Object> request = Map.of("server", libraries.gutenberg().address(), "book", book);
            return keptOrFetched(request, refresh, job, folder -> {
                job.say("Fetching Project Gutenberg book " + book);
                libraries.gutenberg().download(book, folder);
            });
        }
        Wiki wiki = source.wikibooks() != null ? libraries.wikibooks() : libraries.wikipedia();
        String category = requireNonNull(source.wikibooks() != null ? source.wikibooks() : source.wikipedia());
        int depth = requireNonNull(source.depth());
        int maxPages = requireNonNull(source.maxPages());
        Map<String, Object> request =
                Map.of("server", wiki.address(), "category", category, "depth", depth, "maxPages", maxPages);
        return keptOrFetched(
                request, refresh, job, folder -> wiki.download(category, depth, maxPages, folder, job::say));
    }

    private Artifact keptOrFetched(Map<String, Object> request, boolean refresh, JobContext job, Fetch fetch)
            throws IOException, InterruptedException {
        String key = Sha256.of(StoredJson.canonical(request));
        Optional<Artifact> kept = refresh ? Optional.empty() : kept(key);
        if (kept.isPresent()) {
            return kept.get();
        }
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.UPLOAD)) {
            fetch.into(UploadStore.folderIn(draft));
            Artifact upload = UploadStore.publish(draft, request);
            job.fenced(() -> keep(key, upload));
            return upload;
        } catch (FetchFailed e) {
            throw new JobFailed(String.valueOf(e.getMessage()), e);
        }
    }

    private Optional<Artifact> kept(String key) {
        return jdbc.sql("SELECT upload_id FROM download WHERE request_key = :key")
                .param("key", key)
                .query(String.class)
                .optional()
                .flatMap(id -> artifacts.find(ArtifactKind.UPLOAD, id));
    }

    private void keep(String key, Artifact upload) {
        jdbc.sql("""
                INSERT INTO download (request_key, upload_id) VALUES (:key, :id)
                ON CONFLICT (request_key) DO UPDATE SET upload_id = :id, fetched_at = now()
                """).param("key", key).param("id", upload.id()).update();
    }
}
