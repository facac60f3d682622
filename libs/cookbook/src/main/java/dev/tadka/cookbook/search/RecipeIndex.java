package dev.tadka.cookbook.search;

import static org.apache.lucene.search.BooleanClause.Occur.SHOULD;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.util.BytesRef;

/** Searches one corpus's recipes. Immutable and safe to share. {@link IndexCache} keeps one on disk. */
public final class RecipeIndex {
    /** A dish is named early. The rest of a long text would only cost time. */
    private static final int LONGEST_REQUEST = 600;

    private static final int MOST_TERMS = 80;
    private static final int PAGE = 64;

    private final TermReader reader;
    private final RecipeShelf shelf;
    private final Respelling respelling;

    RecipeIndex(LuceneIndex index, TermReader reader) {
        this.reader = reader;
        this.shelf = new RecipeShelf(index, reader);
        this.respelling = new Respelling(reader, shelf);
    }

    /** In memory, with the built-in lexicon. */
    public static RecipeIndex of(List<CorpusRecipe> recipes) {
        return of(recipes, Lexicon.builtIn());
    }

    /** In memory. */
    public static RecipeIndex of(List<CorpusRecipe> recipes, Lexicon lexicon) {
        var reader = TermReader.of(lexicon);
        return new RecipeIndex(inMemory(recipes, reader), reader);
    }

    private static LuceneIndex inMemory(List<CorpusRecipe> recipes, TermReader reader) {
        return LuceneIndex.inMemory(
                recipes.stream().map(recipe -> RecipeShelf.document(recipe, JsonLines.encode(recipe), reader)));
    }

    /**
     * This index with the household's recipes in front, and without those that have one of the ids. It costs time and
     * memory only for what is new.
     */
    public RecipeIndex with(List<CorpusRecipe> own, Collection<String> withoutIds) {
        var hidden = new TermInSetQuery(
                RecipeShelf.ID, withoutIds.stream().map(BytesRef::new).toList());
        return new RecipeIndex(shelf.index().under(inMemory(own, reader), hidden), reader);
    }

    public Optional<CorpusRecipe> byId(String id) {
        return shelf.with(RecipeShelf.ID, id).findFirst();
    }

    /** The first recipe that is called just so, but for case, accents and plurals. */
    public Optional<Titled> titled(String words) {
        String key = RecipeShelf.keyOf(words);
        return shelf.index().best(Candidates.worth(1, LuceneIndex.has(RecipeShelf.WHOLE_TITLE, key)), null, 1).stream()
                .filter(_ -> !key.isEmpty())
                .map(hit -> new Titled(
                        shelf.recipe(hit.doc), hit.doc < shelf.index().laidOver()))
                .findFirst();
    }

    /** @param isHers whether the household has added or changed it */
    public record Titled(CorpusRecipe recipe, boolean isHers) {}

    /** A recipe with just that title, those ingredients and those steps. */
    public Optional<CorpusRecipe> byLines(Answer lines) {
        return shelf.with(RecipeShelf.LINES, RecipeShelf.hashOf(lines))
                .filter(recipe -> recipe.answer().equals(lines))
                .findFirst();
    }

    public int size() {
        return shelf.index().size();
    }

