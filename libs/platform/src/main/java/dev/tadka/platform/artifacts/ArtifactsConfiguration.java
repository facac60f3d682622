package dev.tadka.platform.artifacts;

import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.platform.install.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

@Import(ArtifactRoutes.class)
public class ArtifactsConfiguration {

    @Bean
    ArtifactStore artifactStore(Install install, Clock clock) throws IOException {
        ArtifactStore store =
                new ArtifactStore(Files.createDirectories(install.folders().artifactRoot()));
        store.removeAbandonedDrafts(clock.instant());
        return store;
    }
}
