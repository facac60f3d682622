package dev.tadka.telemetry.processes;

import static dev.tadka.telemetry.sources.Processors.TICKS_PER_SECOND;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads processes from a proc file system: the host's, a container's mount, or a fixture tree. */
public final class ProcFiles {

    // Positions in a stat line, counted from the first field after the command's name.
    private static final int STATE = 0;
    private static final int FLAGS = 6;
    private static final int USER_TICKS = 11;
    private static final int REAPED_USER_TICKS = 13;

    private static final long KERNEL_THREAD = 0x200000;
    private static final Pattern ALLOWED_CORES = Pattern.compile("Cpus_allowed_list:\\s+(\\S+)");
    private static final String ESTABLISHED = "01";

    private final Path root;

    public ProcFiles(Path root) {
        this.root = root;
    }

    /** Empty when the process has ended, or there is no proc file system. */
    Optional<ProcessReading> read(long pid) {
        Path folder = root.resolve(Long.toString(pid));

        return text(folder.resolve("stat")).map(line -> {
            String[] stat = fieldsOf(line);
            Optional<String> io = text(folder.resolve("io"));
            String status = text(folder.resolve("status")).orElse("");
            return new ProcessReading(
                    pid,
                    nameIn(line),
                    cpuSeconds(stat, USER_TICKS),
                    cpuSeconds(stat, REAPED_USER_TICKS),
                    counter(status, "VmRSS:") * 1024,
                    io.map(text -> new Io(counter(text, "read_bytes:"), counter(text, "write_bytes:")))
                            .orElse(null),
                    io.map(text -> Math.max(counter(text, "rchar:"), counter(text, "wchar:")))
                            .orElse(0L),
                    ALLOWED_CORES
                            .matcher(status)
                            .results()
                            .map(list -> list.group(1))
                            .findFirst()
                            .orElse(""),
                    threads(folder.resolve("task")));
        });
    }

    /** Empty once it has ended, even if its parent has not yet noticed. */
    public Optional<String> nameOf(long pid) {
        return text(root.resolve(pid + "/stat"))
                .filter(line -> !fieldsOf(line)[STATE].equals("Z"))
                .map(ProcFiles::nameIn);
    }

    /** The machine's processes that this user can see, without their threads. */
    public List<Neighbours.Use> uses() {
        try (Stream<Path> folders = Files.list(root)) {
            return folders.filter(folder ->
                            Character.isDigit(folder.getFileName().toString().charAt(0)))
                    .flatMap(folder -> text(folder.resolve("stat"))
                            .flatMap(line ->
                                    useIn(line, () -> text(folder.resolve("io")).orElse("")))
                            .stream())
                    .toList();
        } catch (IOException | UncheckedIOException noProc) {
            return List.of();
        }
    }

    /** Empty for a kernel thread, which works for others. */
    public static Optional<Neighbours.Use> useIn(String statLine, Supplier<String> ioFile) {
        String[] stat = fieldsOf(statLine);
        if (isKernelThread(stat)) {
            return Optional.empty();
        }
        String io = ioFile.get();
        return Optional.of(new Neighbours.Use(
                Long.parseLong(statLine.substring(0, statLine.indexOf(' '))),
                nameIn(statLine),
                cpuSeconds(stat, USER_TICKS),
                counter(io, "read_bytes:") + counter(io, "write_bytes:")));
    }

    /** The file that a sleeping thread's system call names first. Only an ancestor, or root, may ask. */
    public Optional<ProcessReading.AwaitedFile> fileAwaitedBy(long pid, long thread) {
        Path folder = root.resolve(Long.toString(pid));
        return text(folder.resolve("task/" + thread + "/syscall"))
                .map(line -> line.split(" "))
                .filter(call -> call.length > 3 && call[1].matches("0x\\p{XDigit}{1,5}"))
                .flatMap(call -> {
                    try {
                        // The link's own permissions say what the file was opened for.
                        Path link = folder.resolve("fd/" + Integer.decode(call[1]));
                        Set<PosixFilePermission> mode = Files.getPosixFilePermissions(link, LinkOption.NOFOLLOW_LINKS);
                        boolean writes = mode.contains(PosixFilePermission.OWNER_WRITE);
                        return Optional.of(new ProcessReading.AwaitedFile(
                                Files.readSymbolicLink(link),
                                (writes && mode.contains(PosixFilePermission.OWNER_READ))
                                        ? null
                                        : Boolean.valueOf(writes)));
                    } catch (IOException noFile) {
                        return Optional.empty();
                    }
                })
                .filter(file -> file.path().isAbsolute());
    }

    /** How often a thread has been given a core. It stands still for as long as one wait lasts. */
    Optional<Long> turnsOf(long thread) {
        return text(root.resolve(thread + "/task/" + thread + "/schedstat"))
                .map(line -> Long.parseLong(line.strip().split(" ")[2]));
    }

    boolean waitsForStorage(long thread) {
        return thread(root.resolve(thread + "/task/" + thread))
                .filter(ThreadReading::waitsForStorage)
                .isPresent();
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

    /** The machines to which the process holds a TCP connection. */
    public Set<InetAddress> peersOf(long pid) {
        Path folder = root.resolve(Long.toString(pid));
        Set<String> held = new HashSet<>();
        try (Stream<Path> descriptors = Files.list(folder.resolve("fd"))) {
            for (Path descriptor : descriptors.toList()) {
                held.add(Files.readSymbolicLink(descriptor).toString());
            }
        } catch (IOException | UncheckedIOException closedMeanwhile) {
            // What was read until then still counts.
        }

        if (held.stream().noneMatch(target -> target.startsWith("socket:"))) {
            return Set.of();
        }
        return Stream.of("net/tcp", "net/tcp6")
                .flatMap(table -> text(folder.resolve(table)).stream().flatMap(String::lines))
                .map(line -> line.strip().split(" +"))
                .filter(row -> row.length > 9 && row[3].equals(ESTABLISHED) && held.contains("socket:[" + row[9] + "]"))
                .map(row -> address(row[2].substring(0, row[2].indexOf(':'))))
                .collect(Collectors.toSet());
    }

    // The kernel prints each four bytes as a number in the machine's own order.
    private static InetAddress address(String hex) {
        ByteBuffer bytes = ByteBuffer.allocate(hex.length() / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < hex.length(); at += 8) {
            bytes.putInt(HexFormat.fromHexDigits(hex, at, at + 8));
        }
        try {
            return InetAddress.getByAddress(bytes.array());
        } catch (UnknownHostException impossibleLength) {
            throw new UncheckedIOException(impossibleLength);
        }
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
                        ThreadStates.of(
                                stat[STATE].charAt(0),
                                isKernelThread(stat),
                                () -> text(folder.resolve("wchan")).orElse("").strip())));
    }

    private static Optional<String[]> statFields(Path folder) {
        return text(folder.resolve("stat")).map(ProcFiles::fieldsOf);
    }

    // A command's name may hold spaces and parentheses, so the fields start after the last parenthesis.
    private static String[] fieldsOf(String statLine) {
        return statLine.substring(statLine.lastIndexOf(')') + 2).split(" ");
    }

    private static String nameIn(String statLine) {
        return new String(
                statLine.substring(statLine.indexOf('(') + 1, statLine.lastIndexOf(')'))
                        .getBytes(ISO_8859_1),
                UTF_8);
    }

    private static boolean isKernelThread(String[] stat) {
        return (Long.parseLong(stat[FLAGS]) & KERNEL_THREAD) != 0;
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
