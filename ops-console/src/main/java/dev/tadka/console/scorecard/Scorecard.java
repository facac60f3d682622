package dev.tadka.console.scorecard;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tadka.contract.jobs.JobState;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The stages that a run has finished so far.
 *
 * @param notes what the projections lack
 */
public record Scorecard(
        UUID runId, String name, JobState state, @Nullable String error, List<StageScore> stages, List<String> notes) {

    @JsonProperty
    public String markdown() {
        StringBuilder text = new StringBuilder("""
                | Stage | Time | Bottleneck | Storage's share | Where storage takes over (projected) |
                |---|--:|---|--:|---|
                """);
        for (StageScore stage : stages) {
            text.append("| %s | %s | %s | %s | *%s* |\n"
                    .formatted(
                            stage.stage().label(),
                            stage.timeText(),
                            stage.verdictText(),
                            stage.storageShareText(),
                            Objects.requireNonNullElse(stage.flipsAt(), "-")));
        }
        notes.forEach(note -> text.append('\n').append(note).append('\n'));
        return text.toString();
    }
}
