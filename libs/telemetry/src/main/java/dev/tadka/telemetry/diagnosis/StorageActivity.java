package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.Signal.CEILING;
import static dev.tadka.telemetry.diagnosis.Signal.CEILING_USED;
import static dev.tadka.telemetry.diagnosis.Signal.DISK_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.IN_FLIGHT;
import static dev.tadka.telemetry.diagnosis.Signal.READ_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.REMOTE_TRAFFIC;
import static dev.tadka.telemetry.diagnosis.Signal.REQUESTS;
import static dev.tadka.telemetry.diagnosis.Signal.REQUEST_SIZE;
import static dev.tadka.telemetry.diagnosis.Signal.ROUND_TRIP;
import static dev.tadka.telemetry.diagnosis.Signal.SEQUENTIAL;
import static dev.tadka.telemetry.diagnosis.Signal.WRITE_RATE;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_DIRTY;
import static dev.tadka.telemetry.diagnosis.Signal.ZFS_THROTTLED;

import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.sources.Disks.Disk;
import dev.tadka.telemetry.sources.LustreTargets;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Nfs;
import dev.tadka.telemetry.sources.Zfs;
import java.util.Comparator;
import java.util.List;

/** What a machine's drives, network file systems and ZFS pools did between two readings. */
record StorageActivity(MachineReading first, MachineReading last, double seconds) {

    Signals signals(Ceilings ceilings) {
        List<Change<Disk>> disks = Change.each(first.disks(), last.disks(), Disk::name);
        List<Change<Nfs.Mount>> nfs = Change.each(first.nfs(), last.nfs(), Nfs.Mount::mountPoint);
        List<Change<LustreTargets.Traffic>> lustre =
                Change.each(first.lustre(), last.lustre(), LustreTargets.Target::name).stream()
                        .flatMap(target -> target
                                .before()
                                .traffic()
                                .optional()
                                .flatMap(before ->
                                        target.after().traffic().optional().map(after -> new Change<>(before, after)))
                                .stream())
                        .toList();
        double remoteRead =
                known(Change.sum(nfs, Nfs.Mount::readBytes), Change.sum(lustre, LustreTargets.Traffic::readBytes));
        double remoteWritten = known(
                Change.sum(nfs, Nfs.Mount::writtenBytes), Change.sum(lustre, LustreTargets.Traffic::writtenBytes));
        Signals signals = new Signals()
                .set(READ_RATE, known(Change.sum(disks, Disk::readBytes), remoteRead) / seconds)
                .set(WRITE_RATE, known(Change.sum(disks, Disk::writtenBytes), remoteWritten) / seconds)
                .set(REMOTE_TRAFFIC, (remoteRead + remoteWritten) / seconds)
                .set(
                        ROUND_TRIP,
                        1e3
                                * known(
                                        Change.sum(nfs, Nfs.Mount::roundTripSeconds),
                                        Change.sum(lustre, LustreTargets.Traffic::rpcSeconds))
                                / known(
                                        Change.sum(nfs, Nfs.Mount::operations),
                                        Change.sum(lustre, LustreTargets.Traffic::rpcs)));
        disks.stream()
                .max(Comparator.comparingDouble(disk -> disk.in(Disk::requestSeconds)))
                .ifPresent(busiest -> {
                    describe(busiest, signals);
                    ceilings.folders().stream()
                            .filter(ceiling ->
                                    drivesOf(ceiling).contains(busiest.after().name()))
                            .findFirst()
                            .ifPresent(ceiling -> compare(disks, ceiling, signals));
                });
        first.zfs()
                .optional()
                .ifPresent(before -> last.zfs().optional().ifPresent(after -> describePools(before, after, signals)));
        return signals;
    }

    private void describe(Change<Disk> disk, Signals signals) {
        double requests = disk.in(Disk::reads) + disk.in(Disk::writes);
        signals.set(REQUESTS, requests / seconds)
                .set(IN_FLIGHT, disk.in(Disk::requestSeconds) / seconds)
                .set(REQUEST_SIZE, (disk.in(Disk::readBytes) + disk.in(Disk::writtenBytes)) / requests)
                .set(SEQUENTIAL, disk.in(Disk::merged) / (disk.in(Disk::merged) + requests))
                .set(DISK_BUSY, Math.min(1, disk.in(Disk::busySeconds) / seconds));
    }

    // Drives only: what one client draws from a network file system is that client's limit, not the file system's.
    private void compare(List<Change<Disk>> all, FolderCeiling ceiling, Signals signals) {
        List<Change<Disk>> drives = all.stream()
                .filter(disk -> drivesOf(ceiling).contains(disk.after().name()))
                .toList();
        double read = Change.sum(drives, Disk::readBytes);
        double written = Change.sum(drives, Disk::writtenBytes);
        double byBytes = read / ceiling.readBytesPerSecond() + written / ceiling.writeBytesPerSecond();
        double byRequests = Change.sum(drives, Disk::reads) / ceiling.readIops()
                + Change.sum(drives, Disk::writes) / ceiling.writeIops();
        signals.set(CEILING, read > written ? ceiling.readBytesPerSecond() : ceiling.writeBytesPerSecond())
                .set(CEILING_USED, Math.max(byBytes, byRequests) / seconds);
    }

    private void describePools(Zfs before, Zfs after, Signals signals) {
        signals.set(ZFS_THROTTLED, new Change<>(before, after).in(Zfs::throttledTransactions) / seconds);
        Long limit = after.dirtyLimitBytes();
        if (limit != null) {
            after.pools().stream()
                    .flatMap(pool -> pool.groups().stream().filter(group -> group.id() > newest(before, pool.name())))
                    .mapToLong(Zfs.Group::dirtyBytes)
                    .max()
                    .ifPresent(dirtiest -> signals.set(ZFS_DIRTY, (double) dirtiest / limit));
        }
    }

    private static long newest(Zfs zfs, String poolName) {
        return zfs.pools().stream()
                .filter(pool -> pool.name().equals(poolName))
                .flatMap(pool -> pool.groups().stream())
                .mapToLong(Zfs.Group::id)
                .max()
                .orElse(0);
    }

    private static List<String> drivesOf(FolderCeiling ceiling) {
        return List.of(ceiling.device().split(","));
    }

    private static double known(double one, double other) {
        if (Double.isNaN(one)) {
            return other;
        }
        return Double.isNaN(other) ? one : one + other;
    }
}
