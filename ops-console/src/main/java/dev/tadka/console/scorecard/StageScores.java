package dev.tadka.console.scorecard;

import dev.tadka.platform.storage.StoredJson;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The finished stages of all runs. A run that is started again skips those it finds here. */
@Component
public class StageScores {

    private final JdbcClient jdbc;

    StageScores(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void add(UUID runId, StageScore score) {
        jdbc.sql("INSERT INTO stage_score (run_id, stage, score) VALUES (:run, :stage, :score::json)")
                .param("run", runId)
                .param("stage", score.stage().label())
                .param("score", StoredJson.MAPPER.writeValueAsString(score))
                .update();
    }

    public List<StageScore> of(UUID runId) {
        return jdbc
                .sql("SELECT score FROM stage_score WHERE run_id = :run")
                .param("run", runId)
                .query((row, _) -> StoredJson.MAPPER.readValue(row.getString("score"), StageScore.class))
                .list()
                .stream()
                .sorted(Comparator.comparing(StageScore::stage))
                .toList();
    }
}
