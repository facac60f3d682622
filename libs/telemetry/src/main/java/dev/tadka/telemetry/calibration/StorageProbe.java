package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Tool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts loads on a folder, through fio where it is installed. It touches only files of its own, and deletes them. */
public final class StorageProbe implements AutoCloseable {

    private static final Duration LONGEST_FILL = Duration.ofSeconds(10);

    private final ScratchFiles files;
    private final @Nullable Tool fio;
    private final Thread cleaner;

    private StorageProbe(ScratchFiles files, @Nullable Tool fio) {
        this.files = files;
        this.fio = fio;
        this.cleaner = new Thread(() -> {
            try {
                files.close();
            } catch (IOException fault) {
                throw new UncheckedIOException("Delete " + files.folder() + " by hand.", fault);
            }
        });
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    /** @param maxBytes the most space to take in the folder, at least 16 MiB */
    public static StorageProbe open(Path folder, long maxBytes) throws IOException {
        return open(Host.fromEnvironment(), folder, maxBytes, LONGEST_FILL);
    }

    static StorageProbe open(Host host, Path folder, long maxBytes, Duration fillTime) throws IOException {
        if (maxBytes < ScratchFiles.FEWEST_BYTES) {
            throw new IllegalArgumentException("A probe needs at least 16 MiB of space.");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException(folder + " is not a folder that this user can write in.");
        }
        long free = Files.getFileStore(folder).getUsableSpace();
        if (maxBytes > free / 2) {
            throw new IOException("%s has %d MiB free, and a probe takes at most half; %d MiB was asked for."
                    .formatted(folder, free >> 20, maxBytes >> 20));
        }
        StorageProbe probe =
                new StorageProbe(new ScratchFiles(folder), host.tool("fio").orElse(null));
        try {
            probe.files.fill(maxBytes, fillTime);
            return probe;
        } catch (IOException | RuntimeException fault) {
            probe.close();
            throw fault;
        }
    }

    public LoadResult run(StorageLoad load) throws IOException, InterruptedException {
        if (load.blockBytes() > files.fileBytes()) {
            throw new IOException("Blocks of %d KiB do not fit the probe's files of %d KiB; give it more space."
                    .formatted(load.blockBytes() >> 10, files.fileBytes() >> 10));
        }
        // The JDK wants direct requests to be multiples of the file system's block, which on ZFS is a whole record.
        return fio == null
                ? new ThreadedLoad(files, load, files.allowsDirect(load.blockBytes())).run()
                : Fio.run(fio, files, load, files.allowsDirect(StorageLoad.LARGE_BLOCK_BYTES));
    }

    /**
     * Has fio put the load on these files from another machine, which must see the folder under the same path.
     *
     * @param shell runs a command's words there, and gives what they printed
     */
    public LoadResult runFrom(Function<List<String>, String> shell, StorageLoad load) throws IOException {
        boolean direct = files.allowsDirect(StorageLoad.LARGE_BLOCK_BYTES);
        List<String> words = new ArrayList<>(
                List.of("env", "--chdir", files.folder().toAbsolutePath().toString(), "fio"));
        words.addAll(Fio.arguments(load, direct, "--time_based", "--allow_file_create=0"));
        return Fio.parse(shell.apply(words), load, direct);
    }

    ScratchFiles files() {
        return files;
    }

    /** The size of its files together. A cache that is larger holds the whole test. */
    public long bytes() {
        return files.fileBytes() * ScratchFiles.COUNT;
    }

    /** One pass over the files, timed until the drive has it for good. It needs fio. */
    public Optional<LoadResult> writeSynced(StorageLoad load) throws IOException, InterruptedException {
        if (fio == null) {
            return Optional.empty();
        }
        files.sync();
        return Optional.of(Fio.writeOnce(fio, files, load, files.allowsDirect(StorageLoad.LARGE_BLOCK_BYTES)));
    }

    /** The same into new files, which the file system must find room for. It is a probe's last load. */
    public Optional<LoadResult> writeNewFilesSynced(StorageLoad load) throws IOException, InterruptedException {
        files.deleteFiles();
        return writeSynced(load);
    }

    @Override
    public void close() throws IOException {
        files.close();
        try {
            Runtime.getRuntime().removeShutdownHook(cleaner);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and finds nothing left to delete.
        }
    }
}
