package dev.tadka.console.scorecard;

import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.json.StoredJson;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.ColumnTransformer;
import org.springframework.data.repository.Repository;

/** The finished stages of all runs. A run that is started again skips those it finds here. */
public interface StageScores extends Repository<StageScores.StageScoreRow, StageScores.StageOfRun> {

    record StageOfRun(UUID runId, String stage) {}

    @Entity(name = "stage_score")
    @IdClass(StageOfRun.class)
    @SuppressWarnings("NullAway.Init")
    final class StageScoreRow {
        @Id
        UUID runId;

        @Id
        String stage;

        @Column(columnDefinition = "json")
        @ColumnTransformer(write = "cast(? as json)")
        String score;
    }

    StageScoreRow saveAndFlush(StageScoreRow row);

    List<StageScoreRow> findByRunId(UUID runId);

    default void add(UUID runId, StageScore score) {
        var row = new StageScoreRow();
        row.runId = runId;
        row.stage = score.key();
        row.score = StoredJson.MAPPER.writeValueAsString(score);
        saveAndFlush(row);
    }

    default List<StageScore> of(UUID runId) {
        return findByRunId(runId).stream()
                .map(row -> StoredJson.MAPPER.readValue(row.score, StageScore.class))
                // LoRA's arms come before the full fine-tune's.
                .sorted(Comparator.comparing(StageScore::stage)
                        .thenComparing(score -> score.key().contains("full"))
                        .thenComparing(score -> score.key()))
                .toList();
    }
}
