package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.JobState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The stages that a run has finished so far.
 *
 * @param notes what the run started from, and which rows another run measured
 */
public record Scorecard(
        RunId runId,
        long number,
        String name,
        JobState state,
        @Nullable String error,
        List<StageScore> stages,
        List<String> notes) {

    /** Of several arms, the best one's. */
    public Optional<StageScore> of(Stage stage) {
        return BestArm.rowOf(stage, stages);
    }

    @JsonProperty
    public String markdown() {
        StringBuilder text = new StringBuilder("""
                | Stage | Time | Bottleneck | Storage's share | Where storage takes over (predicted) |
                |---|--:|---|--:|---|
                """);
        for (StageScore stage : stages) {
            text.append("| %s | %s | %s | %s | *%s* |\n"
                    .formatted(
                            stage.title(),
                            stage.timeText(),
                            stage.verdictText(),
                            stage.storageShareText(),
                            Objects.requireNonNullElse(stage.flipsAt(), "-")));
        }
        notes.forEach(note -> text.append('\n').append(note).append('\n'));
        return text.toString();
    }
}
