package dev.tadka.telemetry.flip;

import dev.tadka.telemetry.PhaseProfile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Work that can be done again and again, on a folder or on a view of it. */
@FunctionalInterface
public interface FolderWork {

    /** @param phases what the scorecard would predict from; none where the work is not profiled */
    record Trial(double seconds, List<PhaseProfile> phases) {

        public static Trial of(List<PhaseProfile> phases) {
            return new Trial(phases.stream().mapToDouble(PhaseProfile::seconds).sum(), List.copyOf(phases));
        }
    }

    Trial runOn(Path folder) throws IOException, InterruptedException;
}
