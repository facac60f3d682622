package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.LuceneIndex.has;
import static org.apache.lucene.search.BooleanClause.Occur.FILTER;
import static org.apache.lucene.search.BooleanClause.Occur.SHOULD;

import dev.tadka.cookbook.CorpusRecipe;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;

/** The recipes that hold every word of a query: those that do so in the title first, then in the corpus's order. */
public final class WordMatches {
    private final RecipeShelf shelf;
    private final Query inTitle;
    private final Query inText;

    /** Words as they were typed, and the key that is another name for them all. */
    record Choice(List<String> words, String key) {}

    WordMatches(RecipeShelf shelf, List<Choice> choices, Set<String> diets) {
        this.shelf = shelf;
        this.inTitle = all(RecipeShelf.TITLE, choices, diets);
        this.inText = all(RecipeShelf.TEXT, choices, diets);
    }

    static List<Choice> choices(String text, TermReader reader) {
        return reader.read(text).stream().collect(Collectors.groupingBy(Term::start)).values().stream()
                .map(terms -> {
                    Term first = terms.getFirst();
                    List<String> words = IndexWords.in(text.substring(first.start(), first.end()));
                    return new Choice(words, terms.size() == 1 && first.isPartOfName() ? first.key() : "");
                })
                .filter(choice -> !choice.words().isEmpty())
                .toList();
    }

    public int count() {
        return shelf.index().read(searcher -> searcher.count(inText));
    }

    /** Holds a bit for each recipe of the corpus, and reads only those that are taken. */
    public Stream<CorpusRecipe> from(long offset) {
        BitSet titles = shelf.index().numbers(inTitle);
        BitSet rest = shelf.index().numbers(inText);
        rest.andNot(titles);
        return IntStream.concat(titles.stream(), rest.stream()).skip(offset).mapToObj(shelf::recipe);
    }

    public Stream<CorpusRecipe> inCorpusOrder() {
        return shelf.index().numbers(inText).stream().mapToObj(shelf::recipe);
    }

    private static Query all(String field, List<Choice> choices, Set<String> diets) {
        var query = new BooleanQuery.Builder()
                .add(diets.isEmpty() ? MatchAllDocsQuery.INSTANCE : Candidates.any(RecipeShelf.DIET, diets), FILTER);
        for (Choice choice : choices) {
            var typed = new BooleanQuery.Builder();
            choice.words().forEach(word -> typed.add(has(field, word), FILTER));
            query.add(
                    new BooleanQuery.Builder()
                            .add(typed.build(), SHOULD)
                            .add(has(field, choice.key()), SHOULD)
                            .build(),
                    FILTER);
        }
        return query.build();
    }
}
