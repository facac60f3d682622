package dev.tadka.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Linux's process table. Births are counted in ticks since boot, which no change of the wall clock moves. */
final class ProcFolderTable implements ProcessTable {

    private static final Path PROC = Path.of("/proc");

    // Positions in /proc/PID/stat, counted from the field after the command's name.
    private static final int STATE = 0;
    private static final int PARENT = 1;
    private static final int GROUP = 2;
    private static final int THREADS = 17;
    private static final int START_TICKS = 19;

    private final String bootId =
            read(PROC.resolve("sys/kernel/random/boot_id")).strip();

    @Override
    public Optional<Identity> identify(long pid) {
        return entry(pid, "").map(Entry::identity);
    }

    @Override
    public List<Entry> entries() {
        try (Stream<Path> folders = Files.list(PROC)) {
            return folders.map(folder -> folder.getFileName().toString())
                    .filter(name -> Character.isDigit(name.charAt(0)))
                    .map(Long::parseLong)
                    .flatMap(pid -> entry(pid, launchId(pid)).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Entry> entry(long pid, String launchId) {
        String stat = read(PROC.resolve(pid + "/stat"));
        if (stat.isEmpty()) {
            return Optional.empty();
        }
        String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ");
        String state = fields[STATE];
        // The first thread shows as a zombie while the others still hold the memory and the ports.
        if (state.equals("X") || (state.equals("Z") && Integer.parseInt(fields[THREADS]) <= 1)) {
            return Optional.empty();
        }
        return Optional.of(new Entry(
                new Identity(pid, bootId + "/" + fields[START_TICKS]),
                Long.parseLong(fields[PARENT]),
                Long.parseLong(fields[GROUP]),
                state.equals("T"),
                launchId));
    }

    private static String launchId(long pid) {
        String prefix = LAUNCH_VARIABLE + "=";
        return Arrays.stream(read(PROC.resolve(pid + "/environ")).split("\0"))
                .filter(variable -> variable.startsWith(prefix))
                .map(variable -> variable.substring(prefix.length()))
                .findFirst()
                .orElse("");
    }

    /** Empty when the process has just ended or is another user's. */
    private static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
