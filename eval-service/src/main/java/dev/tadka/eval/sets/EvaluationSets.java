package dev.tadka.eval.sets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.PreferencePair;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Makes and finds evaluation sets, and sees to it that a candidate was not taught their requests. */
@Component
public class EvaluationSets {

    /** In place of a set's id: the built-in suites. */
    private static final String FILE = "requests.jsonl";

    private final ArtifactStore store;

    record Parameters(String name) {}

    record Summary(int requests) {}

    EvaluationSets(ArtifactStore store) {
        this.store = store;
    }

    public boolean exists(String choice) {
        return choice.equals(EvaluationSettings.TEST_SPLIT)
                || EvaluationSettings.SUITES.contains(choice)
                || store.find(ArtifactKind.EVALUATION_SET, choice).isPresent();
    }

    /**
     * The chosen set, free of what the candidate was taught.
     *
     * @param tuned the candidate, which may have seen the training rows of this dataset and of its own parents
     * @throws JobFailed if the set overlaps those
     */
    public EvaluationSet heldOut(String choice, Artifact dataset, Artifact tuned) throws IOException {
        List<Artifact> taughtFrom = Stream.concat(Stream.of(dataset.id()), tuned.manifest().parents().stream())
                .distinct()
                .flatMap(id -> store.find(ArtifactKind.DATASET, id).stream())
                .toList();
        if (choice.equals(EvaluationSettings.TEST_SPLIT)) {
            return testSplit(dataset, taughtFrom);
        }
        EvaluationSet set = EvaluationSettings.SUITES.contains(choice)
                ? suite(choice)
                : read(store.require(ArtifactKind.EVALUATION_SET, choice));
        List<EvaluationQuestion> taught = taught(set.questions(), taughtFrom);
        if (!taught.isEmpty()) {
            throw new JobFailed(
                    "The set \"%s\" overlaps the training data in %d of its %d requests, such as \"%s\". Take them out of one or the other."
                            .formatted(
                                    set.name(),
                                    taught.size(),
                                    set.questions().size(),
                                    taught.getFirst().request()));
        }
        return set;
    }

    EvaluationSet publish(String name, List<EvaluationQuestion> questions, List<String> parents) throws IOException {
        var gists = new HashSet<String>();
        List<EvaluationQuestion> distinct = questions.stream()
                .filter(question -> gists.add(question.gist()))
                .toList();
        try (ArtifactDraft draft = store.draft(ArtifactKind.EVALUATION_SET)) {
            JsonLines.writeAll(draft.file(FILE), distinct);
            return read(
                    draft.publish(new Provenance(null, parents, new Parameters(name), new Summary(distinct.size()))));
        }
    }

    EvaluationSet read(Artifact artifact) {
        return new EvaluationSet(
                artifact.id(),
                artifact.parameters(Parameters.class).name(),
                JsonLines.readAll(artifact.file(FILE), EvaluationQuestion.class),
                Map.of(),
                Set.of());
    }

    EvaluationSet suite(String name) throws IOException {
        try (InputStream in = requireNonNull(EvaluationSets.class.getResourceAsStream(name + "-suite.jsonl"))) {
            List<EvaluationQuestion> questions = new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> StoredJson.MAPPER.readValue(line, EvaluationQuestion.class))
                    .toList();
            return publish(name + " suite", questions, List.of());
        }
    }

    /** A template can word the same request for two recipes, so a split by recipe may share a few. They are left out. */
    private EvaluationSet testSplit(Artifact dataset, List<Artifact> taughtFrom) throws IOException {
        var questions = new ArrayList<EvaluationQuestion>();
        var seniority = new HashMap<String, Integer>();
        try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("test.jsonl"), DatasetRow.class)) {
            rows.forEach(row -> {
                questions.add(new EvaluationQuestion(row.request(), !row.teachesRecipe()));
                seniority.merge(row.request(), row.timesCarried(), Math::max);
            });
        }
        var complaints = new HashSet<String>();
        for (FeedbackFiles.Complaint complaint :
                FeedbackFiles.read(dataset, FeedbackFiles.COMPLAINTS, FeedbackFiles.Complaint.class)) {
            questions.add(new EvaluationQuestion(complaint.request(), complaint.advice()));
            complaints.add(complaint.request());
        }
        if (questions.isEmpty()) {
            throw new JobFailed(
                    "The dataset's test split is empty. Make the dataset with more rows or a larger split.test, or choose another set.");
        }
        questions.removeAll(new HashSet<>(taught(questions, taughtFrom)));
        if (questions.isEmpty()) {
            throw new JobFailed("Every request of the dataset's test split overlaps the training data.");
        }
        EvaluationSet set = publish("test split", questions, List.of(dataset.id()));
        return new EvaluationSet(set.id(), set.name(), set.questions(), seniority, complaints);
    }

    private static List<EvaluationQuestion> taught(List<EvaluationQuestion> questions, List<Artifact> datasets) {
        Set<String> unseen =
                questions.stream().map(EvaluationQuestion::gist).collect(Collectors.toCollection(HashSet::new));
        for (Artifact dataset : datasets) {
            try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("train.jsonl"), DatasetRow.class)) {
                rows.forEach(row -> unseen.remove(new EvaluationQuestion(row.request(), false).gist()));
            }
            FeedbackFiles.read(dataset, PreferencePair.TRAIN_FILE, PreferencePair.class)
                    .forEach(pair -> unseen.remove(new EvaluationQuestion(pair.request(), false).gist()));
        }
        return questions.stream()
                .filter(question -> !unseen.contains(question.gist()))
                .toList();
    }
}
