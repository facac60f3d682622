package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The counters of a whole machine at one moment. */
public record MachineReading(
        SourceReading<Processors> processors,
        SourceReading<Memory> memory,
        SourceReading<Pressure> pressure,
        SourceReading<List<Disks.Disk>> disks,
        SourceReading<List<Network.Link>> network,
        SourceReading<List<LustreTargets.Target>> lustre,
        SourceReading<List<Nfs.Mount>> nfs,
        SourceReading<Zfs> zfs,
        SourceReading<List<Roce.Port>> roce,
        SourceReading<List<NvidiaSmi.Gpu>> gpus,
        SourceReading<Tcp> tcp,
        SourceReading<List<StorageSetting>> lustreSettings) {

    public MachineReading {
        tcp = requireNonNullElse(tcp, SourceReading.absent("the agent does not read it"));
        lustreSettings = requireNonNullElse(lustreSettings, SourceReading.absent("the agent does not read it"));
    }

    public static MachineReading of(Host host) {
        return new MachineReading(
                Processors.read(host),
                Memory.read(host),
                Pressure.read(host),
                Disks.read(host),
                Network.read(host),
                LustreTargets.read(host),
                Nfs.read(host),
                Zfs.read(host),
                Roce.read(host),
                NvidiaSmi.read(host),
                Tcp.read(host),
                StorageSetting.ofLustreServer(host));
    }

    /** This reading with its cores and drives read again, which is cheap enough for every sample. */
    public MachineReading withCoresAndDrivesOf(Host host) {
        return new MachineReading(
                Processors.read(host),
                memory,
                pressure,
                Disks.read(host),
                network,
                lustre,
                nfs,
                zfs,
                roce,
                gpus,
                tcp,
                lustreSettings);
    }

    /** The sources that exist and gave nothing, each with the cause. */
    public List<String> problems() {
        return Stream.of(
                        processors.problem("processors"),
                        memory.problem("memory"),
                        pressure.problem("pressure"),
                        disks.problem("disks"),
                        network.problem("network"),
                        lustre.problem("Lustre"),
                        nfs.problem("NFS"),
                        zfs.problem("ZFS"),
                        roce.problem("RoCE"),
                        gpus.problem("GPUs"),
                        lustre.optional()
                                .flatMap(targets -> targets.getFirst().traffic().problem("Lustre traffic")))
                .flatMap(Optional::stream)
                .toList();
    }
}
