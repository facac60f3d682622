package dev.tadka.inference.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the Python worker that fetches and converts weights. Each result is cached. An interrupt ends the work. */
public final class ModelWorker {

    /**
     * Files on this machine.
     *
     * @param revision the Hub's commit, or a fingerprint of a folder's files
     */
    public record Fetched(Path folder, String revision) {
        public static Fetched ofOwnFolder(Path folder) {
            return new Fetched(folder, "folder-");
        }

        /** Whether the model was named by its folder, and so cannot be had from the Hub. */
        public boolean isOwnFolder() {
            return revision.startsWith("folder-");
        }
    }

    private final String python;
    private final Path cache;

    public ModelWorker(String python, Path cache) {
        this.python = python;
        this.cache = cache;
    }

    /**
     * Downloads an adapter.
     *
     * @param repository the Hub id of a PEFT adapter
     */
    public Fetched fetchAdapter(String repository, @Nullable String revision) {
        return fetch("fetch-adapter", repository, revision, _ -> {});
    }

    public Path adapterGguf(Path peftFolder, Path baseFolder) {
        return convert("adapter", peftFolder, "--base=" + baseFolder);
    }

    public Path convert(String verb, Path folder, String option) {
        return path(run(List.of(verb, option, "--", folder.toString()), _ -> {}));
    }

    public Fetched fetch(String verb, String subject, @Nullable String revision, Consumer<String> progress) {
        JsonNode result = run(words(verb, subject, revision, List.of()), progress);
        return new Fetched(path(result), result.path("revision").asString());
    }

    /** The worker's arguments for a verb that takes a model. */
    public static List<String> words(String verb, String model, @Nullable String revision, List<String> options) {
        List<String> words = new ArrayList<>(List.of(verb));
        words.addAll(options);
        if (revision != null) {
            words.add("--revision=" + revision);
        }
        words.addAll(List.of("--", model));
        return words;
    }

    /** @param progress hears of a download, on the calling thread */
    public JsonNode run(List<String> words, Consumer<String> progress) {
        return run("models", words, progress);
    }

    /** Merges, converts or publishes a tuned model. */
    public JsonNode share(List<String> words, Consumer<String> progress) {
        return run("sharing", words, progress);
    }

    private JsonNode run(String module, List<String> words, Consumer<String> progress) {
        List<String> command = new ArrayList<>(List.of(python, "-m", "tadka_worker." + module));
        command.addAll(words);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("TADKA_CACHE", cache.toString());
        try {
            return resultOf(builder.start(), progress);
        } catch (IOException | ExecutionException e) {
            throw new ModelUnavailable(
                    "The worker could not be run (TADKA_PYTHON is " + python + "): " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ModelUnavailable("Preparing " + words.getLast() + " was cancelled");
        }
    }

    private static JsonNode resultOf(Process worker, Consumer<String> progress)
            throws InterruptedException, ExecutionException {
        try {
            Queue<String> unsaid = new ConcurrentLinkedQueue<>();
            Future<String> output = lastLine(worker.inputReader(UTF_8), unsaid);
            Future<String> complaint = lastLine(worker.errorReader(UTF_8), unsaid);
            while (!worker.waitFor(1, TimeUnit.SECONDS)) {
                while (!unsaid.isEmpty()) {
                    progress.accept(unsaid.remove());
                }
            }
            if (worker.exitValue() != 0) {
                String reason = complaint.get();
                throw new ModelUnavailable(
                        reason.isEmpty() ? "The worker ended with code " + worker.exitValue() : reason);
            }
            return JsonMapper.shared().readTree(output.get());
        } finally {
            worker.destroy();
        }
    }

    private static Future<String> lastLine(BufferedReader stream, Queue<String> downloads) {
        FutureTask<String> last = new FutureTask<>(() -> {
            String latest = "";
            for (String line = stream.readLine(); line != null; line = stream.readLine()) {
                if (line.startsWith("Downloading ") && line.endsWith(" GB")) {
                    downloads.add(line);
                } else if (!line.isBlank()) {
                    latest = line.strip();
                }
            }
            return latest;
        });
        // Reading a pipe would hold on to a virtual thread's carrier.
        Thread.ofPlatform().daemon().start(last);
        return last;
    }

    private static Path path(JsonNode result) {
        return Path.of(result.path("path").asString());
    }
}
