package dev.tadka.gen.imports;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Message;
import dev.tadka.gen.rows.CheckedRow;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
    private final Consumer<RowAttempt> sink;
    private int rows;

    public ImportedRows(RowChecks checks, Consumer<RowAttempt> sink) {
        this.checks = checks;
        this.sink = sink;
    }

    public void read(Import source) throws IOException {
        for (Path file : source.files()) {
            try (var lines = new TextLines(file, LONGEST_LINE)) {
                int number = 0;
                for (String json = lines.next(); json != null; json = lines.next()) {
                    number++;
                    if (!json.isBlank()) {
                        sink.accept(attempt(source.origin(), json, file.getFileName() + ", line " + number));
                    }
                }
            }
        }
    }

    private RowAttempt attempt(String origin, String json, String place) {
        if (++rows > MOST_ROWS) {
            throw new JobFailed("The imports hold more than " + MOST_ROWS + " rows.");
        }
        CheckedRow verdict = judge(json, place);
        Answer recipe = Answer.parse(verdict.answer());
        return new RowAttempt(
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

    private CheckedRow judge(String json, String place) {
        if (json.length() > LONGEST_LINE) {
            return unreadable(place + " is longer than " + LONGEST_LINE + " characters.");
        }
        List<JsonNode> turns;
        try {
            turns = StoredJson.MAPPER
                    .readTree(json)
                    .path("messages")
                    .valueStream()
                    .filter(turn -> !turn.path("role").stringValue("").equals(Message.SYSTEM))
                    .toList();
        } catch (JacksonException e) {
            return unreadable(place + " is not JSON.");
        }
        String request = turns.size() == 2 ? text(turns.getFirst(), Message.USER) : "";
        String answer = turns.size() == 2 ? text(turns.getLast(), Message.ASSISTANT) : "";
        if (request.isEmpty() || answer.isEmpty()) {
            return unreadable(place + " needs messages with one text from the user and then one from the assistant.");
        }

        Answer parts = Answer.parse(answer);
        return parts.ingredients().isEmpty()
                ? checks.writtenAdvice(request, answer)
                : checks.writtenRecipe(request, answer, true);
    }

    /** Empty unless the turn has that role and is text, whole or in OpenAI's parts. */
    private static String text(JsonNode turn, String role) {
        JsonNode content = turn.path("content");
        List<JsonNode> parts = content.isArray()
                ? content.valueStream().map(part -> part.path("text")).toList()
                : List.of(content);
        if (!turn.path("role").stringValue("").equals(role) || !parts.stream().allMatch(JsonNode::isString)) {
            return "";
        }
        return RowChecks.storable(parts.stream().map(JsonNode::asString).collect(Collectors.joining("\n")))
                .strip();
    }

    private static CheckedRow unreadable(String why) {
        return new CheckedRow("", "", null).rejected(Reason.FORMAT, why);
    }
}
