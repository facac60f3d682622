package dev.tadka.launch;

import dev.tadka.launch.ProcessTable.Entry;
import dev.tadka.launch.ProcessTable.Identity;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** All the processes of one launch, however they have regrouped, and the way to end them. */
final class ProcessTree {

    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration KILL_LIMIT = Duration.ofSeconds(60);

    private final ProcessTable table;
    private final ProcessRecord launch;

    // Remembered, because a child with no launch id can be traced only while its parent lives.
    private final Set<Identity> known = new HashSet<>();

    ProcessTree(ProcessTable table, ProcessRecord launch) {
        this.table = table;
        this.launch = launch;
        known.addAll(List.of(launch.command(), launch.watcher()));
    }

    /** An interrupt cuts the grace short but never leaves a process behind. */
    void stop(Duration grace) {
        // A cancelled job stops its process from a thread that is already interrupted; that one still gets its grace.
        boolean interrupted = Thread.interrupted();
        try {
            List<Entry> members = members();
            members.forEach(member -> ProcessHandle.of(member.pid()).ifPresent(ProcessHandle::destroy));
            resume(members.stream().filter(Entry::suspended).toList());
            long started = System.nanoTime();
            for (; !members.isEmpty(); members = members()) {
                Duration waited = Duration.ofNanos(System.nanoTime() - started);
                if (waited.minus(KILL_LIMIT).compareTo(grace) > 0) {
                    throw new LaunchFailed("%s did not end even when killed: process %d remains"
                            .formatted(launch.name(), members.getFirst().pid()));
                }
                if (waited.compareTo(grace) >= 0) {
                    kill(members);
                }
                try {
                    Thread.sleep(POLL);
                } catch (InterruptedException e) {
                    interrupted = true;
                    kill(members);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** The watcher is spared: it ends by itself once it has written down the exit code. */
    private void kill(List<Entry> members) {
        members.stream()
                .filter(member -> member.suspended() || !member.identity().equals(launch.watcher()))
                .forEach(member -> ProcessHandle.of(member.pid()).ifPresent(ProcessHandle::destroyForcibly));
    }

    private List<Entry> members() {
        long self = ProcessHandle.current().pid();
        List<Entry> candidates = table.entries().stream()
                .filter(entry -> entry.pid() != self)
                .filter(entry -> entry.launchId().isEmpty() || entry.launchId().equals(launch.launchId()))
                .toList();
        candidates.stream().filter(entry -> !entry.launchId().isEmpty()).forEach(entry -> known.add(entry.identity()));
        while (true) {
            List<Entry> members = candidates.stream()
                    .filter(entry -> known.contains(entry.identity()))
                    .toList();
            Set<Long> pids = members.stream().map(Entry::pid).collect(Collectors.toSet());
            // A group's number may have passed to strangers, unless one of ours is still in it.
            long group = launch.watcher().pid();
            boolean groupIsOurs = members.stream().anyMatch(member -> member.group() == group);
            List<Identity> relatives = candidates.stream()
                    .filter(entry -> pids.contains(entry.parent()) || (groupIsOurs && entry.group() == group))
                    .map(Entry::identity)
                    .toList();
            if (!known.addAll(relatives)) {
                return members;
            }
        }
    }

    /** A suspended process acts on a request to end only once it runs again. Java cannot send that signal. */
    private void resume(List<Entry> suspended) {
        if (suspended.isEmpty()) {
            return;
        }
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s CONT \"$@\" 2>/dev/null", "sh"));
        suspended.forEach(member -> command.add(Long.toString(member.pid())));
        try {
            new ProcessBuilder(command).start().onExit().join();
        } catch (IOException e) {
            kill(suspended);
        }
    }
}
