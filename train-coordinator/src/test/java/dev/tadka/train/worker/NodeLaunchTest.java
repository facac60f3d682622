package dev.tadka.train.worker;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class NodeLaunchTest {

    @Test
    void aModelInTheHubsCacheIsMountedWithAllThatItsLinksLeadTo() {
        assertThat(NodeLaunch.withWhatItLinksTo(Path.of("/nvme/hub/models--Qwen--Qwen3-8B/snapshots/abc"))).isEqualTo(Path.of("/nvme/hub"));
        assertThat(NodeLaunch.withWhatItLinksTo(Path.of("/nvme/my-model"))).isEqualTo(Path.of("/nvme/my-model"));
    }
}
