package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.train.Cluster;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.inference.ModelRole;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.kubernetes.Pods;
import dev.tadka.launch.ssh.Hosts;
import dev.tadka.launch.ssh.SshLauncher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a seat's processes run: on this machine, on a host, or in a pod. */
record EnginePlaces(HomeLayout folders, int basePort, EnginePrograms programs, Launcher local) {

    /** A host may be this very machine, where the tunnel already has the seat's own port. */
    private static final int PORT_SHIFT_ON_A_HOST = 1000;

    /** @param modelFolder the weights, as that place sees them */
    Launcher ofServer(EngineSeat seat, ModelChoice choice, Path modelFolder) {
        Cluster cluster = choice.kubernetes();
        if (cluster != null) {
            Pods pods = pods(choice, cluster);
            List.of(modelFolder, podFolder(), folders.artifactRoot()).forEach(pods::requireOnVolume);
            return programs.cluster().launcher(null, pods);
        }
        return host(seat, choice, List.of(modelFolder))
                .<Launcher>map(host ->
                        new SshLauncher(local, programs.ssh(), host.withTunnel(seat.port(basePort), portOnHost(seat))))
                .orElse(local);
    }

    /** For a short command beside the server, with the server's own image and folders. Not for pods. */
    Launcher ofErrand(EngineSeat seat, ModelChoice choice) {
        List<Path> ownFolder = choice.model().startsWith("/") ? List.of(Path.of(choice.model())) : List.of();
        return host(seat, choice, ownFolder)
                .<Launcher>map(host -> new SshLauncher(local, programs.ssh(), host))
                .orElse(local);
    }

    /** The launches on hosts, and in pods where the install has any. */
    Stream<Launched> elsewhere() {
        List<Launched> inPods =
                programs.cluster().hasVolume() ? programs.cluster().launches() : List.of();
        return Stream.concat(SshLauncher.onAnyHost(local, programs.ssh()).stream(), inPods.stream());
    }

    /** The pods' working folder, on the shared volume. */
    Path podFolder() {
        return folders.cache().resolve("pods");
    }

    int portOnHost(EngineSeat seat) {
        int port = seat.port(basePort);
        return port + PORT_SHIFT_ON_A_HOST <= Character.MAX_VALUE
                ? port + PORT_SHIFT_ON_A_HOST
                : port - PORT_SHIFT_ON_A_HOST;
    }

    private Optional<Hosts> host(EngineSeat seat, ModelChoice choice, List<Path> modelFolders) {
        List<Path> required = new ArrayList<>(modelFolders);
        if (seat.role() == ModelRole.STUDENT) {
            required.add(folders.artifactRoot()); // vLLM loads an adapter by its path.
        }
        kvFolder(choice).ifPresent(required::add);
        return seat.host(choice)
                .map(host -> Hosts.named(List.of(host), choice.image()).withFolders(required, List.of()));
    }

    private Pods pods(ModelChoice choice, Cluster cluster) {
        if (!programs.cluster().hasVolume() || programs.podKey().isEmpty()) {
            throw new LaunchFailed(
                    "Only an install in the cluster starts servers in pods. It needs TADKA_VOLUME_CLAIM and"
                            + " TADKA_BACKEND_KEY, which the manifests in k8s set.");
        }
        return programs.cluster()
                .pods(
                        cluster,
                        1,
                        requireNonNull(choice.image()),
                        choice.device() == TrainingSettings.Device.CPU ? 0 : 1,
                        folders.artifactRoot(),
                        kvFolder(choice).orElse(null));
    }

    private static Optional<Path> kvFolder(ModelChoice choice) {
        return Optional.ofNullable(choice.kvCache()).map(cache -> Path.of(cache.folder()));
    }
}
