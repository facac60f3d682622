package dev.tadka.cli.keeping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The services' schemas, reached through PostgreSQL's own programs. */
final class Records {

    private static final String SCHEMAS =
            "SELECT schemaname FROM pg_tables WHERE tablename = 'platform_schema_history' ORDER BY 1";
    // A table is history when its rows belong to a job. All others hold what is in use now.
    private static final String TABLES = """
            SELECT format('%I.%I', table_schema, table_name), quote_ident(table_schema),
                   coalesce(max(column_name::text) FILTER (
                       WHERE column_name IN ('job_id', 'run_id') OR table_name = 'job' AND column_name = 'id'), '')
            FROM information_schema.columns
            WHERE table_schema IN (SELECT schemaname FROM pg_tables WHERE tablename = 'platform_schema_history')
            GROUP BY table_schema, table_name""";

    private final Path programs;
    private final String address;
    private final String password;

    /** The password goes to the programs by their environment, where other users cannot read it. */
    Records(Path programs, String url) {
        this.programs = programs;
        Matcher secret = Pattern.compile("(?<=//)([^:/@?]*):([^/?]*)(?=@)|(?<=[?&])password=([^&]*)&?")
                .matcher(url.strip().replaceFirst("^jdbc:", ""));
        String encoded = secret.find() ? requireNonNullElse(secret.group(2), secret.group(3)) : "";
        this.password = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
        this.address = secret.replaceAll("$1").replaceFirst("[?&]$", "");
    }

    List<String> schemas() throws IOException, InterruptedException {
        return query(SCHEMAS);
    }

    /** One snapshot of all the schemas, as SQL. */
    void dump(Path file) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("--no-owner", "--no-privileges", "--file=" + file));
        schemas().forEach(schema -> arguments.add("--schema=" + quoted(schema)));
        run("pg_dump", arguments);
    }

    /** All or nothing. A job that was under way has lost its work folder, so it is asked to stop. */
    void load(Path file) throws IOException, InterruptedException {
        psql("--single-transaction", "--file=" + file, "--command=" + """
                DO $$ DECLARE name text; BEGIN
                    FOR name IN %s LOOP
                        EXECUTE format('UPDATE %%I.job SET cancel_requested = true WHERE finished_at IS NULL', name);
                    END LOOP;
                END $$""".formatted(SCHEMAS));
    }

    long unfinishedJobs() throws IOException, InterruptedException {
        long unfinished = 0;
        for (String schema : schemas()) {
            unfinished +=
                    Long.parseLong(query("SELECT count(*) FROM " + quoted(schema) + ".job WHERE finished_at IS NULL")
                            .getFirst());
        }
        return unfinished;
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
                    .formatted(Garbage.HASH.pattern(), table[0], recent)));
        }
        return mentions;
    }

    List<String> query(String sql) throws IOException, InterruptedException {
        return psql("--tuples-only", "--no-align", "--command=" + sql).lines().toList();
    }

    private String psql(String... arguments) throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(List.of("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"));
        all.addAll(List.of(arguments));
        return run("psql", all);
    }

    private String run(String program, List<String> arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(programs.resolve(program).toString(), "--no-password", "--dbname=" + address));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("PGPASSWORD", password);
        builder.environment().put("PGOPTIONS", "-c client_min_messages=error");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new CommandFailed(program + " failed: " + output.strip());
        }
        return output;
    }

    private static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
