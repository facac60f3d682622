package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.processes.ProcessReading;
import dev.tadka.telemetry.sources.Cgroup;
import dev.tadka.telemetry.sources.MachineReading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reading of work on this machine: what it did since the reading before, and how the machine stood after.
 *
 * @param program the name of the process that did most, or waited for storage, or else lies deepest in the tree
 * @param allowedCores that process's
 * @param awaited a file that it was waiting for
 */
record WorkSample(
        WorkSlice slice,
        Moment moment,
        String program,
        long residentBytes,
        String allowedCores,
        ProcessReading.@Nullable AwaitedFile awaited,
        MachineReading machine,
        List<Cgroup> cgroups) {

    WorkSample followedBy(WorkSample later) {
        return new WorkSample(
                slice.plus(later.slice),
                moment.joinedWith(later.moment),
                slice.seconds() > later.slice.seconds() ? program : later.program,
                Math.max(residentBytes, later.residentBytes),
                later.allowedCores.isEmpty() ? allowedCores : later.allowedCores,
                later.awaited == null ? awaited : later.awaited,
                later.machine,
                later.cgroups.isEmpty() ? cgroups : later.cgroups);
    }
}
