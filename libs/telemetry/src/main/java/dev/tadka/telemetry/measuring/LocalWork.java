package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.diagnosis.CgroupActivity;
import dev.tadka.telemetry.diagnosis.Circumstance;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcessReading;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import dev.tadka.telemetry.sources.StorageSetting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        // A program's first moments may come before it is pinned.
        Set<String> cores = samples.reversed().stream()
                .filter(sample -> sample.program().equals(stretch.program()))
                .map(WorkSample::allowedCores)
                .filter(list -> !list.isEmpty())
                .limit(1)
                .collect(Collectors.toSet());
        Signals signals = new Signals().setAll(machine);
        if (!machine.atLeast(Signal.REMOTE_TRAFFIC, 1)) {
            signals.setAll(during.drivesAndMounts(seconds, ceilings));
        }
        signals.setAll(stretch.slice().signals(during.processors(seconds, cores)))
                .setAll(cgroups.signals(seconds))
                .set(Signal.CORES, Runtime.getRuntime().availableProcessors());
        if (work.io().isEmpty()) {
            List.of(Signal.OWN_TRAFFIC, Signal.DRIVEN).forEach(signals::forget);
        }
        if (signals.atLeast(Signal.STORAGE_WAIT, 0.1)) {
            samples.stream()
                    .skip(1)
                    .flatMap(sample -> Stream.ofNullable(sample.awaited())
                            .map(file ->
                                    new ProcessReading.AwaitedFile(file.path().resolveSibling(""), file.writing())))
                    .collect(Collectors.groupingBy(folder -> folder, Collectors.counting()))
                    .entrySet()
                    .stream()
                    .max(Map.Entry.comparingByValue())
                    .ifPresent(most ->
                            describeFolder(most.getKey().path(), most.getKey().writing(), signals));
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

    private void describeFolder(Path folder, @Nullable Boolean writing, Signals signals) {
        Mounts.holdingOpenFile(host, folder).ifPresent(mount -> {
            // What the machine did on other storage says nothing of this wait.
            signals.forget(Circumstance.ON_LUSTRE);
            if (!mount.drives().isEmpty()
                    && signals.get(Circumstance.BUSIEST_DRIVE)
                            .filter(mount.drives()::contains)
                            .isEmpty()) {
                List.of(Signal.NEIGHBOUR_TRAFFIC, Signal.IN_FLIGHT, Signal.CEILING, Signal.CEILING_USED)
                        .forEach(signals::forget);
            }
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
                    ceilingOf.apply(mount, folder).ifPresent(ceiling -> compare(ceiling, writing, signals));
                }
            }
        });
    }

    private static void compare(FolderCeiling ceiling, @Nullable Boolean writing, Signals signals) {
        double most = Math.max(
                Boolean.TRUE.equals(writing) ? 0 : ceiling.readBytesPerSecond(),
                Boolean.FALSE.equals(writing) ? 0 : ceiling.writeBytesPerSecond());
        signals.set(Signal.CEILING, most).set(Signal.CEILING_USED, signals.get(Signal.COPY_RATE) / most);
    }
}
