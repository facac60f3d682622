package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What has been calibrated on this machine, kept in the home folder's {@code ceilings.json}. A GPU's rate is one that the operator gave. */
public record Ceilings(
        @Nullable Double memoryBytesPerSecond, @Nullable Double gpuBytesPerSecond, List<FolderCeiling> folders) {

    public static final Ceilings NONE = new Ceilings(null, null, List.of());

    public Ceilings {
        folders = List.copyOf(folders);
    }

    /** A damaged file counts as none, so that calibrating again repairs it. */
    public static Ceilings loadOrNone(Path home) {
        try {
            return load(home);
        } catch (IOException damaged) {
            return NONE;
        }
    }

    public static Ceilings load(Path home) throws IOException {
        return file(home).read(Ceilings.class).orElse(NONE);
    }

    public void save(Path home) throws IOException {
        file(home).write(this);
    }

    public Ceilings withMemory(double bytesPerSecond) {
        return new Ceilings(bytesPerSecond, gpuBytesPerSecond, folders);
    }

    public Ceilings withGpuMemory(double bytesPerSecond) {
        return new Ceilings(memoryBytesPerSecond, bytesPerSecond, folders);
    }

    /** Replaces what was known of the same mount. */
    public Ceilings with(FolderCeiling measured) {
        return new Ceilings(
                memoryBytesPerSecond,
                gpuBytesPerSecond,
                Stream.concat(
                                folders.stream()
                                        .filter(known -> !known.mountPoint().equals(measured.mountPoint())),
                                Stream.of(measured))
                        .toList());
    }

    /** The ceiling of the file system that holds this folder. */
    public Optional<FolderCeiling> of(Path folder) {
        return ofMount(FolderCeiling.mountOf(Host.fromEnvironment(), folder).mountPoint());
    }

    public Optional<FolderCeiling> ofMount(String mountPoint) {
        return folders.stream()
                .filter(known -> known.mountPoint().equals(mountPoint))
                .findFirst();
    }

    private static HomeFile file(Path home) {
        return new HomeFile(home.resolve("ceilings.json"));
    }
}
