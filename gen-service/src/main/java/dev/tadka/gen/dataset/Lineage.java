package dev.tadka.gen.dataset;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.gen.DatasetParameters;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.imports.Import;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Everything that decides a dataset's rows: its input key, and its manifest's parameters. Where and how fast the
 * teacher is asked is no part of it.
 */
record Lineage(
        @JsonUnwrapped DatasetParameters shared,
        int questionPromptVersion,
        @Nullable String teacherModel,
        @Nullable String teacherRevision,
        String lexiconHash,
        List<Import> imports,
        JsonNode settings) {
    /** Raise it when the same inputs would be planned, checked or split differently. */
    private static final int STAGE_VERSION = 5;

    static Lineage of(DatasetRequest request, Lexicon lexicon, List<Import> imports) {
        ObjectNode settings = StoredJson.MAPPER.valueToTree(request.settings());
        settings.remove(List.of("concurrency", "timeoutSeconds", "imports"));
        ModelAt teacher = request.teacher();
        return new Lineage(
                new DatasetParameters(
                        request.corpusId(),
                        (request.settings().grounded() ? Prompt.grounded() : Prompt.adapting()).version()),
                QuestionPrompt.VERSION,
                teacher == null ? null : teacher.model(),
                teacher == null ? null : teacher.revision(),
                lexicon.hash(),
                imports,
                settings);
    }

    Lineage from(CorpusId corpus) {
        return new Lineage(
                new DatasetParameters(corpus, shared.promptVersion()),
                questionPromptVersion,
                teacherModel,
                teacherRevision,
                lexiconHash,
                imports,
                settings);
    }

    /** Whether that dataset was made from another corpus in the same way. */
    boolean followsOn(Artifact dataset) {
        DatasetParameters its = dataset.parameters(DatasetParameters.class);
        return !Objects.equals(its.corpusId(), shared.corpusId())
                && Objects.equals(its.promptVersion(), shared.promptVersion())
                && StoredJson.canonical(dataset.manifest().parameters().path("settings"))
                        .equals(StoredJson.canonical(settings));
    }

    InputKey inputKey() {
        return InputKey.of(DatasetJob.DATASET, STAGE_VERSION)
                .with("lineage", this)
                .with("sense", SenseChecker.VERSION);
    }
}
