package dev.tadka.cookbook.search;

import static org.apache.lucene.search.BooleanClause.Occur.SHOULD;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.question.ArticleSearch;
import dev.tadka.cookbook.question.CookingQuestion;
import dev.tadka.cookbook.question.Passages;
import dev.tadka.cookbook.question.QuestionReader;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;

/** Searches one corpus's notes, and the passages of its other background articles. Immutable and safe to share. */
public final class ArticleIndex implements ArticleSearch {
    private static final String ASKED = "asked";
    private static final String TITLE = "title";
    private static final String TEXT = "text";
    private static final String JSON = "json";
    private static final float TITLE_WEIGHT = 2;
    private static final int MOST_KEYS = 200;

    private final LuceneIndex index;

    ArticleIndex(LuceneIndex index) {
        this.index = index;
    }

    /** In memory. */
    public static ArticleIndex of(List<BackgroundArticle> articles, Lexicon lexicon) {
        return new ArticleIndex(
                LuceneIndex.inMemory(articles.stream().flatMap(article -> documents(article, lexicon))));
    }

    static Stream<Document> documents(BackgroundArticle article, Lexicon lexicon) {
        var reader = new QuestionReader(lexicon);
        List<String> asked = reader.keys(String.join("\n", article.questions()));
        List<String> title = asked.isEmpty() ? reader.keys(article.title()) : asked;
        return Passages.of(article).stream().map(passage -> {
            var document = new Document();
            document.add(LuceneIndex.counted(ASKED, asked));
            document.add(LuceneIndex.counted(TITLE, title));
            document.add(LuceneIndex.counted(TEXT, reader.keys(passage.text())));
            document.add(new StoredField(JSON, JsonLines.encode(passage)));
            return document;
        });
    }

    @Override
    public List<BackgroundArticle> notes(CookingQuestion question, int limit) {
        return best(any(ASKED, question), limit);
    }

    @Override
    public List<BackgroundArticle> passages(CookingQuestion question, int limit) {
        Query query = new BooleanQuery.Builder()
                .add(new BoostQuery(any(TITLE, question), TITLE_WEIGHT), SHOULD)
                .add(any(TEXT, question), SHOULD)
                .build();
        return best(query, limit);
    }

    private static Query any(String field, CookingQuestion question) {
        return Candidates.any(field, question.keys().stream().limit(MOST_KEYS).toList());
    }

    private List<BackgroundArticle> best(Query query, int limit) {
        return index.best(query, null, limit).stream()
                .map(hit -> JsonLines.decode(index.stored(hit.doc, JSON), BackgroundArticle.class))
                .toList();
    }
}
