package dev.tadka.console.scorecard;

import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Numbers the runs, and finds the one that an operator means. */
@Component
public class RunIndex {

    /** So few digits are a run's number. More of them are the start of an id. */
    private static final String NUMBER = "[0-9]{1,6}";

    public record IndexedRun(UUID id, long number, JobState state, boolean cancelling) {}

    private final JdbcClient jdbc;

    RunIndex(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** A run that has a number keeps it, and uses up no other. */
    public void add(UUID id) {
        jdbc.sql("""
                INSERT INTO run_number (run_id) SELECT :id WHERE NOT EXISTS (SELECT FROM run_number WHERE run_id = :id)
                ON CONFLICT DO NOTHING
                """).param("id", id).update();
    }

    public List<IndexedRun> newestFirst() {
        return jdbc.sql("""
                SELECT id, number, upper(state) AS state, cancel_requested AND finished_at IS NULL AS cancelling
                FROM job JOIN run_number ON run_id = id ORDER BY number DESC
                """).query(IndexedRun.class).list();
    }

    /** By its id, the start of its id, its number, or {@code latest}. */
    public IndexedRun resolve(String name) {
        if (name.matches(NUMBER)) {
            return newestFirst().stream()
                    .filter(run -> run.number() == Long.parseLong(name))
                    .findFirst()
                    .orElseThrow(() -> Problems.notFound("There is no run with the number " + name + "."));
        }
        return ShortIds.resolve(name, "run", newestFirst(), IndexedRun::id);
    }
}
