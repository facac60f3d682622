package dev.tadka.gen.plan;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.question.BackgroundKnowledge;
import dev.tadka.cookbook.question.Excerpt;
import dev.tadka.cookbook.search.ArticleIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The corpus's notes and articles, as one dataset draws on them. The same corpus and settings give the same choice. */
public final class DatasetBackground {
    /** Bounds the heap whatever the corpus's size. An article that no longer fits is passed over. */
    private static final long MOST_CHARS = 20_000_000;

    private final BackgroundKnowledge background;
    private final RequestReader reader;
    private final List<BackgroundArticle> notes;

    public DatasetBackground(List<BackgroundArticle> articles, DatasetSettings settings, Lexicon lexicon) {
        var seeds = new Seeds(settings.seed());
        this.background = new BackgroundKnowledge(
                ArticleIndex.of(settings.rows().teacherAnswer() > 0 ? articles : List.of(), lexicon), lexicon);
        this.reader = new RequestReader(lexicon);
        this.notes = articles.stream()
                .filter(article -> !article.questions().isEmpty())
                .sorted(Comparator.comparingLong(note -> seeds.of("note", note.title())))
                .limit(settings.rows().note())
                .toList();
    }

    public static DatasetBackground of(Artifact corpus, DatasetSettings settings, Lexicon lexicon) {
        Path file = corpus.file(BackgroundArticle.FILE);
        boolean needed = settings.rows().teacherAnswer() + settings.rows().note() > 0;
        return new DatasetBackground(needed && Files.exists(file) ? read(file) : List.of(), settings, lexicon);
    }

    /** What the teacher is shown beside a question, and so the student too. */
    public List<Excerpt> near(String question) {
        return background.near(question, "", reader.read(question).rulesOnly());
    }

    /** The notes that become rows, in a seeded order. */
    public List<BackgroundArticle> notes() {
        return notes;
    }

    private static List<BackgroundArticle> read(Path file) {
        var articles = new ArrayList<BackgroundArticle>();
        long room = MOST_CHARS;
        try (Stream<BackgroundArticle> all = JsonLines.read(file, BackgroundArticle.class)) {
            for (Iterator<BackgroundArticle> each = all.iterator(); each.hasNext(); ) {
                BackgroundArticle article = each.next();
                if (article.text().length() <= room) {
                    articles.add(article);
                    room -= article.text().length();
                }
            }
        }
        return articles;
    }
}
