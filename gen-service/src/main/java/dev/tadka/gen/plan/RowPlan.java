package dev.tadka.gen.plan;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.gen.Blank;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.DatasetTemplates;
import dev.tadka.contract.gen.RowKind;
import dev.tadka.contract.gen.Task;
import dev.tadka.contract.gen.Template;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.inference.ChatMessage;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * The rows of a dataset, template rows first, drawn one at a time. They depend on the corpus, the settings and the
 * lexicon and on nothing that a teacher says, so a job that resumes draws the same rows again. For one thread.
 */
public final class RowPlan implements Iterator<PlannedRow> {
    /** A row that is still a repeat or untrue after so many draws is planned anyway, for the checks to reject. */
    private static final int DRAWS = 12;

    private final DatasetSettings settings;
    private final DatasetBackground background;
    private final Seeds seeds;
    private final Blanks blanks;
    private final RequestReader reader;
    private final RowChecks checks;
    private final WeightedTurns<RowKind> teacherKinds;
    private final Map<RowKind, WeightedTurns<ShuffledDishes>> decks = new EnumMap<>(RowKind.class);
    private final Map<RowKind, Integer> drawn = new EnumMap<>(RowKind.class);
    private final Set<Long> requests = new HashSet<>();
    private long position;

    /** @throws JobFailed if the corpus has no dish for a kind of row that is asked for */
    public RowPlan(List<SourceDish> dishes, DatasetBackground background, DatasetSettings settings, Lexicon lexicon) {
        this.background = background;
        this.settings = settings;
        this.seeds = new Seeds(settings.seed());
        this.blanks = new Blanks(settings.templates(), dishes, lexicon);
        this.reader = new RequestReader(lexicon);
        this.checks = new RowChecks(lexicon);
        for (RowKind kind : RowKind.values()) {
            if (settings.rows().of(kind) > 0) {
                decks.put(kind, decksFor(kind, dishes, settings, seeds));
            }
        }
        List<RowKind> byTeacher =
                decks.keySet().stream().filter(kind -> kind != RowKind.TEMPLATE).toList();
        this.teacherKinds = new WeightedTurns<>(byTeacher, settings.rows()::of);
    }

    @Override
    public boolean hasNext() {
        return position < settings.rows().drawn();
    }

    @Override
    public PlannedRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        RowKind kind = position++ < settings.rows().template() ? RowKind.TEMPLATE : teacherKinds.next();
        String id = kind + "-" + drawn.merge(kind, 1, Integer::sum);
        ShuffledDishes shuffled = requireNonNull(decks.get(kind)).next();
        Random random = seeds.random("row", id);
        Optional<PlannedRow> last = Optional.empty();
        // A wording that needs a blank which few dishes can fill is given a whole pass through them.
        for (int draw = 0; draw < DRAWS || (last.isEmpty() && draw < DRAWS * shuffled.size()); draw++) {
            Optional<PlannedRow> row = draw(id, kind, shuffled.task(), shuffled.deal(), random);
            if (row.isPresent() && claim(row.get())) {
                return row.get();
            }
            last = row.isPresent() ? row : last;
        }
        return last.map(row -> isTaken(row) ? row.asRepeat() : row)
                .orElseThrow(() -> new JobFailed(
                        "No recipe of the corpus can fill the blanks of the templates for the %s task of %s rows."
                                .formatted(shuffled.task(), kind)));
    }

    private Optional<PlannedRow> draw(String id, RowKind kind, Task task, SourceDish dish, Random random) {
        Map<Blank, String> values = blanks.draw(kind, task, dish, random);
        DatasetTemplates.TeacherPrompts prompts = settings.templates().teacher();
        List<Template> wordings = requireNonNull(settings.templates().requests().get(task));
        Optional<String> request = kind == RowKind.TEACHER_REQUEST
                ? Optional.of("")
                : wordings.get(random.nextInt(wordings.size())).fill(values);
        return request.flatMap(text -> {
            Optional<List<ChatMessage>> prompt = switch (kind) {
                case TEMPLATE -> Optional.of(List.of());
                case TEACHER_REQUEST -> prompt(prompts.request(), values, dish, text);
                case TEACHER_ANSWER ->
                    prompt(prompts.answer(), values, dish, text).map(messages -> withNotes(messages, text));
                case TEACHER_RECIPE -> prompt(prompts.recipe(), values, dish, text);
            };
            return prompt.map(messages -> new PlannedRow(id, kind, task, dish, text, messages, false));
        });
    }

    private Optional<List<ChatMessage>> prompt(
            DatasetTemplates.TeacherPrompt prompt, Map<Blank, String> values, SourceDish dish, String request) {
        CookRequest understood = reader.read(request);
        return prompt.user()
                .fill(blanks.forTeacher(values, dish, request, understood))
                .map(user -> List.of(ChatMessage.system(prompt.system()), ChatMessage.user(user)));
    }

    /** They follow the system message, whose start stays the same for the prefix cache. */
    private List<ChatMessage> withNotes(List<ChatMessage> messages, String question) {
        String system = messages.getFirst().content() + QuestionPrompt.notes(background.near(question));
        return List.of(ChatMessage.system(system), messages.getLast());
    }

    /** Takes the row's request, unless it is taken or no teacher's time could make the row pass. */
    private boolean claim(PlannedRow row) {
        if (row.kind() == RowKind.TEACHER_REQUEST) {
            return checks.recipe("", row.dish().recipe()).rejection() == null;
        }
        if (isTaken(row)) {
            return false;
        }
        boolean sound = row.kind() != RowKind.TEMPLATE || row.judge("", checks).rejection() == null;
        return sound && requests.add(Fingerprints.ofWords(row.request()));
    }

    private boolean isTaken(PlannedRow row) {
        return row.kind() != RowKind.TEACHER_REQUEST && requests.contains(Fingerprints.ofWords(row.request()));
    }

    private static WeightedTurns<ShuffledDishes> decksFor(
            RowKind kind, List<SourceDish> dishes, DatasetSettings settings, Seeds seeds) {
        var usable = new ArrayList<ShuffledDishes>();
        for (Task task : kind.tasks()) {
            ShuffledDishes shuffled = new ShuffledDishes(task, dishes, seeds.random("deck", kind + "/" + task));
            if (shuffled.size() > 0 && settings.mix().getOrDefault(task, 0.0) > 0) {
                usable.add(shuffled);
            }
        }
        if (usable.isEmpty()) {
            throw new JobFailed(
                    "The corpus has no recipe with ingredients and steps that suits the tasks which mix gives to %s rows."
                            .formatted(kind));
        }
        return new WeightedTurns<>(usable, shuffled -> settings.mix().getOrDefault(shuffled.task(), 0.0));
    }
}
