package dev.tadka.gen.imports;

import dev.tadka.contract.jobs.JobFailed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fetches a dataset's JSON Lines files with the Hub's own client, which brings its cache, token and offline mode. */
final class HubDatasets {
    private static final String DOWNLOAD = """
            import sys
            from huggingface_hub import snapshot_download
            try:
                print(snapshot_download(
                    sys.argv[1], revision=sys.argv[2], repo_type="dataset", allow_patterns="*.jsonl"))
            except Exception as failure:
                sys.exit(" ".join(str(failure).split()))
            """;

    private final String python;
    private final Map<String, String> environment;

    /** @param environment added to the service's own */
    HubDatasets(String python, Map<String, String> environment) {
        this.python = python;
        this.environment = Map.copyOf(environment);
    }

    /** Returns the snapshot's folder, whose name is the commit. */
    Path download(String id, @Nullable String revision) throws IOException, InterruptedException {
        Path output = Files.createTempFile("tadka-hub", ".log");
        try {
            var command = new ProcessBuilder(python, "-c", DOWNLOAD, id, revision == null ? "main" : revision)
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile());
            command.environment().put("HF_HUB_DISABLE_PROGRESS_BARS", "1");
            command.environment().putAll(environment);
            Process download = command.start();
            try {
                int status = download.waitFor();
                List<String> lines = Files.readAllLines(output);
                String last = lines.isEmpty() ? "the download ended with status " + status : lines.getLast();
                if (status != 0) {
                    throw new JobFailed("Cannot get the dataset " + id + " from the Hub: " + last);
                }
                return Path.of(last);
            } finally {
                download.destroyForcibly();
            }
        } finally {
            Files.delete(output);
        }
    }
}
