package dev.tadka.telemetry.flip;

import dev.tadka.system.AnsweringProgram;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.json.JsonMapper;

/** A view of a folder as if it lay on a slower device. It is unmounted when it is closed, or when this JVM dies. */
public final class SlowedFolder implements AutoCloseable {

    /** What reached the device. The kernel's cache answers the rest. */
    public record Served(long readBytes, long writtenBytes, long requests) {}

    private final Path mount;
    private final AnsweringProgram view;

    /**
     * @param mount an empty folder
     * @param bytesPerSecond infinite for no limit
     * @param touched a file to which the paths of the files that were opened are added
     */
    public SlowedFolder(
            StoragePython python, Path folder, Path mount, double bytesPerSecond, double latencySeconds, Path touched)
            throws IOException, InterruptedException {
        requireFuse(Host.fromEnvironment());
        this.mount = mount;
        this.view = new AnsweringProgram(
                python.module("slowed_folder", folder, mount, bytesPerSecond, latencySeconds, touched));
        boolean mounted = false;
        try {
            mounted = view.nextAnswer().contains("mounted");
            if (!mounted) {
                view.nextAnswer();
            }
        } catch (IOException refused) {
            throw new FlipFailed(
                    "The slowed view could not be mounted. In a container it needs --device /dev/fuse and --cap-add SYS_ADMIN.\n"
                            + refused.getMessage());
        } finally {
            if (!mounted) {
                view.close();
            }
        }
    }

    static void requireFuse(Host host) {
        Path device = host.dev().resolve("fuse");
        if (!Files.exists(device)) {
            throw new FlipFailed("A slowed view needs Linux's FUSE, and there is no " + device
                    + ". Run sudo modprobe fuse, or give the container --device /dev/fuse.");
        }
        if (host.tool("fusermount3").isEmpty()) {
            throw new FlipFailed("A slowed view needs FUSE 3: sudo apt install fuse3");
        }
        if (!Files.isWritable(device)) {
            throw new FlipFailed("This user may not open " + device + ". Run sudo chmod 666 " + device
                    + ", which is how most Linuxes have it, or run this as root.");
        }
    }

    public Path path() {
        return mount;
    }

    /** Unmounts it. */
    public Served finish() throws IOException, InterruptedException {
        view.close();
        return JsonMapper.shared().readValue(view.nextAnswer(), Served.class);
    }

    @Override
    public void close() throws IOException {
        view.close();
    }
}
