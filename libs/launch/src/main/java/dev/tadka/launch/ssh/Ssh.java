package dev.tadka.launch.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.launch.LaunchFailed;
import dev.tadka.system.HostPatterns;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's own OpenSSH client, with their keys and configuration. It never asks a question, and never accepts a host
 * key that is not already known.
 *
 * @param program the words that start the client
 * @param lease how long a connection may be silent before both of its ends give it up
 */
public record Ssh(List<String> program, Duration lease) {

    /** The client's own exit code, as against that of a command. */
    static final int CONNECTION_FAILED = 255;

    private static final Duration DEFAULT_LEASE = Duration.ofMinutes(1);
    private static final int KEEP_ALIVES = 3;

    /** What a script printed. */
    public record Answer(int exitCode, String output, String errors) {

        public boolean succeeded() {
            return exitCode == 0;
        }

        public boolean connected() {
            return exitCode != CONNECTION_FAILED;
        }

        /** The cause of a failure, in one line. */
        public String complaint() {
            if (errors.contains("REMOTE HOST IDENTIFICATION HAS CHANGED")) {
                return "its host key has changed. If that is expected, replace the key in known_hosts";
            }
            if (errors.contains("Host key verification failed")) {
                return "its host key is not known. Connect once with ssh, and compare the fingerprint";
            }
            String last = errors.strip().lines().reduce("", (_, line) -> line).replaceFirst("\\.$", "");
            return last.isEmpty() ? "it ended with code " + exitCode : last;
        }
    }

    public Ssh {
        program = List.copyOf(program);
    }

    /** From {@code TADKA_SSH} and {@code TADKA_SSH_LEASE_SECONDS}, which the function looks up by those names. */
    public static Ssh configured(Function<String, @Nullable String> variables) {
        String words = Objects.toString(variables.apply("TADKA_SSH"), "").strip();
        String seconds =
                Objects.toString(variables.apply("TADKA_SSH_LEASE_SECONDS"), "").strip();
        if (!seconds.matches("|[5-9]|[1-9]\\d{1,4}")) {
            throw new LaunchFailed("TADKA_SSH_LEASE_SECONDS must be a whole number from 5 to 99999");
        }
        return new Ssh(
                words.isEmpty() ? List.of("ssh") : List.of(words.split("\\s+")),
                seconds.isEmpty() ? DEFAULT_LEASE : Duration.ofSeconds(Long.parseLong(seconds)));
    }

    /** One word of Bash that stands for exactly this text. */
    public static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    /** A line of Bash that sets an array. */
    public static String array(String name, Collection<?> values) {
        return values.stream()
                .map(value -> quoted(value.toString()))
                .collect(Collectors.joining(" ", name + "=(", ")\n"));
    }

    /** Runs a Bash script on the host to its end. One that outlasts the limit counts as a failed connection. */
    public Answer run(String host, String script, Duration limit) {
        return answerOf(command(host, List.of()), script, limit);
    }

    /** The same as {@link #run}, on this machine. */
    public static Answer runHere(String script, Duration limit) {
        return answerOf(List.of("bash", "-s"), script, limit);
    }

    /** The script follows on standard input, so neither the login shell nor any list of processes sees its words. */
    List<String> command(String host, List<String> options) {
        if (!host.matches(HostPatterns.HOST)) {
            throw new LaunchFailed("'" + host + "' " + HostPatterns.NOT_A_HOST);
        }
        List<String> command = new ArrayList<>(program);
        Stream.of(
                        "BatchMode=yes",
                        "StrictHostKeyChecking=yes",
                        // Through a shared connection, the host would not see this one end.
                        "ControlPath=none",
                        "ConnectTimeout=20",
                        "ServerAliveInterval=" + Math.max(1, lease.toSeconds() / (KEEP_ALIVES + 1)),
                        "ServerAliveCountMax=" + KEEP_ALIVES)
                .forEach(option -> command.addAll(List.of("-o", option)));
        command.addAll(options);
        command.addAll(List.of("-T", "--", host, "bash", "-s"));
        return command;
    }

    private static Answer answerOf(List<String> command, String script, Duration limit) {
        try {
            Process process = new ProcessBuilder(command).start();
            CompletableFuture<String> output = textOf(process.getInputStream());
            CompletableFuture<String> errors = textOf(process.getErrorStream());
            try (OutputStream input = process.getOutputStream()) {
                // In braces, so that Bash has read it all before a command can take the rest for its input.
                input.write(("{\n" + script + "\n} </dev/null\n").getBytes(UTF_8));
            } catch (IOException endedEarly) {
                // Its exit code and its errors say why.
            }
            process.onExit()
                    .completeOnTimeout(process, limit.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                return new Answer(CONNECTION_FAILED, "", "it did not answer in " + limit.toSeconds() + " s");
            }
            return new Answer(process.exitValue(), output.join(), errors.join());
        } catch (IOException e) {
            return new Answer(CONNECTION_FAILED, "", String.valueOf(e.getMessage()));
        }
    }

    private static CompletableFuture<String> textOf(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException closedAtTheLimit) {
                        return "";
                    }
                },
                // Reading a pipe would hold on to a virtual thread's carrier.
                reading -> Thread.ofPlatform().daemon().start(reading));
    }
}
