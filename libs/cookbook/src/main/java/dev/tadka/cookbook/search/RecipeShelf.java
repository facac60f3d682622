package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.LuceneIndex.present;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.Diet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.IntPoint;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;

/** The recipes as Lucene holds them: the fields that each is found by, its card, and the recipe itself. */
final class RecipeShelf {
    /** The keys of all its names, each name's whole key, and each name's sound. */
    static final String NAME = "name";

    static final String WHOLE_NAME = "wholeName";
    static final String SOUND = "sound";
    static final String STRANGE = "strange";
    static final String TAG = "tag";
    static final String FOOD = "food";
    static final String MAIN_FOOD = "mainFood";
    static final String DIET = "diet";
    static final String MINUTES = "minutes";

    /** Plain words: of the title, of the whole recipe, and those that rank it. */
    static final String TITLE = "title";

    static final String TEXT = "text";
    static final String ABOUT = "about";

    /** Its id, and a hash of its title, ingredients and steps. */
    static final String ID = "id";

    static final String LINES = "lines";

    /** Its whole title as one word, with and without a gloss in brackets. */
    static final String WHOLE_TITLE = "wholeTitle";

    private static final String CARD = "card";
    private static final String JSON = "json";
    private static final int TITLE_WEIGHT = 3;

    record Candidate(int number, SearchCard card) {}

    private final LuceneIndex index;
    private final TermReader reader;
    private final String homeCuisine;

    RecipeShelf(LuceneIndex index, TermReader reader) {
        this.index = index;
        this.reader = reader;
        this.homeCuisine = Collections.max(Glossary.cuisines(), Comparator.comparingInt(tag -> count(TAG, tag)));
    }

    /** Safe on any thread. */
    static Document document(CorpusRecipe recipe, byte[] json, TermReader reader) {
        SearchCard card = SearchCard.of(recipe, reader);
        List<Term> terms =
                card.names().stream().flatMap(name -> name.terms().stream()).toList();
        var document = new Document();
        document.add(present(NAME, terms.stream().map(Term::key).toList()));
        document.add(present(
                STRANGE,
                terms.stream()
                        .filter(term -> term.is(Part.STRANGE))
                        .map(Term::key)
                        .toList()));
        document.add(present(
                WHOLE_NAME,
                card.names().stream().map(name -> Name.keyOf(name.terms())).toList()));
        document.add(present(SOUND, card.names().stream().map(Name::sound).toList()));
        document.add(present(ID, List.of(recipe.id())));
        document.add(present(LINES, List.of(hashOf(recipe.answer()))));
        document.add(present(
                WHOLE_TITLE, List.of(keyOf(recipe.title()), keyOf(recipe.title().replaceFirst(" \\(.*", "")))));
        document.add(present(TAG, card.tags()));
        document.add(present(FOOD, namesOf(card.foods())));
        document.add(present(MAIN_FOOD, namesOf(card.mainFoods())));
        document.add(present(DIET, List.of(recipe.diet())));
        document.add(new IntPoint(MINUTES, card.minutes()));
        addWords(recipe, card, document);
        try {
            document.add(new BinaryDocValuesField(CARD, SearchCardFormat.write(card)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        document.add(new StoredField(JSON, json));
        return document;
    }

    static String keyOf(String title) {
        return String.join(" ", IndexWords.in(title));
    }

    static String hashOf(Answer lines) {
        return Integer.toHexString(
                List.of(lines.title(), lines.ingredients(), lines.steps()).hashCode());
    }

    Stream<CorpusRecipe> with(String field, String word) {
        return index.numbers(LuceneIndex.has(field, word)).stream().mapToObj(this::recipe);
    }

    private static void addWords(CorpusRecipe recipe, SearchCard card, Document document) {
        var title = new ArrayList<>(IndexWords.in(recipe.title()));
        card.names().stream()
                .filter(name -> name.source() != Name.Source.TAG)
                .flatMap(name -> name.terms().stream())
                .map(Term::key)
                .filter(key -> !title.contains(key))
                .forEach(title::add);
        var about = new ArrayList<String>();
        Collections.nCopies(TITLE_WEIGHT, title).forEach(about::addAll);
        recipe.tags().forEach(tag -> about.addAll(IndexWords.in(tag)));
        recipe.ingredients().forEach(line -> about.addAll(IndexWords.in(line)));
        card.foods().stream().map(Food::key).filter(key -> !about.contains(key)).forEach(about::add);
        var text = new HashSet<>(about);
        recipe.steps().forEach(step -> text.addAll(IndexWords.in(step)));
        recipe.details().lines().forEach(line -> text.addAll(IndexWords.in(line)));
        if (recipe.diet().equals(Diet.VEGAN.wireName())) {
            about.add(Diet.VEGETARIAN.wireName());
        }
        about.add(recipe.diet());
        document.add(present(TITLE, title));
        document.add(present(TEXT, text));
        document.add(LuceneIndex.counted(ABOUT, about));
    }

    private static List<String> namesOf(List<Food> foods) {
        return foods.stream().flatMap(food -> food.names().stream()).toList();
    }

    LuceneIndex index() {
        return index;
    }

    /** The cards of the best recipes, in the corpus's order. */
    List<Candidate> cards(Query query, int count) {
        int[] numbers = index.best(query, null, count).stream()
                .mapToInt(hit -> hit.doc)
                .sorted()
                .toArray();
        return index.read(searcher -> {
            BinaryDocValues cards = MultiDocValues.getBinaryValues(searcher.getIndexReader(), CARD);
            var found = new ArrayList<Candidate>();
            for (int number : numbers) {
                if (cards.advanceExact(number)) {
                    found.add(new Candidate(number, SearchCardFormat.read(cards.binaryValue(), reader)));
                }
            }
            return found;
        });
    }

    CorpusRecipe recipe(int number) {
        return JsonLines.decode(index.stored(number, JSON), CorpusRecipe.class);
    }

    Optional<Name> nameThatSounds(String sound) {
        return cards(LuceneIndex.has(SOUND, sound), 1).stream()
                .flatMap(candidate -> candidate.card().names().stream())
                .filter(name -> name.sound().equals(sound))
                .findFirst();
    }

    boolean isInAName(String key) {
        return count(NAME, key) > 0;
    }

    /** The commonest. */
    String homeCuisine() {
        return homeCuisine;
    }

    private int count(String field, String word) {
        return index.read(searcher -> searcher.count(LuceneIndex.has(field, word)));
    }

    /** The words of the corpus's names that no list knows, and that are one slip away. */
    List<String> strangeWordsNear(String key) {
        return index.read(searcher -> {
            Terms words = MultiTerms.getTerms(searcher.getIndexReader(), STRANGE);
            var near = new ArrayList<String>();
            if (words != null) {
                var each = new FuzzyTermsEnum(
                        words, new org.apache.lucene.index.Term(STRANGE, IndexWords.clipped(key)), 1, 1, true);
                for (BytesRef word = each.next(); word != null; word = each.next()) {
                    near.add(word.utf8ToString());
                }
            }
            return near;
        });
    }
}