    /**
     * The recipes that are her dish, fit her request or are a base to write it from. Her rules rank a dish that she
     * named and do not filter it, so a match may hold what she refuses: the caller adapts it and checks it.
     *
     * @param request as it was understood from the text, with her standing rules
     * @param allowed leaves out recipes, such as those that are held out
     */
    public Found find(String text, CookRequest request, Predicate<CorpusRecipe> allowed) {
        String wanted = withoutRefusals(text);
        KitchenLimits limits = KitchenLimits.read(text);
        Function<DishQuery, Found> search =
                ask -> new DishSearch(shelf, ask, new HerRules(request, limits, ask, reader.lexicon()), allowed).run();
        List<Term> terms = termsOf(wanted);
        DishQuery ask = new DishQueryReader(wanted, terms, reader).ask();
        Found found = search.apply(ask);
        if (found.has(Nearness.SAME_DISH)) {
            return found;
        }
        var shorter = new ShorterNames(wanted, ask);
        for (DishQuery each : found.has(Nearness.FITS) ? List.<DishQuery>of() : shorter.asks()) {
            Found dish = search.apply(each);
            if (dish.has(Nearness.SAME_DISH)) {
                return new Found(dish.dish(), dish.matches(), false, false, shorter.foodsLeftOut(each));
            }
        }
        if (!found.has(Nearness.FITS) && ask.mayBeAList()) {
            Found list = search.apply(ask.asAList(reader));
            return found.matches().isEmpty() || list.has(Nearness.FITS) ? list : found;
        }
        if (ask.name().stream().noneMatch(term -> term.is(Part.STRANGE))) {
            return found;
        }
        var talk = new SmallTalk(wanted, terms);
        DishQuery plain = new DishQueryReader(wanted, talk.quieted(), reader).ask();
        Found other = search.apply(plain);
        boolean meant = other.has(Nearness.SAME_DISH)
                ? talk.standsAlone(plain.name())
                : other.has(Nearness.FITS) && talk.isOpenDespite(ask.name());
        return meant ? other : found;
    }

    /** Whether a base that rules have changed is now the dish that she named, as {@link Found#dish} gives it. */
    public boolean hasBecome(String dish, Answer changed) {
        boolean meatless = changed.ingredients().stream()
                .flatMap(line -> reader.foodOfLine(line).stream())
                .noneMatch(Food::isMeat);
        return ChangedTitle.isOf(termsOf(dish), termsOf(changed.title().replaceAll("\\(.*", "")), meatless);
    }

    /**
     * Every recipe, ranked by BM25 over title, tags, diet and ingredients, and only as far as it is read. Ties keep the
     * corpus's order, so recipes that share no word with the text come last.
     */
    public Stream<CorpusRecipe> nearest(String text) {
        return ranked(text, new BooleanQuery.Builder().add(Candidates.worth(0, MatchAllDocsQuery.INSTANCE), SHOULD));
    }

    /** As {@link #nearest}, without the recipes that share no word with the text. */
    public Stream<CorpusRecipe> sharingAWord(String text) {
        return ranked(text, new BooleanQuery.Builder());
    }

    private Stream<CorpusRecipe> ranked(String text, BooleanQuery.Builder ranking) {
        String wanted = withoutRefusals(text);
        var words = new LinkedHashSet<String>();
        for (Term term : termsOf(wanted)) {
            if (term.isPartOfName() || term.key().equals("vegan") || term.key().equals("vegetarian")) {
                List<String> written = IndexWords.in(wanted.substring(term.start(), term.end()));
                words.addAll(written);
                if (!String.join(" ", written).equals(term.key())) {
                    words.add(term.key());
                }
            }
        }
        words.forEach(word -> ranking.add(LuceneIndex.has(RecipeShelf.ABOUT, word), SHOULD));
        Query query = ranking.build();
        return Stream.iterate(
                        shelf.index().best(query, null, PAGE),
                        page -> !page.isEmpty(),
                        page -> shelf.index().best(query, page.getLast(), PAGE * PAGE))
                .flatMap(List::stream)
                .map(hit -> shelf.recipe(hit.doc));
    }

    /** The recipes that hold every word, or another name of it, and have one of the diets, if any is given. */
    public WordMatches withWords(String words, Set<String> diets) {
        return new WordMatches(shelf, WordMatches.choices(words, reader), diets);
    }

    private String withoutRefusals(String whole) {
        String text = whole.substring(0, Math.min(whole.length(), LONGEST_REQUEST));
        var rest = new StringBuilder(new RequestReader(reader.lexicon()).withoutRefusals(text));
        // "No cooking" is a wish, though it reads like the refusal of a food, and "banani" is no slip for a fruit.
        reader.read(text).stream()
                .filter(term -> (term.is(Part.WISH) && term.key().contains(" "))
                        || (term.is(Part.SMALL_WORD) && term.key().startsWith("ban")))
                .forEach(term -> rest.replace(term.start(), term.end(), text.substring(term.start(), term.end())));
        return rest.toString();
    }

    private List<Term> termsOf(String text) {
        return respelling.read(text).stream().limit(MOST_TERMS).toList();
    }
}
