package dev.tadka.cookbook.search;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.stream.Stream;

/** The indexes of one corpus. */
public record CorpusIndex(RecipeIndex recipes, ArticleIndex articles) {
    /** Of a corpus that holds nothing. */
    public static CorpusIndex empty(Lexicon lexicon) {
        var reader = TermReader.of(lexicon);
        LuceneIndex nothing = LuceneIndex.inMemory(Stream.empty());
        return new CorpusIndex(new RecipeIndex(nothing, reader), new ArticleIndex(nothing));
    }
}
