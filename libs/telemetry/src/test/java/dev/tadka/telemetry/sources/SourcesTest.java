package dev.tadka.telemetry.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.telemetry.FakeMachine;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    private FakeMachine machine;

    @BeforeEach
    void machine(@TempDir Path root) {
        machine = new FakeMachine(root);
    }

    @Test
    void absentForbiddenGarbledAndZeroAreDifferentAnswers() throws IOException {
        assertThat(Pressure.read(machine.host()).state()).isEqualTo(SourceReading.State.ABSENT);
        assertThat(MachineReading.of(machine.host()).problems()).isEmpty();

        for (String resource : List.of("cpu", "io", "memory")) {
            machine.file("proc/pressure/" + resource, "some avg10=0.00 avg60=0.00 avg300=0.00 total=0\n");
        }
        assertThat(Pressure.read(machine.host()).value()).isEqualTo(new Pressure(0, 0, 0));

        machine.file("proc/meminfo", "MemTotal: lots\n")
                .tool("nvidia-smi", "Failed to initialize NVML: Insufficient Permissions");
        assertThat(MachineReading.of(machine.host()).problems())
                .satisfiesExactly(
                        memory -> assertThat(memory).startsWith("memory: failed"),
                        gpus -> assertThat(gpus).startsWith("GPUs: forbidden"));
    }

    @Test
    void aDriveIsCountedOnceAndGivesItsQueueAndRequestSize() throws IOException {
        MachineActivity activity = new MachineActivity(
                MachineReading.of(machine.disk(10, 100, 50).zfs(1, 900).host()));
        activity.add(MachineReading.of(
                machine.disk(2010, 100 + 2000 * 2048, 16_050).zfs(2, 30).host()));

        Signals signals = activity.signals(2, Ceilings.NONE);

        assertThat(signals.get(Signal.WRITE_RATE)).isEqualTo(1000.0 * (1 << 20));
        assertThat(signals.get(Signal.REQUEST_SIZE)).isEqualTo(1 << 20);
        assertThat(signals.get(Signal.IN_FLIGHT)).isCloseTo(8, within(1e-9));
        assertThat(signals.get(Signal.ZFS_DIRTY)).isEqualTo(0.03);
        assertThat(Stream.of(Signal.CEILING_USED, Signal.FABRIC_LOSS, Signal.REMOTE_TRAFFIC, Signal.GPU_BUSY))
                .noneMatch(signals::has);
    }

    @Test
    void aGpuWithItsOwnMemoryIsReadFromWhatAnH200Printed() throws IOException {
        machine.tool("nvidia-smi", """
                index, name, utilization.gpu [%], utilization.memory [%], memory.used [MiB], memory.total [MiB], power.draw [W]
                0, NVIDIA H200, 5 %, 2 %, 10407 MiB, 143771 MiB, 139.13 W
                """);

        assertThat(NvidiaSmi.read(machine.host()).value())
                .containsExactly(
                        new NvidiaSmi.Gpu(0, "NVIDIA H200", 5.0, 2.0, 10407L << 20, 143771L << 20, false, 139.13));
    }

    @Test
    void aGpuOnUnifiedMemoryReportsTheMachines() throws IOException {
        machine.file("proc/meminfo", "MemTotal: 100 kB\nMemAvailable: 40 kB\nCached: 9 kB\nDirty: 0 kB\n")
                .tool("nvidia-smi", """
                index, name, utilization.gpu [%], utilization.memory [%], memory.used [MiB], memory.total [MiB], power.draw [W]
                0, NVIDIA GB10, 96 %, 0 %, [N/A], [N/A], 41.5 W
                """);

        assertThat(NvidiaSmi.read(machine.host()).value())
                .containsExactly(new NvidiaSmi.Gpu(0, "NVIDIA GB10", 96.0, 0.0, 60L * 1024, 100L * 1024, true, 41.5));
    }

    @Test
    void lustreIsReadFromProcSysAndDebugfsTogether() throws IOException {
        String target = "/lustre/osc/pan-OST0000-osc-ffff/";
        machine.file(
                        "proc/fs" + target + "rpc_stats",
                        "read RPCs in flight:  1\nwrite RPCs in flight: 5\npending write pages:  7\npending read pages:   0\n")
                .file("proc/fs" + target + "import", "import:\n    state: FULL\n")
                .file("sys/fs" + target + "max_rpcs_in_flight", "8\n")
                .file(
                        "sys/kernel/debug" + target + "stats",
                        "write_bytes 2 samples [bytes] 1 9 4096\nost_write 2 samples [usec] 1 9 500000 81\n");

        assertThat(LustreTargets.read(machine.host()).value())
                .containsExactly(new LustreTargets.Target(
                        "pan-OST0000-osc-ffff",
                        "FULL",
                        6,
                        7,
                        8L,
                        SourceReading.present(new LustreTargets.Traffic(0, 4096, 2, 0.5))));
    }

    @Test
    void roceCountsWordsOfFourBytesAndTakesPausesFromEthtool() throws IOException {
        String port = "sys/class/infiniband/roce0/ports/1/";
        machine.file(port + "state", "4: ACTIVE\n")
                .file(port + "link_layer", "Ethernet\n")
                .file(port + "rate", "200 Gb/sec (4X HDR)\n")
                .file(port + "counters/port_xmit_data", "10\n")
                .file(port + "counters/port_rcv_data", "N/A (no PMA)\n")
                .file(port + "hw_counters/out_of_buffer", "3\n")
                .file(port + "gid_attrs/ndevs/0", "eth9\n")
                .tool(
                        "ethtool",
                        "NIC statistics:\n     rx_prio3_pause: 5\n     tx_prio3_pause: 2\n     rx_discards_phy: 1\n");

        assertThat(Roce.read(machine.host()).value())
                .containsExactly(
                        new Roce.Port("roce0:1", "Ethernet", true, 25e9, 40L, null, 4L, null, null, null, 7L, null));
    }

    @Test
    void nfsGivesServerBytesAndRetransmissions() throws IOException {
        machine.file("proc/self/mountstats", """
                device proc mounted on /proc with fstype proc
                device nas:/x mounted on /mnt/my\\040nas with fstype nfs4 statvers=1.1
                \tbytes:\t1 2 0 0 30 40 0 0
                \tper-op statistics
                \tREAD: 10 12 0 1 1 500 2000 2600
                """);

        assertThat(Nfs.read(machine.host()).value())
                .containsExactly(new Nfs.Mount("/mnt/my nas", 30, 40, 10, 2, 0.5, 2));
    }

    @Test
    void smartUnitsAre512000Bytes() throws IOException {
        machine.file("sys/class/nvme/nvme0/model", "Pan 1\n").tool("nvme", """
                {"data_units_written": "2,000", "data_units_read": 1, "percent_used": 3, "avail_spare": 100,
                 "temperature": 313, "power_on_hours": 50, "media_errors": 0}""");

        assertThat(Smart.read(machine.host()).value()).singleElement().satisfies(drive -> {
            assertThat(drive.writtenBytes()).isEqualTo(1_024_000_000);
            assertThat(drive.celsius()).isCloseTo(40, within(0.2));
        });
    }
}
