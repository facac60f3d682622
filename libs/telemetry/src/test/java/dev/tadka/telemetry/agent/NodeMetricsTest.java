package dev.tadka.telemetry.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.FakeMachine;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Smart;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeMetricsTest {

    @Test
    void whatIsReadIsExportedAndWhatIsAbsentHasNoLine(@TempDir Path root) throws IOException {
        Host host = new FakeMachine(root)
                .disk(10, 100, 50)
                .zfs(1, 900)
                .file(
                        "proc/self/mountstats",
                        "device nas:/x mounted on /mnt/a\"b with fstype nfs4\n\tbytes:\t1 2 0 0 30 40 0 0\n")
                .host();

        assertThat(NodeMetrics.of(MachineReading.of(host), Smart.read(host)))
                .contains(
                        "# TYPE tadka_disk_written_bytes_total counter\ntadka_disk_written_bytes_total{device=\"nvme0n1\"} 51200\n")
                .contains(
                        "tadka_zfs_last_group_dirty_bytes{pool=\"tank\"} 900\n",
                        "tadka_nfs_read_bytes_total{mount=\"/mnt/a\\\"b\"} 30\n")
                .doesNotContain("tadka_gpu", "tadka_fabric", "null");
    }
}
