package dev.tadka.telemetry.processes;

import static dev.tadka.telemetry.sources.Processors.TICKS_PER_SECOND;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads processes from a proc file system: the host's, a container's mount, or a fixture tree. */
public final class ProcFiles {

    // Positions in a stat line, counted from the first field after the command's name.
    private static final int STATE = 0;
    private static final int USER_TICKS = 11;
    private static final int REAPED_USER_TICKS = 13;

    private static final String ESTABLISHED = "01";

    private final Path root;

    public ProcFiles(Path root) {
        this.root = root;
    }

    /** Empty when the process has ended, or there is no proc file system. */
    Optional<ProcessReading> read(long pid) {
        Path folder = root.resolve(Long.toString(pid));
        return statFields(folder)
                .map(stat -> new ProcessReading(
                        cpuSeconds(stat, USER_TICKS),
                        cpuSeconds(stat, REAPED_USER_TICKS),
                        text(folder.resolve("status"))
                                .map(status -> counter(status, "VmRSS:") * 1024)
                                .orElse(0L),
                        text(folder.resolve("io"))
                                .map(io -> new Io(counter(io, "read_bytes:"), counter(io, "write_bytes:")))
                                .orElse(null),
                        threads(folder.resolve("task"))));
    }

    /** Every process, which in a sampler's copy means those of its launch. */
    public List<ProcessReading> all() throws IOException {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(name -> name.matches("\\d+"))
                    .flatMap(pid -> read(Long.parseLong(pid)).stream())
                    .toList();
        }
    }

    /** The threads of every process that has done some work. */
    public List<ThreadReading> allThreads() {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder ->
                            Character.isDigit(folder.getFileName().toString().charAt(0)))
                    .filter(folder -> statFields(folder)
                            .filter(stat -> cpuSeconds(stat, USER_TICKS) >= 1)
                            .isPresent())
                    .flatMap(folder -> threads(folder.resolve("task")).stream())
                    .toList();
        } catch (IOException | UncheckedIOException noProc) {
            return List.of();
        }
    }

    /** Whether the process holds an established TCP connection. */
    boolean isConnected(long pid) {
        Path folder = root.resolve(Long.toString(pid));
        Set<String> held = new HashSet<>();
        try (Stream<Path> descriptors = Files.list(folder.resolve("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                held.add(Files.readSymbolicLink(descriptor).toString());
            }
        } catch (IOException | UncheckedIOException closedMeanwhile) {
            // What was read until then still counts.
        }
        return held.stream().anyMatch(target -> target.startsWith("socket:"))
                && Stream.of("net/tcp", "net/tcp6")
                        .flatMap(table -> text(folder.resolve(table)).stream().flatMap(String::lines))
                        .map(line -> line.strip().split(" +"))
                        .anyMatch(row -> row.length > 9
                                && row[3].equals(ESTABLISHED)
                                && held.contains("socket:[" + row[9] + "]"));
    }

    private static List<ThreadReading> threads(Path tasks) {
        try (Stream<Path> folders = Files.list(tasks)) {
            return folders.flatMap(folder -> thread(folder).stream()).toList();
        } catch (IOException | UncheckedIOException endedMeanwhile) {
            return List.of();
        }
    }

    private static Optional<ThreadReading> thread(Path folder) {
        return statFields(folder)
                .map(stat -> new ThreadReading(
                        Long.parseLong(folder.getFileName().toString()),
                        cpuSeconds(stat, USER_TICKS),
                        text(folder.resolve("schedstat"))
                                .map(line -> Long.parseLong(line.split(" ")[1]) / 1e9)
                                .orElse(0.0),
                        stat[STATE].charAt(0)));
    }

    // A command's name may hold spaces and parentheses, so the fields start after the last parenthesis.
    private static Optional<String[]> statFields(Path folder) {
        return text(folder.resolve("stat"))
                .map(line -> line.substring(line.lastIndexOf(')') + 2).split(" "));
    }

    private static double cpuSeconds(String[] stat, int userTicks) {
        return (Long.parseLong(stat[userTicks]) + Long.parseLong(stat[userTicks + 1])) / TICKS_PER_SECOND;
    }

    private static long counter(String text, String label) {
        return text.lines()
                .filter(line -> line.startsWith(label))
                .mapToLong(line ->
                        Long.parseLong(line.substring(label.length()).strip().split(" ")[0]))
                .findFirst()
                .orElse(0);
    }

    private static Optional<String> text(Path file) {
        try {
            return Optional.of(Files.readString(file, ISO_8859_1)).filter(text -> !text.isBlank());
        } catch (IOException absentOrForbidden) {
            return Optional.empty();
        }
    }
}
