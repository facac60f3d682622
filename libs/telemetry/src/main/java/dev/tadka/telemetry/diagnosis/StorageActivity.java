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

import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.sources.Disks.Disk;
import dev.tadka.telemetry.sources.LustreTargets;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Nfs;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a machine's drives and network file systems did between two readings. */
record StorageActivity(MachineReading first, MachineReading last, double seconds) {

    private record Flow(double read, double written) {

        /** @param own whether of this machine's own drives, or of those across a fabric */
        static Flow of(List<Change<Disk>> disks, boolean own) {
            List<Change<Disk>> counted = topmost(disks).stream()
                    .filter(disk -> (disk.after().transport() == null) == own)
                    .toList();
            return new Flow(Change.sum(counted, Disk::readBytes), Change.sum(counted, Disk::writtenBytes));
        }
    }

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

        // A machine that is both client and server sees the same bytes twice, so these are never added.
        Flow largest = Stream.of(Flow.of(disks, true), Flow.of(disks, false), new Flow(remoteRead, remoteWritten))
                .filter(flow -> Double.isFinite(flow.read() + flow.written()))
                .max(Comparator.comparingDouble(flow -> flow.read() + flow.written()))
                .orElse(new Flow(Double.NaN, Double.NaN));
        Signals signals = new Signals()
                .set(READ_RATE, largest.read() / seconds)
                .set(WRITE_RATE, largest.written() / seconds)
                .set(Circumstance.ON_LUSTRE, Change.sum(lustre, LustreTargets.Traffic::rpcs) > 0 ? "Lustre" : "")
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
                .filter(disk -> disk.after().isDrive())
                .max(Comparator.comparingDouble(disk -> disk.in(Disk::requestSeconds)))
                .ifPresent(busiest -> {
                    describe(busiest, signals);
                    ceilings.folders().stream()
                            .filter(ceiling ->
                                    drivesOf(ceiling).contains(busiest.after().name()))
                            .findFirst()
                            .ifPresent(ceiling -> compare(disks, ceiling, signals));
                });
        return signals;
    }

    /** A mirror writes each byte to all its drives, so an array stands for them. */
    private static List<Change<Disk>> topmost(List<Change<Disk>> disks) {
        return disks.stream()
                .filter(disk -> disks.stream()
                        .noneMatch(array ->
                                array.after().members().contains(disk.after().name())))
                .toList();
    }

    private void describe(Change<Disk> disk, Signals signals) {
        double requests = disk.in(Disk::reads) + disk.in(Disk::writes);
        signals.set(Circumstance.BUSIEST_DRIVE, disk.after().name())
                .set(Circumstance.DRIVE_TRANSPORT, Objects.toString(disk.after().transport(), ""))
                .set(REQUESTS, requests / seconds)
                .set(IN_FLIGHT, disk.in(Disk::requestSeconds) / seconds)
                .set(REQUEST_SIZE, (disk.in(Disk::readBytes) + disk.in(Disk::writtenBytes)) / requests)
                .set(SEQUENTIAL, disk.in(Disk::merged) / (disk.in(Disk::merged) + requests))
                .set(DISK_BUSY, Math.min(1, disk.in(Disk::busySeconds) / seconds));
    }

    // Drives only: what one client draws from a network file system is that client's limit, not the file system's.
    private void compare(List<Change<Disk>> all, FolderCeiling ceiling, Signals signals) {
        List<Change<Disk>> drives = topmost(all).stream()
                .filter(disk -> drivesOf(ceiling)
                        .containsAll(
                                disk.after().isDrive()
                                        ? List.of(disk.after().name())
                                        : disk.after().members()))
                .toList();
        double read = Change.sum(drives, Disk::readBytes);
        double written = Change.sum(drives, Disk::writtenBytes);
        double byBytes = read / ceiling.readBytesPerSecond() + written / ceiling.writeBytesPerSecond();
        double byRequests = Change.sum(drives, Disk::reads) / ceiling.readIops()
                + Change.sum(drives, Disk::writes) / ceiling.writeIops();
        signals.set(CEILING, read > written ? ceiling.readBytesPerSecond() : ceiling.writeBytesPerSecond())
                .set(CEILING_USED, Math.max(byBytes, byRequests) / seconds);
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
