package dev.tadka.cookbook.search;

import static org.apache.lucene.search.BooleanClause.Occur.SHOULD;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;

/** Searches one corpus's background articles by title and text. Immutable and safe to share. */
public final class ArticleIndex {
    private static final String TITLE = "title";
    private static final String TEXT = "text";
    private static final String JSON = "json";
    private static final float TITLE_WEIGHT = 3;
    private static final int LONGEST_QUESTION = 600;

    private final LuceneIndex index;
    private final TermReader reader;

    ArticleIndex(LuceneIndex index, TermReader reader) {
        this.index = index;
        this.reader = reader;
    }

    /** In memory. */
    public static ArticleIndex of(List<BackgroundArticle> articles, Lexicon lexicon) {
        var reader = new TermReader(lexicon);
        return new ArticleIndex(
                LuceneIndex.inMemory(
                        articles.stream().map(article -> document(article, JsonLines.encode(article), reader))),
                reader);
    }

    static Document document(BackgroundArticle article, byte[] json, TermReader reader) {
        var document = new Document();
        document.add(LuceneIndex.counted(TITLE, keys(article.title(), reader)));
        document.add(LuceneIndex.counted(TEXT, keys(article.text(), reader)));
        document.add(new StoredField(JSON, json));
        return document;
    }

    public int size() {
        return index.size();
    }

    /** Best first. An article that shares only small words with the question is no match. */
    public List<ArticleMatch> articles(String question, int limit) {
        List<String> keys = keys(question.substring(0, Math.min(question.length(), LONGEST_QUESTION)), reader);
        Query query = new BooleanQuery.Builder()
                .add(new BoostQuery(Candidates.any(TITLE, keys), TITLE_WEIGHT), SHOULD)
                .add(Candidates.any(TEXT, keys), SHOULD)
                .build();
        return index.best(query, null, limit).stream()
                .map(hit -> new ArticleMatch(
                        JsonLines.decode(index.stored(hit.doc, JSON), BackgroundArticle.class), hit.score))
                .toList();
    }

    /** Two names of one food come to the same key. */
    private static List<String> keys(String text, TermReader reader) {
        return reader.read(text).stream()
                .filter(Term::isPartOfName)
                .map(Term::key)
                .toList();
    }
}
