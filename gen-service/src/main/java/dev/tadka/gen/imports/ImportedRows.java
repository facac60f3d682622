package dev.tadka.gen.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Message;
import dev.tadka.gen.rows.Attempt;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.gen.rows.Verdict;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.storage.StoredJson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * Reads chat-format lines as attempts. A row is one request and one answer; its own system message is dropped, since
 * a student is always asked with Tadka's prompt.
 */
public final class ImportedRows {
    private static final int LONGEST_LINE = 200_000;
    private static final int MOST_ROWS = 250_000;

    private final RowChecks checks;
    private final Consumer<Attempt> sink;
    private int rows;

    public ImportedRows(RowChecks checks, Consumer<Attempt> sink) {
        this.checks = checks;
        this.sink = sink;
    }

    public void read(Import source) throws IOException {
        for (Path file : source.files()) {
            try (var text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
                var line = new StringBuilder();
                for (int number = 1; readLine(text, line); number++) {
                    String json = line.toString().replace("\uFEFF", "");
                    if (!json.isBlank()) {
                        sink.accept(attempt(source.origin(), json, file.getFileName() + ", line " + number));
                    }
                }
            }
        }
    }

    private Attempt attempt(String origin, String json, String place) {
        if (++rows > MOST_ROWS) {
            throw new JobFailed("The imports hold more than " + MOST_ROWS + " rows.");
        }
        Verdict verdict = judge(json, place);
        Answer recipe = Answer.parse(verdict.answer());
        return new Attempt(
                origin + "-" + rows,
                1,
                recipe.complete() ? DatasetRow.RECIPE_TASK : "advice",
                origin,
                origin,
                null,
                Fingerprints.group(recipe.complete() ? recipe.title() : verdict.request()),
                verdict.request(),
                verdict.answer(),
                verdict.rejection());
    }

    private Verdict judge(String json, String place) {
        if (json.length() > LONGEST_LINE) {
            return unreadable(place + " is longer than " + LONGEST_LINE + " characters.");
        }
        List<JsonNode> turns;
        try {
            turns = StoredJson.MAPPER
                    .readTree(json)
                    .path("messages")
                    .valueStream()
                    .filter(turn -> !turn.path("role").asString("").equals(Message.SYSTEM))
                    .toList();
        } catch (JacksonException e) {
            return unreadable(place + " is not JSON.");
        }
        if (turns.size() != 2
                || !isText(turns.getFirst(), Message.USER)
                || !isText(turns.getLast(), Message.ASSISTANT)) {
            return unreadable(place + " needs messages with one text from the user and then one from the assistant.");
        }
        String request = turns.getFirst().path("content").asString().strip();
        String answer = turns.getLast().path("content").asString();
        Answer parts = Answer.parse(answer);
        return parts.ingredients().isEmpty()
                ? checks.writtenAdvice(request, answer)
                : checks.writtenRecipe(request, answer, true);
    }

    private static boolean isText(JsonNode turn, String role) {
        JsonNode content = turn.path("content");
        return turn.path("role").asString("").equals(role)
                && content.isString()
                && !content.asString().isBlank()
                && content.asString()
                        .codePoints()
                        .noneMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE);
    }

    private static Verdict unreadable(String why) {
        return new Verdict("", "", null).rejected(Reason.FORMAT, why);
    }

    /** Keeps only the start of an overlong line, so that no file can fill the heap. False at the end of the text. */
    private static boolean readLine(Reader text, StringBuilder line) throws IOException {
        line.setLength(0);
        int next = text.read();
        for (; next >= 0 && next != '\n'; next = text.read()) {
            if (line.length() <= LONGEST_LINE) {
                line.append((char) next);
            }
        }
        return next >= 0 || !line.isEmpty();
    }
}
