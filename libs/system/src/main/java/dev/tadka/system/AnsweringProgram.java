package dev.tadka.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A program that stays up and answers in lines of JSON. It must end when its input closes, as it does if we are killed. */
public final class AnsweringProgram implements AutoCloseable {

    private static final Duration GRACE = Duration.ofSeconds(20);
    private static final int LINES_KEPT = 8;

    private final Process process;
    private final BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();
    private final Deque<String> remarks = new ConcurrentLinkedDeque<>();

    public AnsweringProgram(ProcessBuilder program) throws IOException {
        process = program.redirectErrorStream(true).start();
        Thread.ofPlatform().daemon().name("program-answers").start(this::listen);
    }

    /** @throws IOException with its last words, if it ends instead */
    public String nextAnswer() throws IOException, InterruptedException {
        return answers.take().orElseThrow(() -> new IOException(String.join("\n", remarks)));
    }

    public String ask(String line) throws IOException, InterruptedException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return nextAnswer();
    }

    /** What it answers on its way out can still be read. */
    @Override
    public void close() throws IOException {
        try {
            process.getOutputStream().close();
        } finally {
            // Not waitFor: a cancelled job's thread is interrupted, and must still leave nothing behind.
            if (process.onExit()
                    .completeOnTimeout(process, GRACE.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .isAlive()) {
                process.destroyForcibly();
            }
        }
    }

    private void listen() {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("{")) {
                    answers.add(Optional.of(line));
                } else if (remarks.add(line) && remarks.size() > LINES_KEPT) {
                    remarks.removeFirst();
                }
            }
        } catch (IOException ended) {
            // It was destroyed.
        }
        answers.add(Optional.empty());
    }
}
