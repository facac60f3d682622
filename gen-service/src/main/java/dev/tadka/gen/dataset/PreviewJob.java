package dev.tadka.gen.dataset;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.gen.plan.PlannedRow;
import dev.tadka.gen.plan.RecipeTailoring;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowLedger;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.stereotype.Component;

/** Makes a few rows the way a long run would, and keeps them only in its result. */
@Component
class PreviewJob implements JobHandler<DatasetRequest> {
    static final String KIND = "preview";

    /** @param rows without the teacher's, when it has no endpoint */
    record Preview(String headline, List<RowAttempt> rows, List<TeacherPrompt> teacherPrompts) {}

    record TeacherPrompt(String id, List<ChatMessage> messages) {}

    private final ArtifactStore artifacts;
    private final ServerPool servers;
    private final LexiconFolder lexicons;
    private final GenerationMeters meters;

    PreviewJob(ArtifactStore artifacts, ServerPool servers, LexiconFolder lexicons, GenerationMeters meters) {
        this.artifacts = artifacts;
        this.servers = servers;
        this.lexicons = lexicons;
        this.meters = meters;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<DatasetRequest> parametersType() {
        return DatasetRequest.class;
    }

    @Override
    public Preview run(DatasetRequest request, JobContext job) throws InterruptedException {
        Artifact corpus = artifacts.require(request.corpusId());
        Lexicon lexicon = lexicons.current().faultless();
        var rows = new CopyOnWriteArrayList<RowAttempt>();
        var generation = new Generation(corpus, request.settings(), lexicon, new RowLedger(rows::addAll), job);
        generation.writeTemplateRows();
        generation.writeNoteRows();
        var planned = new ArrayList<PlannedRow>();
        generation.teacherRows().forEachRemaining(planned::add);
        if (request.teacherCanBeAsked()) {
            generation.ask(requireNonNull(request.teacher()), servers, planned.iterator(), meters);
        }
        return new Preview(
                "%d of %d rows passed the checks."
                        .formatted(rows.stream().filter(RowAttempt::kept).count(), rows.size()),
                rows.stream()
                        .map(RecipeTailoring.of(request.settings(), lexicon)::fit)
                        .sorted(Comparator.comparing(RowAttempt::id))
                        .toList(),
                planned.stream()
                        .map(row -> new TeacherPrompt(row.id(), row.prompt()))
                        .toList());
    }
}
