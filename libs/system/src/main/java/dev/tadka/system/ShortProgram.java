package dev.tadka.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A program that is run to its end for what it prints, and is never left behind. */
public final class ShortProgram {

    /** For work that grows with the user's data, such as a database dump. */
    public static final Duration NO_LIMIT = Duration.ofMillis(Long.MAX_VALUE);

    /** The text is standard output and standard error, together. */
    public record Ended(int status, String text) {}

    private ShortProgram() {}

    public static Ended run(List<String> command, Duration limit) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command), limit);
    }

    /** A wedged driver or mount can hang a program beyond any signal, so it is given up on rather than waited for. */
    public static Ended run(ProcessBuilder program, Duration limit) throws IOException, InterruptedException {
        String name = program.command().getFirst();
        Process process = program.redirectErrorStream(true).start();
        FutureTask<Ended> ended = new FutureTask<>(() -> {
            String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Ended(process.waitFor(), text);
        });
        Thread.ofPlatform().daemon().name("program-output").start(ended);
        try {
            return ended.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException slow) {
            throw new IOException("%s gave no answer in %d s".formatted(name, limit.toSeconds()), slow);
        } catch (ExecutionException fault) {
            throw new IOException(name + " could not be read", fault);
        } finally {
            process.destroyForcibly();
        }
    }
}
