package dev.tadka.telemetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder laid out as a machine's proc, sys and programs. */
public record FakeMachine(Path root) {
    public Host host() {
        return Host.under(root);
    }

    public FakeMachine file(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    public FakeMachine tool(String name, String output) throws IOException {
        file("bin/" + name + ".txt", output).file("bin/" + name, "#!/bin/sh\ncat \"$0.txt\"\n");
        assertThat(root.resolve("bin/" + name).toFile().setExecutable(true)).isTrue();
        return this;
    }

    /** Sectors of 512 bytes, and the time of all requests in milliseconds. */
    public FakeMachine disk(long writes, long sectors, long millis) throws IOException {
        return file("sys/block/nvme0n1/size", "1").file("proc/diskstats", """
                259 0 nvme0n1 0 0 0 0 %1$d 0 %2$d %3$d 0 900 0
                259 1 nvme0n1p1 0 0 0 0 %1$d 0 %2$d %3$d 0 900 0
                """.formatted(writes, sectors, millis));
    }

    public FakeMachine zfs(int group, long dirtyBytes) throws IOException {
        return file("sys/module/zfs/parameters/zfs_dirty_data_max", "1000\n")
                .file("proc/spl/kstat/zfs/tank/txgs", """
                txg birth state ndirty nread nwritten reads writes otime qtime wtime stime
                %d 1 C %d 0 7 0 1 5 1 1 2000000000
                99 2 O 0 0 0 0 0 0 0 0 0
                """.formatted(group, dirtyBytes));
    }
}
