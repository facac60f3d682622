package dev.tadka.launch.ssh;

import dev.tadka.system.HostPatterns;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and how an {@link SshLauncher} runs its commands.
 *
 * @param image the container to run in, or null to run directly on the host
 * @param requiredFolders must exist on every host, and are mounted in a container
 * @param wantedFolders are mounted in a container on the hosts that have them
 * @param tunnel makes a loopback port of the host a loopback port of this machine
 */
public record Hosts(
        List<String> names,
        @Nullable String image,
        List<Path> requiredFolders,
        List<Path> wantedFolders,
        @Nullable Tunnel tunnel) {

    public record Tunnel(int portHere, int portThere) {}

    public Hosts {
        names = List.copyOf(names);
        requiredFolders = List.copyOf(requiredFolders);
        wantedFolders = List.copyOf(wantedFolders);
        if (names.isEmpty() || (tunnel != null && names.size() > 1)) {
            throw new IllegalArgumentException("Name one host or more, and just one for a tunnel");
        }
        if (image != null && !image.matches(HostPatterns.IMAGE)) {
            throw new IllegalArgumentException("'" + image + "' " + HostPatterns.NOT_AN_IMAGE);
        }
    }

    public static Hosts named(List<String> names, @Nullable String image) {
        return new Hosts(names, image, List.of(), List.of(), null);
    }

    public Hosts withFolders(List<Path> required, List<Path> wanted) {
        return new Hosts(names, image, required, wanted, tunnel);
    }

    public Hosts withTunnel(int portHere, int portThere) {
        return new Hosts(names, image, requiredFolders, wantedFolders, new Tunnel(portHere, portThere));
    }
}
