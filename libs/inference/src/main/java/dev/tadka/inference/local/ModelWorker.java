package dev.tadka.inference.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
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
        return fetch("fetch-adapter", repository, revision);
    }

    public Path adapterGguf(Path peftFolder, Path baseFolder) {
        return convert("adapter", peftFolder, "--base=" + baseFolder);
    }

    public Path convert(String verb, Path folder, String option) {
        return path(run(verb, folder.toString(), option));
    }

    public Fetched fetch(String verb, String subject, @Nullable String revision) {
        JsonNode result = runAt(revision, verb, subject);
        return new Fetched(path(result), result.path("revision").asString());
    }

    public void check(String verb, String subject, @Nullable String revision) {
        runAt(revision, verb, subject);
    }

    private JsonNode runAt(@Nullable String revision, String verb, String subject) {
        return revision == null ? run(verb, subject) : run(verb, subject, "--revision=" + revision);
    }

    private JsonNode run(String verb, String subject, String... options) {
        List<String> command = new ArrayList<>(List.of(python, "-m", "tadka_worker.models", verb));
        command.addAll(List.of(options));
        command.addAll(List.of("--", subject));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("TADKA_CACHE", cache.toString());
        try {
            return resultOf(builder.start());
        } catch (IOException | ExecutionException e) {
            throw new ModelUnavailable(
                    "The worker could not be run (TADKA_PYTHON is " + python + "): " + e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ModelUnavailable("Preparing " + subject + " was cancelled");
        }
    }

    private static JsonNode resultOf(Process worker) throws InterruptedException, ExecutionException {
        try {
            Future<String> output = lastLine(worker.getInputStream());
            Future<String> complaint = lastLine(worker.getErrorStream());
            int exitCode = worker.waitFor();
            if (exitCode != 0) {
                String reason = complaint.get();
                throw new ModelUnavailable(reason.isEmpty() ? "The worker ended with code " + exitCode : reason);
            }
            return JsonMapper.shared().readTree(output.get());
        } finally {
            worker.destroy();
        }
    }

    private static Future<String> lastLine(InputStream stream) {
        FutureTask<String> line = new FutureTask<>(() -> {
            String text = new String(stream.readAllBytes(), UTF_8).strip();
            return text.substring(text.lastIndexOf('\n') + 1);
        });
        // Reading a pipe would hold on to a virtual thread's carrier.
        Thread.ofPlatform().daemon().start(line);
        return line;
    }

    private static Path path(JsonNode result) {
        return Path.of(result.path("path").asString());
    }
}
