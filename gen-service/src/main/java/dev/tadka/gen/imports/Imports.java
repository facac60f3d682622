package dev.tadka.gen.imports;

import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gen.ImportSource;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds the files behind a dataset's {@code imports}. */
@Component
public class Imports {
    private static final String FEEDBACK = "feedback";
    private static final long MOST_BYTES = 512L << 20;

    /** Raise it when the same files would give other rows. */
    private static final String READER_VERSION = "2";

    /** What lies beside the rows, in one of Tadka's own datasets and on the Hub. */
    private static final Set<String> NOT_ROWS = Set.of(
            "rejected.jsonl",
            "sources.jsonl",
            PreferencePair.TRAIN_FILE,
            PreferencePair.VALIDATION_FILE,
            FeedbackFiles.PAIRS,
            FeedbackFiles.COMPLAINTS,
            "manifest.json",
            "dataset_info.json",
            "dataset_infos.json",
            "dataset_dict.json",
            "state.json");

    private final ArtifactStore artifacts;
    private final HubDatasets hub;

    Imports(ArtifactStore artifacts, Install install) {
        this.artifacts = artifacts;
        this.hub = new HubDatasets(install.python(), Map.of());
    }

    /** Refuses, by field, whatever can be seen to be missing without a download. */
    public void requirePresent(List<ImportSource> sources) {
        for (int i = 0; i < sources.size(); i++) {
            ImportSource source = sources.get(i);
            String field = "settings.imports[" + i + "].";
            if (source.feedback() != null) {
                artifacts.require(source.feedback(), field + FEEDBACK);
            } else if (!source.file().map(Files::isReadable).orElse(true)) {
                throw Problems.badField(field + "path", "there is no such file or folder that the service can read");
            }
        }
    }

    public List<Import> fetch(List<ImportSource> sources) throws IOException, InterruptedException {
        var imports = new ArrayList<Import>();
        for (ImportSource source : sources) {
            imports.add(fetch(source));
        }
        return imports;
    }

    private Import fetch(ImportSource source) throws IOException, InterruptedException {
        if (source.hub() != null) {
            Path snapshot = hub.download(source.hub(), source.revision());
            return of("import", source.hub() + "@" + snapshot.getFileName(), source, snapshot);
        }
        if (source.feedback() != null) {
            Path folder = artifacts.require(source.feedback()).folder();
            return of(FEEDBACK, "feedback " + source.feedback(), source, folder);
        }
        Path path = source.file().orElseThrow();
        return of("import", String.valueOf(path.toAbsolutePath().normalize().getFileName()), source, path);
    }

    private static Import of(String origin, String name, ImportSource source, Path path) throws IOException {
        List<Path> files = filesAt(path);
        if (files.isEmpty()) {
            throw new JobFailed("The import " + name + " has no .jsonl, .json or .parquet file.");
        }
        var hashes = new StringBuilder(READER_VERSION);
        long bytes = 0;
        for (Path file : files) {
            bytes += Files.size(file);
            if (bytes > MOST_BYTES) {
                throw new JobFailed("The import %s is larger than %d MiB.".formatted(name, MOST_BYTES >> 20));
            }
            hashes.append(file.getFileName()).append(Sha256.of(file));
        }
        return new Import(origin, name, source.license(), Sha256.of(hashes.toString()), files);
    }

    private static boolean holdsRows(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.matches(".*\\.(?:jsonl?|parquet)") && !name.startsWith(".") && !NOT_ROWS.contains(name);
    }

    private static List<Path> filesAt(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            return List.of(path);
        }
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(path.toRealPath())) {
            return tree.filter(file -> holdsRows(file) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        }
    }
}
