package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.LuceneIndex.has;
import static dev.tadka.cookbook.search.RecipeShelf.FOOD;
import static dev.tadka.cookbook.search.RecipeShelf.MAIN_FOOD;
import static dev.tadka.cookbook.search.RecipeShelf.NAME;
import static dev.tadka.cookbook.search.RecipeShelf.TAG;
import static dev.tadka.cookbook.search.RecipeShelf.WHOLE_NAME;
import static org.apache.lucene.search.BooleanClause.Occur.FILTER;
import static org.apache.lucene.search.BooleanClause.Occur.MUST_NOT;
import static org.apache.lucene.search.BooleanClause.Occur.SHOULD;

import dev.tadka.cookbook.search.Term.Part;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;

/** The Lucene queries that narrow a corpus to the recipes worth judging. They rank roughly as the judges do. */
final class Candidates {
    private final DishQuery ask;
    private final HerRules rules;

    Candidates(DishQuery ask, HerRules rules) {
        this.ask = ask;
        this.rules = rules;
    }

    /** Recipes that have her word for what is made, or one like it; for a name of foods alone, those foods. */
    Query forName() {
        var query = new BooleanQuery.Builder();
        Optional<Term> head = NearDish.headOf(ask);
        List<String> heads = head.map(term -> term.is(Part.KIND)
                        ? Kinds.tagsFor(term.key())
                        : Stream.concat(Stream.of(term.key()), Glossary.dish(term.key()).alike().stream())
                                .toList())
                .orElseGet(() -> ask.name().stream()
                        .filter(term -> !term.is(Part.WISH))
                        .map(Term::key)
                        .toList());
        var anyHead = new BooleanQuery.Builder();
        heads.forEach(key -> anyHead.add(has(NAME, key), SHOULD).add(has(TAG, key), SHOULD));
        anyHead.add(any(WHOLE_NAME, List.of(Name.keyOf(ask.name()), NearDish.knownPart(ask))), SHOULD);
        query.add(anyHead.build(), FILTER);
        query.add(worth(20, has(WHOLE_NAME, Name.keyOf(ask.name()))), SHOULD);
        ask.name().forEach(term -> query.add(worth(4, has(NAME, term.key())), SHOULD));
        ask.foods().forEach(food -> query.add(worth(2, has(MAIN_FOOD, food.key())), SHOULD));
        return withHerDiet(query).build();
    }

    Query forFit(OpenRequestFit fit) {
        var query = new BooleanQuery.Builder();
        Optional<Term> kind = ask.head();
        if (kind.isPresent()) {
            query.add(any(TAG, Kinds.tagsFor(kind.get().key())), FILTER);
        } else if (!ask.foods().isEmpty()) {
            List<String> keys = ask.foods().stream()
                    .flatMap(food -> food.names().stream()
                            .filter(name -> name.equals(food.key())
                                    || Glossary.listed("general").contains(name)))
                    .toList();
            var anyFood =
                    new BooleanQuery.Builder().add(any(FOOD, keys), SHOULD).add(any(NAME, keys), SHOULD);
            if (fit.takesAnyDishOfHerStyle()) {
                ask.wishes().stream()
                        .filter(wish -> wish.force() == Occasion.Force.CUISINE)
                        .forEach(wish -> anyFood.add(any(TAG, wish.tags()), SHOULD));
            }
            query.add(anyFood.build(), FILTER);
        }
        fit.unaskedCourses().forEach(tag -> query.add(has(TAG, tag), MUST_NOT));
        Duration within = rules.limits().within();
        if (within != null) {
            query.add(
                    IntPoint.newRangeQuery(RecipeShelf.MINUTES, (int) within.toMinutes() + 1, Integer.MAX_VALUE),
                    MUST_NOT);
        }
        for (Food food : ask.foods()) {
            query.add(worth(2, has(FOOD, food.key())), SHOULD).add(worth(2, has(MAIN_FOOD, food.key())), SHOULD);
        }
        for (Occasion wish : ask.wishes()) {
            boolean needed = wish.force() != Occasion.Force.PREFER;
            query.add(
                    worth(
                            needed ? 4 : 2,
                            any(TAG, wish.tags().stream().limit(needed ? 6 : 1).toList())),
                    SHOULD);
        }
        query.add(worth(1, has(TAG, SearchCard.MAIN)), SHOULD);
        return withHerDiet(query).build();
    }

    private BooleanQuery.Builder withHerDiet(BooleanQuery.Builder query) {
        query.add(worth(2, any(RecipeShelf.DIET, rules.diets())), SHOULD);
        // Lucene skips what cannot win only when one scored clause has to match, so it gets one that always does.
        return query.add(worth(0.01f, MatchAllDocsQuery.INSTANCE), SHOULD).setMinimumNumberShouldMatch(1);
    }

    static Query any(String field, Collection<String> words) {
        var query = new BooleanQuery.Builder();
        words.stream().distinct().forEach(word -> query.add(has(field, word), SHOULD));
        return query.build();
    }

    static Query worth(float points, Query query) {
        return new BoostQuery(new ConstantScoreQuery(query), points);
    }
}
