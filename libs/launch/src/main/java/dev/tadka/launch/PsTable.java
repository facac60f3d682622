package dev.tadka.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The process table as {@code ps} prints it, for machines without /proc, such as a Mac. */
final class PsTable implements ProcessTable {

    private static final List<String> COLUMNS = List.of("pid=", "ppid=", "pgid=", "stat=", "lstart=", "command=");
    private static final Pattern ROW =
            Pattern.compile("\\s*(\\d+)\\s+(\\d+)\\s+(\\d+)\\s+(\\S+)\\s+(\\w+ \\w+ +\\d+ [\\d:]+ \\d+)");
    private static final Pattern LAUNCH_ID = Pattern.compile(" " + LAUNCH_VARIABLE + "=(\\S+)");

    @Override
    public Optional<Identity> identify(long pid) {
        return ps("-p", Long.toString(pid)).stream().map(Entry::identity).findFirst();
    }

    @Override
    public List<Entry> entries() {
        return ps("axeww");
    }

    private static List<Entry> ps(String... selection) {
        List<String> command = new ArrayList<>(List.of("ps"));
        command.addAll(List.of(selection));
        COLUMNS.forEach(column -> command.addAll(List.of("-o", column)));
        ProcessBuilder ps = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        ps.environment().putAll(Map.of("LC_ALL", "C", "TZ", "UTC"));
        ps.environment().remove(LAUNCH_VARIABLE);
        try (InputStream output = ps.start().getInputStream()) {
            return new String(output.readAllBytes(), ISO_8859_1)
                    .lines()
                    .flatMap(line -> parse(line).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Entry> parse(String line) {
        Matcher row = ROW.matcher(line);
        if (!row.lookingAt() || row.group(4).startsWith("Z")) {
            return Optional.empty();
        }
        Matcher launchId = LAUNCH_ID.matcher(line);
        return Optional.of(new Entry(
                new Identity(Long.parseLong(row.group(1)), row.group(5)),
                Long.parseLong(row.group(2)),
                Long.parseLong(row.group(3)),
                row.group(4).startsWith("T"),
                launchId.find() ? launchId.group(1) : ""));
    }
}
