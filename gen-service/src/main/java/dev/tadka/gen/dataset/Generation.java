package dev.tadka.gen.dataset;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.EndpointReport;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.imports.Import;
import dev.tadka.gen.imports.ImportedRows;
import dev.tadka.gen.plan.DatasetBackground;
import dev.tadka.gen.plan.PlannedRow;
import dev.tadka.gen.plan.RowPlan;
import dev.tadka.gen.plan.Seeds;
import dev.tadka.gen.plan.SourceDish;
import dev.tadka.gen.plan.SourceDishes;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.gen.rows.RowLedger;
import dev.tadka.gen.teachers.RowWriter;
import dev.tadka.gen.teachers.TeacherPool;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Fills a ledger with a dataset's rows, passing over those that it already has. Call the steps in their order here. */
final class Generation {

    private static final int ROWS_A_COMMIT = 500;

    private final DatasetSettings settings;
    private final RowLedger ledger;
    private final JobContext job;
    private final Lexicon lexicon;
    private final RowChecks checks;
    private final DatasetBackground background;
    private final RowPlan plan;
    private final List<RowAttempt> batch = new ArrayList<>();
    private long settled;

    Generation(Artifact corpus, DatasetSettings settings, Lexicon lexicon, RowLedger ledger, JobContext job) {
        this.settings = settings;
        this.ledger = ledger;
        this.job = job;
        this.lexicon = lexicon;
        this.checks = new RowChecks(lexicon);
        List<SourceDish> dishes;
        try (Stream<CorpusRecipe> recipes =
                CorpusParts.recipes(corpus.folder(), corpus.hashes().keySet())) {
            dishes = SourceDishes.sample(recipes, settings.templates().words(), new Seeds(settings.seed()));
        }
        this.background = DatasetBackground.of(corpus, settings, lexicon);
        this.plan = new RowPlan(dishes, background, settings, lexicon);
        if (settings.rows().teacherRecipe() > 0 || !settings.imports().isEmpty()) {
            dishes.forEach(dish -> ledger.knowCorpusRecipe(dish.recipe()));
        }
    }

    void writeTemplateRows() {
        for (int i = 0; i < settings.rows().template(); i++) {
            PlannedRow row = plan.next();
            add(row.attempt(1, row.judge("", checks)));
            rowSettled();
        }
        flush();
    }

    void writeNoteRows() {
        for (int i = 0; i < background.notes().size(); i++) {
            add(QuestionRows.ofNote(background.notes().get(i), i + 1, checks));
            rowSettled();
        }
        flush();
    }

    DatasetBackground background() {
        return background;
    }

    void readImports(List<Import> imports) throws IOException {
        var rows = new ImportedRows(lexicon, checks, this::add);
        for (Import source : imports) {
            rows.read(source);
        }
        flush();
    }

    /** The rest of the plan. */
    Iterator<PlannedRow> teacherRows() {
        return plan;
    }

    List<EndpointReport> ask(ModelAt teacher, ServerPool servers, Iterator<PlannedRow> rows, GenerationMeters meters)
            throws InterruptedException {
        var writer = new RowWriter(settings, checks, ledger, this::rowSettled, meters::answered);
        return new TeacherPool(teacher, servers, writer, job).write(rows, settings.concurrency());
    }

    private void add(RowAttempt attempt) {
        if (ledger.nextAttempt(attempt.id(), 1).isPresent()) {
            batch.add(attempt);
        }
        if (batch.size() >= ROWS_A_COMMIT) {
            flush();
        }
        job.checkCancelled();
    }

    private void flush() {
        ledger.recordAll(batch);
        batch.clear();
    }

    private synchronized void rowSettled() {
        job.checkCancelled();
        // The corpus may hold fewer notes than were asked for.
        job.progress(++settled, settings.rows().drawn() + background.notes().size(), "rows");
    }
}
