package dev.tadka.train.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class NodeLaunchTest {

    @Test
    void aModelInTheHubsCacheIsMountedWithAllThatItsLinksLeadTo() {
        assertThat(NodeLaunch.withWhatItLinksTo(Path.of("/nvme/hub/models--Qwen--Qwen3-8B/snapshots/abc")))
                .isEqualTo(Path.of("/nvme/hub"));
        assertThat(NodeLaunch.withWhatItLinksTo(Path.of("/nvme/my-model"))).isEqualTo(Path.of("/nvme/my-model"));
    }
}
