package dev.tadka.gen.imports;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Message;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.Conversation;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.rows.CheckedRow;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.Rejection;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * Turns imported chats into attempts, one for each answer with the turns before it, so that every answer carries loss.
 * A student is always asked with Tadka's prompt, so of a system message only its rules are kept.
 */
public final class ImportedRows {
    private static final int MOST_ROWS = 250_000;
    private static final int MOST_TURNS = 40;
    private static final Pattern SPLIT_FILE = Pattern.compile("(train|validation|test)\\.jsonl");

    private final Lexicon lexicon;
    private final RequestReader reader;
    private final RowChecks checks;
    private final Consumer<RowAttempt> sink;
    private int rows;

    public ImportedRows(Lexicon lexicon, RowChecks checks, Consumer<RowAttempt> sink) {
        this.lexicon = lexicon;
        this.reader = new RequestReader(lexicon);
        this.checks = checks;
        this.sink = sink;
    }

    public void read(Import source) throws IOException {
        for (Path file : source.files()) {
            Matcher split = SPLIT_FILE.matcher(String.valueOf(file.getFileName()));
            ImportedRecords.read(file, new ImportedRecords.Sink() {
                @Override
                public void record(JsonNode record, String place) {
                    Optional.of(record)
                            .filter(_ -> split.matches())
                            .flatMap(ImportedRows::ownRow)
                            .ifPresentOrElse(
                                    row -> addOwn(source.origin(), row, split.group(1)),
                                    () -> addChat(source.origin(), ChatLayouts.of(record), place));
                }

                @Override
                public void unreadable(String why) {
                    reject(source.origin(), why);
                }
            });
        }
    }

    private static Optional<DatasetRow> ownRow(JsonNode record) {
        try {
            return Optional.of(record)
                    .filter(row -> row.has("requestFrom"))
                    .map(row -> StoredJson.MAPPER.treeToValue(row, DatasetRow.class));
        } catch (JacksonException onlyLooksLikeOne) {
            return Optional.empty();
        }
    }

    /** It was made to fit its request in ways that a check cannot tell, so only what it must not hold is checked again. */
    private void addOwn(String origin, DatasetRow row, String split) {
        CheckedRow verdict = checks.keepsItsRules(RowChecks.storable(row.request()), RowChecks.storable(row.answer()));
        List<Message> before = row.messages().subList(0, row.messages().size() - 1).stream()
                .map(turn -> new Message(turn.role(), RowChecks.storable(turn.content())))
                .toList();
        sink.accept(new RowAttempt(
                nextId(origin),
                1,
                row.task(),
                row.requestFrom(),
                row.answerFrom(),
                row.sourceRecipe(),
                groupOf(verdict),
                verdict.request(),
                verdict.answer(),
                verdict.rejection(),
                before,
                split));
    }

    private void addChat(String origin, List<Message> chat, String place) {
        List<Message> turns = chat.stream()
                .filter(turn -> !turn.role().equals(Message.SYSTEM))
                .toList();
        if (!takeTurns(turns)) {
            reject(
                    origin,
                    place + " needs texts from the user and the assistant in turn, at most " + MOST_TURNS
                            + ", as messages, conversations, instruction and output, or prompt and completion.");
            return;
        }
        var conversation = new Conversation(lexicon, rulesOf(chat));
        List<Message> earlier = new ArrayList<>();
        String group = null;
        for (int at = 0; at < turns.size(); at += 2) {
            String said = turns.get(at).content();
            CheckedRow verdict =
                    judge(withRules(said, conversation), turns.get(at + 1).content());
            group = requireNonNullElse(group, groupOf(verdict));
            String task = Answer.parse(verdict.answer()).complete() ? DatasetRow.RECIPE_TASK : "advice";
            sink.accept(new RowAttempt(
                    nextId(origin),
                    1,
                    task,
                    origin,
                    origin,
                    null,
                    group,
                    verdict.request(),
                    verdict.answer(),
                    verdict.rejection(),
                    earlier,
                    null));
            // What follows a wrong answer would show it to the student as its own.
            if (verdict.rejection() != null) {
                return;
            }
            earlier.addAll(List.of(Message.user(verdict.request()), Message.assistant(verdict.answer())));
        }
    }

    private static boolean takeTurns(List<Message> turns) {
        return !turns.isEmpty()
                && turns.size() % 2 == 0
                && turns.size() <= MOST_TURNS
                && IntStream.range(0, turns.size())
                        .allMatch(at -> !turns.get(at).content().isEmpty()
                                && turns.get(at).role().equals(at % 2 == 0 ? Message.USER : Message.ASSISTANT));
    }

    private CookRequest rulesOf(List<Message> chat) {
        String instructions = chat.stream()
                .filter(turn -> turn.role().equals(Message.SYSTEM))
                .map(Message::content)
                .collect(Collectors.joining("\n"));
        return !instructions.isBlank() && reader.showsRefusal(instructions)
                ? reader.withInstructions(CookRequest.NONE, instructions).rulesOnly()
                : CookRequest.NONE;
    }

    /** Rules from the system message and from earlier turns are said as the gateway says the household's. */
    private String withRules(String said, Conversation conversation) {
        if (said.length() > RowChecks.LONGEST_REQUEST) {
            return said;
        }
        CookRequest all = conversation.hear(said).understood();
        return all.describeRules().equals(reader.read(said).describeRules()) || !all.isConstrained()
                ? said
                : said + "\n" + all.rulesForAModel();
    }

    private CheckedRow judge(String request, String answer) {
        return Answer.parse(answer).ingredients().isEmpty()
                ? checks.writtenAdvice(request, answer)
                : checks.writtenRecipe(request, answer, true);
    }

    private static String groupOf(CheckedRow row) {
        Answer recipe = Answer.parse(row.answer());
        return Fingerprints.group(recipe.complete() ? recipe.title() : row.request());
    }

    private void reject(String origin, String why) {
        sink.accept(new RowAttempt(
                nextId(origin),
                1,
                "advice",
                origin,
                origin,
                null,
                "",
                "",
                "",
                new Rejection(Reason.FORMAT, why),
                List.of(),
                null));
    }

    private String nextId(String origin) {
        if (++rows > MOST_ROWS) {
            throw new JobFailed("The imports hold more than " + MOST_ROWS + " rows.");
        }
        return origin + "-" + rows;
    }
}
