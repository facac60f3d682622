package dev.tadka.cli.keeping;

import dev.tadka.cli.install.DatabaseClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The services' schemas, taken as a whole. */
final class ServiceSchemas {

    // A table is history when its rows belong to a job of its own service. All others hold what is in use now.
    private static final String TABLES = """
            SELECT format('%I.%I', table_schema, table_name), quote_ident(table_schema),
                   coalesce(max(column_name::text) FILTER (
                       WHERE column_name = 'job_id' OR table_name = 'job' AND column_name = 'id'
                           OR table_schema = 'console' AND column_name = 'run_id'), '')
            FROM information_schema.columns
            WHERE table_schema IN (SELECT schemaname FROM pg_tables WHERE tablename = 'platform_schema_history')
            GROUP BY table_schema, table_name""";

    /** A job that has been asked to stop is left out: all that remains for it is to clean up. */
    record UnfinishedJob(String id, boolean waitsForRoom) {}

    private final DatabaseClient database;

    ServiceSchemas(DatabaseClient database) {
        this.database = database;
    }

    List<String> schemas() throws IOException, InterruptedException {
        return database.schemas();
    }

    /** One snapshot of all the schemas, as SQL. */
    void dump(Path file) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("--no-owner", "--no-privileges", "--file=" + file));
        schemas().forEach(schema -> arguments.add("--schema=" + quoted(schema)));
        database.run("pg_dump", arguments);
    }

    /** All or nothing. A job that was under way has lost its work folder, so it is asked to stop. */
    void load(Path file) throws IOException, InterruptedException {
        database.psql("--single-transaction", "--file=" + file, "--command=" + """
                DO $$ DECLARE name text; BEGIN
                    FOR name IN %s LOOP
                        EXECUTE format('UPDATE %%I.job SET cancel_requested = true WHERE finished_at IS NULL', name);
                    END LOOP;
                END $$""".formatted(DatabaseClient.SCHEMAS));
    }

    List<UnfinishedJob> unfinishedJobs() throws IOException, InterruptedException {
        List<UnfinishedJob> jobs = new ArrayList<>();
        for (String schema : schemas()) {
            query("""
                            SELECT id, state = 'queued' AND message LIKE 'Waiting for room%%' FROM %s.job
                            WHERE finished_at IS NULL AND NOT cancel_requested""".formatted(quoted(schema)))
                    .forEach(
                            row -> jobs.add(new UnfinishedJob(row.substring(0, row.indexOf('|')), row.endsWith("|t"))));
        }
        return jobs;
    }

    /**
     * Every hash that any row mentions, so that no service's tables need be known here.
     *
     * @param keepDays when given, jobs that ended longer ago do not count
     */
    Set<String> mentions(@Nullable Integer keepDays) throws IOException, InterruptedException {
        Set<String> mentions = new HashSet<>();
        for (String line : query(TABLES)) {
            String[] table = line.split("\\|", -1);
            String recent = keepDays == null || table[2].isEmpty()
                    ? ""
                    : " WHERE t.%s NOT IN (SELECT id FROM %s.job WHERE finished_at < now() - make_interval(days => %d))"
                            .formatted(table[2], table[1], keepDays);
            mentions.addAll(query("SELECT DISTINCT (regexp_matches(t::text, '%s', 'g'))[1] FROM %s t%s"
                    .formatted(UnusedArtifacts.HASH.pattern(), table[0], recent)));
        }
        return mentions;
    }

    List<String> query(String sql) throws IOException, InterruptedException {
        return database.query(sql);
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
