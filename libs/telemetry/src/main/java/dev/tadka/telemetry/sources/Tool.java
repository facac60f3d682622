package dev.tadka.telemetry.sources;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** An installed program that prints readings. */
public record Tool(Path program) {

    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** Standard output and standard error, together. */
    public record Output(int status, String text) {}

    Output run(String... arguments) throws IOException {
        try {
            return run(List.of(arguments), Path.of("."), PATIENCE);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(program + " was interrupted");
        }
    }

    /** A wedged driver can hang its tool beyond any signal, so the tool is given up on rather than waited for. */
    public Output run(List<String> arguments, Path folder, Duration patience) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(program.toAbsolutePath().toString()));
        line.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(line).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        FutureTask<Output> output = new FutureTask<>(() -> {
            String text = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Output(process.waitFor(), text);
        });
        Thread.ofPlatform().daemon().name("tool-output").start(output);
        try {
            return output.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException slow) {
            throw new IOException("%s gave no answer in %d s".formatted(program, patience.toSeconds()), slow);
        } catch (ExecutionException fault) {
            throw new IOException(program + " could not be read", fault);
        } finally {
            process.destroyForcibly();
        }
    }
}
