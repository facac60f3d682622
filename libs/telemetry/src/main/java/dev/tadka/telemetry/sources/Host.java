package dev.tadka.telemetry.sources;

import dev.tadka.system.ShortProgram;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a machine's counters are, so that the same code reads a host, a container's mounts or a fixture tree.
 *
 * @param toolPath the folders in which to look for programs such as {@code nvidia-smi}
 * @param recordings where a sampler has left what those programs printed; null where they can be run
 */
public record Host(
        Path proc,
        Path sys,
        Path dev,
        List<Path> toolPath,
        @Nullable Path recordings) {

    public Host(Path proc, Path sys, Path dev, List<Path> toolPath) {
        this(proc, sys, dev, toolPath, null);
    }

    public Host {
        toolPath = List.copyOf(toolPath);
    }

    public static Host fromEnvironment() {
        Map<String, String> environment = System.getenv();
        // smartctl, nvme and ethtool lie in sbin, which is not on an ordinary user's PATH on Debian.
        String path = String.join(File.pathSeparator, environment.getOrDefault("PATH", ""), "/usr/sbin", "/sbin");
        return new Host(
                Path.of(environment.getOrDefault("TADKA_PROC_ROOT", "/proc")),
                Path.of(environment.getOrDefault("TADKA_SYS_ROOT", "/sys")),
                Path.of(environment.getOrDefault("TADKA_DEV_ROOT", "/dev")),
                Stream.of(path.split(File.pathSeparator))
                        .filter(folder -> !folder.isEmpty())
                        .map(Path::of)
                        .toList());
    }

    /** A machine whose {@code proc}, {@code sys}, {@code dev} and {@code bin} lie in one folder. */
    public static Host under(Path root) {
        return new Host(root.resolve("proc"), root.resolve("sys"), root.resolve("dev"), List.of(root.resolve("bin")));
    }

    /** A sampler's copy of another machine's files. */
    public static Host copiedTo(Path root) {
        return new Host(
                root.resolve("proc"), root.resolve("sys"), root.resolve("dev"), List.of(), root.resolve("recorded"));
    }

    public Optional<Tool> tool(String name) {
        return toolPath.stream()
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .map(Tool::new);
    }

    /** @param recording the name under which a sampler keeps this output */
    ShortProgram.Ended outputOf(String recording, String program, String... arguments) throws IOException {
        return recordings != null
                ? new ShortProgram.Ended(0, Text.of(recordings.resolve(recording)))
                : tool(program)
                        .orElseThrow(() -> new NoSuchFileException(program))
                        .run(arguments);
    }
}
