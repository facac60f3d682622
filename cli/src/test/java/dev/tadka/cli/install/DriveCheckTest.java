package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.sources.DriveSetup;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriveCheckTest {

    @Test
    void aDriveThatNothingTrimsAndAPathThatIsDownAreNoted(@TempDir Path root) throws IOException {
        for (String fact : List.of(
                "nvme0n1/queue/discard_max_bytes=4096",
                "nvme0c0n1/device/transport=rdma",
                "nvme0c0n1/device/state=live",
                "nvme0c0n1/queue/io_poll=1",
                "nvme0c1n1/device/transport=rdma",
                "nvme0c1n1/device/state=connecting")) {
            Path file = root.resolve("sys/block/" + fact.substring(0, fact.indexOf('=')));
            Files.createDirectories(file.getParent());
            Files.writeString(file, fact.substring(fact.indexOf('=') + 1));
        }
        var check = new DriveCheck(Host.under(root), root);
        DriveSetup drive = DriveSetup.of(Host.under(root), "nvme0n1");
        Function<String, List<DoctorFinding>> mounted =
                option -> check.of(new Mounts.Mount("/", "xfs", "", List.of(), List.of(option)), drive);

        assertThat(mounted.apply("rw"))
                .extracting(finding -> finding.level() + " " + finding.detail())
                .satisfiesExactly(
                        trim -> assertThat(trim).startsWith("note").contains("fstrim.timer"),
                        polling -> assertThat(polling).isEqualTo("ok nvme0n1 has queues that poll"),
                        paths -> assertThat(paths).startsWith("note").contains("rdma live, rdma connecting"));
        assertThat(mounted.apply("discard").getFirst().level()).isEqualTo("ok");
    }
}
