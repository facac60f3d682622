package dev.tadka.ingest.sources;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.ingest.fetch.FetchSettings;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Checks a source before any work, and later turns it into an upload. */
@Component
public final class Sources {
    private static final int LEFT_OUT_NAMED = 20;

    private final ArtifactStore artifacts;
    private final ServerPaths paths;
    private final Downloads downloads;
    private final FetchSettings fetchSettings;

    Sources(ArtifactStore artifacts, ServerPaths paths, Downloads downloads, FetchSettings fetchSettings) {
        this.artifacts = artifacts;
        this.paths = paths;
        this.downloads = downloads;
        this.fetchSettings = fetchSettings;
    }

    /** A 400 that names the source by its {@code field}, if it cannot be used on this server. */
    public void check(CorpusSource source, String field) {
        if (source.upload() != null) {
            artifacts.require(source.upload(), field + ".upload");
        } else if (source.path() != null) {
            if (paths.find(source.path()).isEmpty()) {
                throw Problems.badField(field + ".path", paths.refusal());
            }
        } else if (source.gutenberg() == null && fetchSettings.contact().isBlank()) {
            throw Problems.badField(
                    field + (source.wikibooks() != null ? ".wikibooks" : ".wikipedia"),
                    "needs TADKA_INGEST_FETCH_CONTACT on the server: Wikimedia asks every program for an e-mail address"
                            + " or a web page of its operator");
        }
    }

    /** The upload that holds this source's files. It is made once in a job, however often the job is attempted. */
    public Artifact obtain(CorpusSource source, int position, JobContext job) throws IOException, InterruptedException {
        String note = "source-" + position;
        String id = source.upload() != null
                ? source.upload().value()
                : job.recall(note, String.class).orElse(null);
        if (id != null) {
            return artifacts
                    .find(ArtifactKind.UPLOAD, id)
                    .orElseThrow(() -> new JobFailed("The upload " + id + " is gone."));
        }
        Artifact upload = source.path() != null ? snapshot(source, job) : downloads.obtain(source, job);
        job.remember(note, upload.id());
        return upload;
    }

    private Artifact snapshot(CorpusSource source, JobContext job) throws IOException {
        String path = requireNonNull(source.path());
        job.say("Copying " + path);
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.UPLOAD)) {
            List<Path> leftOut = paths.copy(path, UploadStore.folderIn(draft), job::checkCancelled);
            if (!leftOut.isEmpty()) {
                job.say("Left out %d that are not files under the roots, such as %s"
                        .formatted(
                                leftOut.size(),
                                leftOut.stream().sorted().limit(LEFT_OUT_NAMED).toList()));
            }
            Artifact upload = UploadStore.publish(draft, Map.of());
            if (upload.manifest().files().isEmpty()) {
                throw new JobFailed(path + " holds no file.");
            }
            return upload;
        }
    }
}
