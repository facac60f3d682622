package dev.tadka.platform.artifacts;

import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.platform.install.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@Import(ArtifactRoutes.class)
public class ArtifactsConfiguration {

    @Bean
    ArtifactStore artifactStore(Install install, Clock clock) throws IOException {
        Path root = install.folders().artifactRoot();
        // Or a pod on a volume that belongs to root would look well until its first write.
        if (!(root.toFile().mkdirs() || Files.isDirectory(root)) || !Files.isWritable(root)) {
            throw new IOException("The artifact root " + root + " is not a folder that this user can write to."
                    + " In a container that is user 10001: give it the shared volume with chown.");
        }
        ArtifactStore store = new ArtifactStore(root);
        store.removeAbandonedDrafts(clock.instant());
        return store;
    }
}
