package dev.tadka.cli.keeping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tadka.system.Sha256;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a dump of the database says, read without a server. An artifact's id is told from other hashes, and from a
 * user's text, by the name that it stands under.
 *
 * @param inUse the artifacts that rows outside any job's history name, each with its table
 * @param madeByJobs those that finished jobs name as their result
 * @param firstStarted when the services first ran on the database, which tells one install from another
 */
record Dump(Map<String, String> inUse, Map<String, String> madeByJobs, Optional<String> firstStarted) {

    private static final String KINDS = "(?:artifact|upload|corpus|dataset|adapter|weights|evaluation|report)";
    private static final Pattern TABLE = Pattern.compile("COPY (\\S+) \\((.*)\\) FROM stdin;");
    private static final Pattern ID_COLUMN = Pattern.compile("(?:\\w+_)?" + KINDS + "(?:_id)?");
    private static final Pattern ID_IN_JSON =
            Pattern.compile("(?:^\\{\"id\"|\"" + KINDS + "Id\"|\"upload\"): ?\"([0-9a-f]{64})\"");

    static Dump read(Path file) throws IOException {
        Map<String, String> inUse = new TreeMap<>();
        Map<String, String> madeByJobs = new TreeMap<>();
        TreeSet<String> migrations = new TreeSet<>();
        // All that is looked for is ASCII, so this reads a dump in any encoding.
        try (BufferedReader lines = Files.newBufferedReader(file, ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                Matcher heading = TABLE.matcher(line);
                if (!heading.matches()) {
                    continue;
                }
                String table = heading.group(1);
                List<String> columns =
                        List.of(heading.group(2).replace("\"", "").split(", ", -1));
                for (line = lines.readLine(); line != null && !line.equals("\\."); line = lines.readLine()) {
                    Row row = new Row(columns, List.of(line.split("\t", -1)));
                    if (table.endsWith(".platform_schema_history")) {
                        migrations.add(row.get("installed_on"));
                    } else if (table.endsWith(".job")) {
                        if (row.get("state").equals("succeeded")) {
                            idsInJson(row.get("result")).forEach(id -> madeByJobs.put(id, table));
                        }
                    } else if (!isHistory(table, columns)) {
                        row.ids().forEach(id -> inUse.put(id, table));
                        idsInJson(row.get("pipeline")).forEach(id -> inUse.put(id, table));
                    }
                }
            }
        }
        return new Dump(inUse, madeByJobs, migrations.stream().findFirst());
    }

    /** A run is a job of the console alone. Another service's row that names its run, as a model does, is in use. */
    private static boolean isHistory(String table, List<String> columns) {
        return columns.contains("job_id") || (table.startsWith("console.") && columns.contains("run_id"));
    }

    private static List<String> idsInJson(String json) {
        return ID_IN_JSON.matcher(json).results().map(id -> id.group(1)).toList();
    }

    private record Row(List<String> columns, List<String> values) {

        String get(String column) {
            int index = columns.indexOf(column);
            return index >= 0 && index < values.size() ? values.get(index) : "";
        }

        /** In a table of names and values, the name stands for the column. */
        List<String> ids() {
            return columns.stream()
                    .filter(column -> ID_COLUMN
                            .matcher(column.equals("value") ? get("name") : column)
                            .matches())
                    .map(this::get)
                    .filter(Sha256::isDigest)
                    .toList();
        }
    }
}
