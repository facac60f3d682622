package dev.tadka.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.ServedAdapter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.JobState;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ScorecardTextTest {

    @Test
    void aFigureThatWasNotMeasuredIsADash() {
        var made = new ServedAdapter("made", null, false, null, "Not promoted.");
        StageScore score = StageScore.of(Stage.SERVE, null, made, Duration.ofSeconds(90), List.of());
        var scorecard = new Scorecard(
                new RunId(UUID.randomUUID()), 7, "nightly", JobState.SUCCEEDED, null, List.of(score), List.of());

        assertThat(ScorecardText.of(scorecard))
                .startsWith("Run 7 (nightly)")
                .containsPattern("serve +1 min 30 s +- +- +- +- +inconclusive +- +its storage was not seen")
                .contains("serve: Not promoted.");
    }
}
