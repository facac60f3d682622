package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.diagnosis.CgroupActivity;
import dev.tadka.telemetry.diagnosis.Circumstance;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import dev.tadka.telemetry.sources.StorageSetting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The signals of any stretch of work on this machine.
 *
 * @param machine what holds for the whole phase. A stretch has its own cores, drives and cgroups
 * @param ceilingOf gives what a network or FUSE mount can deliver, by a folder on it
 */
record LocalWork(
        Host host,
        WatchedWork work,
        Signals machine,
        Ceilings ceilings,
        BiFunction<Mounts.Mount, Path, Optional<FolderCeiling>> ceilingOf) {

    /** Below this a mount is too slow to be loaded in a few seconds. */
    private static final double LEAST_PROBED_BYTES_PER_SECOND = 1e6;

    Signals signals(Stretches.Stretch stretch) {
        List<WorkSample> samples = samples(stretch);
        double seconds = stretch.slice().seconds();
        MachineActivity during = new MachineActivity(samples.getFirst().machine());
        during.add(samples.getLast().machine());
        CgroupActivity cgroups = new CgroupActivity();
        samples.forEach(sample -> cgroups.add(sample.cgroups()));
        Signals signals = new Signals().setAll(machine);
        if (!machine.atLeast(Signal.REMOTE_TRAFFIC, 1)) {
            signals.setAll(during.drivesAndMounts(seconds, ceilings));
        }
        signals.setAll(stretch.slice().signals(during.processors(seconds)))
                .setAll(cgroups.signals(seconds))
                .set(Signal.CORES, Runtime.getRuntime().availableProcessors());
        if (work.io().isEmpty()) {
            List.of(Signal.OWN_TRAFFIC, Signal.DRIVEN).forEach(signals::forget);
        }
        if (signals.atLeast(Signal.STORAGE_WAIT, 0.1)) {
            samples.stream()
                    .skip(1)
                    .flatMap(sample -> Stream.ofNullable(sample.awaited()).map(file -> file.resolveSibling("")))
                    .collect(Collectors.groupingBy(folder -> folder, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(most -> describeFolder(most.getKey(), signals));
        }
        return signals;
    }

    WorkFigures figures(Stretches.Stretch stretch, Signals signals) {
        List<WorkSample> samples = samples(stretch).stream().skip(1).toList();
        long peak = samples.stream().mapToLong(WorkSample::residentBytes).max().orElse(0);
        return new WorkFigures(
                stretch.slice().cpuSeconds(),
                work.io().map(_ -> stretch.slice().readBytes()).orElse(null),
                work.io().map(_ -> stretch.slice().writtenBytes()).orElse(null),
                peak == 0 ? null : peak,
                new Timeline(
                        Runtime.getRuntime().availableProcessors(),
                        signals.has(Signal.CEILING) ? signals.get(Signal.CEILING) : null,
                        samples.stream().map(WorkSample::moment).toList()));
    }

    private List<WorkSample> samples(Stretches.Stretch stretch) {
        return work.samples().subList(stretch.from(), stretch.to() + 1);
    }

    private void describeFolder(Path folder, Signals signals) {
        Mounts.holdingOpenFile(host, folder).ifPresent(mount -> {
            signals.set(
                            Circumstance.BAD_FOLDER_SETTINGS,
                            StorageSetting.badOnes(StorageSetting.ofFolder(host, mount, folder)))
                    .set(Circumstance.ON_LUSTRE, mount.isLustre() ? "Lustre" : "");
            if (mount.isServed()) {
                signals.set(Circumstance.SERVED_MOUNT, mount.mountPoint() + " (" + mount.fileSystem() + ")");
                List.of(Signal.CEILING, Signal.CEILING_USED).forEach(signals::forget);
                // More clients get more out of Lustre, so what one of them can draw is no ceiling.
                if (!mount.isLustre()
                        && signals.atLeast(Signal.COPY_RATE, LEAST_PROBED_BYTES_PER_SECOND)
                        && signals.atLeast(Signal.STORAGE_WAIT, 0.4)) {
                    ceilingOf.apply(mount, folder).ifPresent(ceiling -> compare(ceiling, signals));
                }
            }
        });
    }

    // The direction is not known. A rate that is above the lower ceiling is of the other one.
    private static void compare(FolderCeiling ceiling, Signals signals) {
        double rate = signals.get(Signal.COPY_RATE);
        double lower = Math.min(ceiling.readBytesPerSecond(), ceiling.writeBytesPerSecond());
        double most =
                rate > 1.25 * lower ? Math.max(ceiling.readBytesPerSecond(), ceiling.writeBytesPerSecond()) : lower;
        signals.set(Signal.CEILING, most).set(Signal.CEILING_USED, rate / most);
    }
}
