package dev.tadka.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A database, reached through PostgreSQL's own programs. */
public final class DatabaseClient {

    public static final String SCHEMAS =
            "SELECT schemaname FROM pg_tables WHERE tablename = 'platform_schema_history' ORDER BY 1";

    private final Path programs;
    private final String address;
    private final String password;

    /** The password goes to the programs by their environment, where other users cannot read it. */
    public DatabaseClient(Path programs, String url) {
        this.programs = programs;
        Matcher secret = Pattern.compile("(?<=//)([^:/@?]*):([^/?]*)(?=@)|(?<=[?&])password=([^&]*)&?")
                .matcher(url.strip().replaceFirst("^jdbc:", ""));
        String encoded = secret.find() ? requireNonNullElse(secret.group(2), secret.group(3)) : "";
        this.password = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
        this.address = secret.replaceAll("$1").replaceFirst("[?&]$", "");
    }

    /** Those of the services. Empty in a database that they have never run on. */
    public List<String> schemas() throws IOException, InterruptedException {
        return query(SCHEMAS);
    }

    public List<String> query(String sql) throws IOException, InterruptedException {
        return psql("--tuples-only", "--no-align", "--command=" + sql).lines().toList();
    }

    public String psql(String... arguments) throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(List.of("--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1"));
        all.addAll(List.of(arguments));
        return run("psql", all);
    }

    public String run(String program, List<String> arguments) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(programs.resolve(program).toString(), "--no-password", "--dbname=" + address));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("PGPASSWORD", password);
        builder.environment().put("PGOPTIONS", "-c client_min_messages=error");
        ShortProgram.Ended ended = ShortProgram.run(builder, ShortProgram.NO_LIMIT);
        if (ended.status() != 0) {
            throw new CommandFailed(program + " failed: " + ended.text().strip());
        }
        return ended.text();
    }
}
