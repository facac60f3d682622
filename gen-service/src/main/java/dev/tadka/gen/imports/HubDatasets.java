package dev.tadka.gen.imports;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fetches a dataset's files of rows with the Hub's own client, which brings its cache, token and offline mode. */
final class HubDatasets {
    private static final String DOWNLOAD = """
            import sys
            from huggingface_hub import snapshot_download
            try:
                print(snapshot_download(
                    sys.argv[1], revision=sys.argv[2], repo_type="dataset", allow_patterns=["*.jsonl", "*.json", "*.parquet"]))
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
        var command = new ProcessBuilder(python, "-c", DOWNLOAD, id, revision == null ? "main" : revision);
        command.environment().put("HF_HUB_DISABLE_PROGRESS_BARS", "1");
        command.environment().putAll(environment);
        ShortProgram.Ended download = ShortProgram.run(command, ShortProgram.NO_LIMIT);
        List<String> lines = download.text().lines().toList();
        String last = lines.isEmpty() ? "the download ended with status " + download.status() : lines.getLast();
        if (download.status() != 0) {
            throw new JobFailed("Cannot get the dataset " + id + " from the Hub: " + last);
        }
        return Path.of(last);
    }
}
