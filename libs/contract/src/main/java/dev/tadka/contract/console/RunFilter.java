package dev.tadka.contract.console;

import dev.tadka.contract.jobs.JobState;
import org.jspecify.annotations.Nullable;

/** Which runs to list. A part that is null leaves none out. */
public record RunFilter(@Nullable JobState state, @Nullable String name) {

    public static final RunFilter ALL = new RunFilter(null, null);
}
