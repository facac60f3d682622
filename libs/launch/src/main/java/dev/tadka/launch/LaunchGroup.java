package dev.tadka.launch;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Launches on several nodes, seen as one. It ends when one of them fails, or when all have succeeded. */
public record LaunchGroup(String name, List<Launched> members) implements Launched {

    private static final Duration POLL = Duration.ofMillis(50);

    public LaunchGroup {
        members = List.copyOf(members);
        if (members.isEmpty()) {
            throw new IllegalArgumentException(name + " has no member");
        }
    }

    @Override
    public long pid() {
        return members.getFirst().pid();
    }

    @Override
    public boolean isLocal() {
        return members.stream().allMatch(Launched::isLocal);
    }

    @Override
    public Optional<String> trouble() {
        return members.stream().flatMap(member -> member.trouble().stream()).findFirst();
    }

    @Override
    public Map<String, Path> readings() {
        Map<String, Path> all = new LinkedHashMap<>();
        members.forEach(member -> all.putAll(member.readings()));
        return all;
    }

    @Override
    public Instant startedAt() {
        return members.getFirst().startedAt();
    }

    @Override
    public Path logFile() {
        return mostTelling().logFile();
    }

    @Override
    public Map<String, String> labels() {
        return members.getFirst().labels();
    }

    @Override
    public boolean isAlive() {
        return members.stream().anyMatch(Launched::isAlive) && failed().isEmpty();
    }

    @Override
    public OptionalInt exitCode() {
        return isAlive() ? OptionalInt.empty() : mostTelling().exitCode();
    }

    @Override
    public boolean awaitExit(Duration limit) throws InterruptedException {
        return Polling.until(() -> !isAlive(), limit, POLL);
    }

    @Override
    public String logTail(int lines) {
        return mostTelling().logTail(lines);
    }

    @Override
    public void stop(Duration grace) {
        InAllPlaces.forEach(members, member -> member.stop(grace));
    }

    @Override
    public void remove(Duration grace) {
        InAllPlaces.forEach(members, member -> member.remove(grace));
    }

    private Launched mostTelling() {
        return failed().orElse(members.getFirst());
    }

    private Optional<Launched> failed() {
        return members.stream()
                .filter(member -> !member.isAlive() && member.exitCode().orElse(-1) != 0)
                .findFirst();
    }
}
