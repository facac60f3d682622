package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.telemetry.FakeMachine;
import dev.tadka.telemetry.GpuModel;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
                .containsExactly(new NvidiaSmi.Gpu(
                        0, "NVIDIA H200", 5.0, 2.0, 10407L << 20, 143771L << 20, false, 139.13, null));
    }

    @Test
    void aGpuOnUnifiedMemoryReportsTheMachines() throws IOException {
        machine.file("proc/meminfo", "MemTotal: 100 kB\nMemAvailable: 40 kB\nCached: 9 kB\nDirty: 0 kB\n")
                .tool("nvidia-smi", """
                index, name, utilization.gpu [%], utilization.memory [%], memory.used [MiB], memory.total [MiB], power.draw [W]
                0, NVIDIA GB10, 96 %, 0 %, [N/A], [N/A], 41.5 W
                """);

        assertThat(NvidiaSmi.read(machine.host()).value())
                .containsExactly(
                        new NvidiaSmi.Gpu(0, "NVIDIA GB10", 96.0, null, 60L * 1024, 100L * 1024, true, 41.5, null));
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
                        6L,
                        7L,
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
                .containsExactly(new Roce.Port(
                        "roce0:1", "Ethernet", true, 25e9, 40L, null, 4L, null, null, null, 7L, Map.of()));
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

    @Test
    void lustreThatIsMountedAndClosedIsSaidToBeUnreadable() throws IOException {
        machine.file("proc/self/mountstats", "device 10.0.0.1@o2ib:/pan mounted on /mnt/pan with fstype lustre\n");
        assertThat(MachineReading.of(machine.host()).problems())
                .singleElement()
                .asString()
                .startsWith("Lustre: forbidden");

        machine.file("sys/fs/lustre/osc/pan-OST0000-osc-ffff/max_rpcs_in_flight", "8\n");
        assertThat(LustreTargets.read(machine.host()).value()).singleElement().satisfies(target -> {
            assertThat(target.window()).isEqualTo(8);
            assertThat(target.inFlight()).isNull();
        });
        assertThat(MachineReading.of(machine.host()).problems())
                .singleElement()
                .asString()
                .contains("debugfs");
    }

    @Test
    void aMultipathNamespaceHasItsPathsTrafficOnlyWhereItHasNoneOfItsOwn() throws IOException {
        machine.file("sys/block/nvme0n1/dev", "").file("sys/block/nvme0c0n1/device/transport", "tcp\n");
        String paths = "0 0 nvme0c0n1 3 0 8 0 0 0 0 0 0 0 0\n0 0 nvme0c1n1 4 0 8 0 0 0 0 0 0 0 0\n";
        for (String head : List.of("0 0 0", "7 0 16")) {
            machine.file("proc/diskstats", paths + "259 1 nvme0n1 " + head + " 0 0 0 0 0 0 0 0\n");

            assertThat(Disks.read(machine.host()).value())
                    .containsExactly(new Disks.Disk("nvme0n1", 7, 8192, 0, 0, 0, 0, 0, "tcp", List.of()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"md0", "bcache0", "dm-0"})
    void anArrayStandsForItsDrives(String array) throws IOException {
        for (String file :
                List.of("sda/dev", "nvme1n1/dev", array + "/slaves/sda1/dev", array + "/slaves/nvme1n1p2/dev")) {
            machine.file("sys/block/" + file, "");
        }
        MachineActivity activity = null;
        for (int sectors : List.of(0, 800)) {
            machine.file(
                    "proc/diskstats",
                    Stream.of("sda", "nvme1n1", array)
                            .map(name -> "8 0 %s 0 0 0 0 %d 0 %d 1 0 1 0\n".formatted(name, sectors / 800, sectors))
                            .collect(Collectors.joining()));
            activity = requireNonNullElse(activity, new MachineActivity(MachineReading.of(machine.host())));
            activity.add(MachineReading.of(machine.host()));
        }

        assertThat(activity.signals(1, Ceilings.NONE).get(Signal.WRITE_RATE)).isEqualTo(800 * 512);
    }

    @Test
    void aVethHasNoRateAndAPortNoMoreThanItsSlot() throws IOException {
        String port = "sys/class/infiniband/roce0/";
        machine.file("proc/net/dev", "veth0: 1 0 0 0 0 0 0 0 1 0 0 0\neth0: 1 0 0 0 0 0 0 0 1 0 0 0\n")
                .file("sys/class/net/veth0/speed", "10000")
                .file("sys/class/net/eth0/speed", "8000")
                .file("sys/class/net/eth0/device/uevent", "")
                .file(port + "ports/1/state", "4: ACTIVE")
                .file(port + "ports/1/link_layer", "Ethernet")
                .file(port + "ports/1/rate", "200 Gb/sec")
                .file(port + "device/current_link_speed", "32.0 GT/s PCIe")
                .file(port + "device/current_link_width", "4");

        assertThat(Network.read(machine.host()).value())
                .extracting(Network.Link::linkBytesPerSecond)
                .containsExactly(null, 1e9);
        assertThat(Roce.read(machine.host()).value().getFirst().linkBytesPerSecond() * 8)
                .isCloseTo(109e9, within(1e9));
    }

    @Test
    void pausesAreTheLongestOfEachDirectionAndLossInASwitchCounts() throws IOException {
        String port = "sys/class/infiniband/roce0/ports/1/";
        machine.file(port + "state", "4: ACTIVE")
                .file(port + "link_layer", "Ethernet")
                .file(port + "gid_attrs/ndevs/0", "eth9");
        String pauses = "rx_prio3_pause_duration: %1$d\nrx_prio4_pause_duration: %1$d\ntx_prio3_pause_duration: %2$d\n";
        var activity = new MachineActivity(MachineReading.of(machine.tool("ethtool", pauses.formatted(0, 0))
                .file(port + "hw_counters/packet_seq_err", "0")
                .host()));
        activity.add(MachineReading.of(machine.tool("ethtool", pauses.formatted(600_000, 100_000))
                .file(port + "hw_counters/packet_seq_err", "40")
                .host()));

        assertThat(Stream.of(Signal.FABRIC_PAUSED, Signal.FABRIC_PAUSING, Signal.FABRIC_LOSS)
                        .map(activity.signals(1, Ceilings.NONE)::get))
                .containsExactly(0.6, 0.1, 40.0);
    }

    @Test
    void anEmptyHealthLogIsNoReadingAndHidesNoOtherDrive() throws IOException {
        String log = """
                {"temperature": %d, "avail_spare": 0, "percent_used": 0, "data_units_read": 0, "data_units_written": 0, "power_on_hours": 0, "media_errors": 0}""";
        machine.file("sys/class/nvme/nvme0/model", "").tool("nvme", log.formatted(0));
        assertThat(Smart.read(machine.host()).problem("wear")).get().asString().contains("empty health log");

        machine.file("sys/class/nvme/nvme1/model", "")
                .file("bin/nvme", "#!/bin/sh\ncase $4 in *1) echo '" + log.formatted(300) + "';; esac\n");
        assertThat(Smart.read(machine.host()).value())
                .singleElement()
                .extracting(Smart.Drive::device)
                .asString()
                .endsWith("nvme1");
    }

    @Test
    void aLimitIsFoundOnAGroupAboveTheProcesssOwn() throws IOException {
        machine.file("proc/7/cgroup", "0::/pod/main\n")
                .file("sys/fs/cgroup/pod/main/cpu.max", "max 100000\n")
                .file("sys/fs/cgroup/pod/cpu.max", "50000 100000\n")
                .file("sys/fs/cgroup/pod/cpu.stat", "nr_periods 40\nnr_throttled 30\n")
                .file("sys/fs/cgroup/pod/io.max", "8:0 rbps=max wbps=1000 riops=max wiops=max\n")
                .file("sys/fs/cgroup/pod/io.stat", "8:0 rbytes=1 wbytes=900\n")
                .file("proc/8/cgroup", "3:cpu,cpuacct:/docker/abc\n")
                .file("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "200000\n")
                .file("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");

        assertThat(Cgroup.of(machine.host(), List.of(7L, 8L)))
                .containsExactly(
                        new Cgroup(
                                "/pod",
                                0.5,
                                3.0,
                                null,
                                null,
                                null,
                                List.of(new Cgroup.IoLimit("8:0 wbps=1000", 1000, 900))),
                        new Cgroup("/cpu", 2.0, null, null, null, null, List.of()));
    }

    @Test
    void aLustreServersAndAFoldersBadSettingsAreNamedWithTheirCures() throws IOException {
        machine.file("proc/fs/lustre/obdfilter/pan-OST0000/brw_size", "1\n")
                .tool("zfs", "tank\t-\tall\ton\ntank/ost0\tpan-OST0000\tall\toff\n")
                .file("sys/fs/lustre/osc/pan-OST0000-osc-1/active", "")
                .file("sys/fs/lustre/osc/pan-OST0001-osc-1/active", "")
                .tool("lfs", "stripe_count:  1 stripe_size:   1048576 pattern:       raid0 stripe_offset: -1\n");
        var lustre = new Mounts.Mount("/mnt/pan", "lustre", "", List.of(), List.of());

        assertThat(StorageSetting.badOnes(
                        StorageSetting.ofLustreServer(machine.host()).value()))
                .contains("obdfilter.pan-OST0000.brw_size=4", "zfs set primarycache=metadata tank/ost0")
                .doesNotContain("atime");
        assertThat(StorageSetting.badOnes(StorageSetting.ofFolder(machine.host(), lustre, Path.of("/mnt/pan/a"))))
                .contains("one of 2 targets");
    }

    @ParameterizedTest
    @CsvSource({
        "NVIDIA GB10, 273",
        "NVIDIA H100 80GB HBM3, 3350",
        "NVIDIA H100 PCIe, 2000",
        "NVIDIA A100-SXM4-40GB, 1555",
        "NVIDIA A100-SXM4-80GB, 2039",
        "NVIDIA GeForce RTX 4090, 1008",
        "NVIDIA GeForce RTX 4090 Laptop GPU,",
        "NVIDIA L40,"
    })
    void aGpusNameGivesItsMemorysRate(String name, Double gigabytesPerSecond) {
        assertThat(GpuModel.named(name).map(model -> model.memoryBytesPerSecond() / 1e9))
                .isEqualTo(Optional.ofNullable(gigabytesPerSecond));
    }

    @Test
    void coresOnWhichTheWorkMayNotRunAreNoCompetition() throws IOException {
        machine.file(
                "proc/stat",
                "cpu 700 0 0 0 0 0 0 0\ncpu0 100 0 0 0 0 0 0 0\ncpu1 200 0 0 0 0 0 0 0\ncpu2 400 0 0 0 0 0 0 0\n");

        assertThat(Processors.read(machine.host()).value().busySecondsOn(List.of("0", "0-1")))
                .isEqualTo(3);
    }
}
