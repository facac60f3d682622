package dev.tadka.console.scorecard;

import dev.tadka.platform.jobs.JobState;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The stages that a run has finished so far. */
public record Scorecard(
        UUID runId, String name, JobState state, @Nullable String error, List<StageScore> stages) {}
