package dev.tadka.launch.ssh;

import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Polling;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A command on one host, seen through the local process that holds its connection. */
record SshCommandProcess(Launched tether, Ssh ssh) implements Launched {

    private static final String OWN = "ssh.";
    private static final String NAME = OWN + "name";
    private static final String HOST = OWN + "host";
    private static final String ID = OWN + "id";
    private static final String IMAGE = OWN + "image";
    private static final Duration KILL_LIMIT = Duration.ofSeconds(90);

    static Map<String, String> labelsFor(Launch launch, String host, String id, @Nullable String image) {
        Map<String, String> labels = new HashMap<>(launch.labels());
        labels.putAll(Map.of(NAME, launch.name(), HOST, host, ID, id, IMAGE, Objects.toString(image, "")));
        return labels;
    }

    static Path readingFile(Path logFile, String tetherName) {
        return logFile.resolveSibling("." + tetherName + ".reading");
    }

    static boolean isTether(Launched launch) {
        return launch.labels().containsKey(ID);
    }

    @Override
    public String name() {
        return label(NAME);
    }

    @Override
    public long pid() {
        return tether.pid();
    }

    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public Optional<String> trouble() {
        return tether.exitCode().orElse(0) == Ssh.CONNECTION_FAILED
                ? Optional.of("The connection to " + label(HOST) + " was lost.")
                : Optional.empty();
    }

    @Override
    public Map<String, Path> readings() {
        return Map.of(label(HOST), readingFile(logFile(), tether.name()));
    }

    @Override
    public Instant startedAt() {
        return tether.startedAt();
    }

    @Override
    public Path logFile() {
        return tether.logFile();
    }

    @Override
    public Map<String, String> labels() {
        Map<String, String> given = new HashMap<>(tether.labels());
        given.keySet().removeIf(key -> key.startsWith(OWN));
        return given;
    }

    @Override
    public boolean isAlive() {
        return tether.isAlive();
    }

    @Override
    public OptionalInt exitCode() {
        return tether.exitCode();
    }

    @Override
    public boolean awaitExit(Duration limit) throws InterruptedException {
        return tether.awaitExit(limit);
    }

    @Override
    public String logTail(int lines) {
        return tether.logTail(lines);
    }

    /** A host that cannot be reached is given the time in which it ends the command by itself. */
    @Override
    public void stop(Duration grace) {
        Duration poll = Duration.ofMillis(50);
        Ssh.Answer answer =
                ssh.run(label(HOST), HostScript.toFinish(label(ID), label(IMAGE), grace), grace.plus(KILL_LIMIT));
        if (answer.succeeded()) {
            // For the last of the output, and the command's own exit code.
            var _ = Polling.untilEvenIfInterrupted(() -> !tether.isAlive(), HostScript.GRACE, poll);
        }
        tether.stop(Duration.ZERO);
        if (!answer.connected()) {
            Duration lapse = ssh.lease().plus(HostScript.GRACE.multipliedBy(2));
            var _ = Polling.untilEvenIfInterrupted(() -> false, lapse, poll);
        } else if (!answer.succeeded()) {
            throw new LaunchFailed(name() + " could not be stopped on " + label(HOST) + ": " + answer.complaint());
        }
    }

    @Override
    public void remove(Duration grace) {
        stop(grace);
        tether.remove(Duration.ZERO);
        var _ = readingFile(logFile(), tether.name()).toFile().delete();
    }

    private String label(String key) {
        return tether.labels().getOrDefault(key, "");
    }
}
