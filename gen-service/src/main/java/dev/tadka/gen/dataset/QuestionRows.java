package dev.tadka.gen.dataset;

import dev.tadka.contract.gen.RowKind;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.question.Excerpt;
import dev.tadka.cookbook.question.QuestionPrompt;
import dev.tadka.gen.plan.DatasetBackground;
import dev.tadka.gen.rows.CheckedRow;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Makes rows of notes, puts each row that answers a question into the question prompt, and keeps what is owed for them. */
final class QuestionRows {
    private static final String NOTE = "note-";

    /** A note or an article that a kept row holds or was written from. */
    record Owed(String title, CorpusRecipe.Source source) {}

    private final DatasetBackground background;
    private final Set<Owed> owed = new LinkedHashSet<>();

    QuestionRows(DatasetBackground background) {
        this.background = background;
    }

    /** @param number counts from 1 */
    static RowAttempt ofNote(BackgroundArticle note, int number, RowChecks checks) {
        CheckedRow verdict = checks.writtenAdvice(note.title(), note.text());
        return new RowAttempt(
                NOTE + number,
                1,
                "advice",
                "corpus",
                "corpus",
                null,
                Fingerprints.group(note.title()),
                verdict.request(),
                verdict.answer(),
                verdict.rejection(),
                List.of(),
                null);
    }

    DatasetRow row(RowAttempt attempt) {
        List<Excerpt> shown =
                attempt.id().startsWith(RowKind.TEACHER_ANSWER + "-") ? background.near(attempt.request()) : List.of();
        shown.forEach(excerpt -> owed.add(new Owed(excerpt.title(), excerpt.source())));
        if (attempt.id().startsWith(NOTE)) {
            BackgroundArticle note =
                    background.notes().get(Integer.parseInt(attempt.id().substring(NOTE.length())) - 1);
            owed.add(new Owed(note.title(), note.source()));
        }
        return attempt.toRow(QuestionPrompt.teach(attempt.request(), shown, attempt.answer()));
    }

    List<Owed> owed() {
        return List.copyOf(owed);
    }
}
