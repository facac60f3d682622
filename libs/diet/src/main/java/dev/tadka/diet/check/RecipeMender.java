package dev.tadka.diet.check;

import dev.tadka.diet.check.Titles.Claim;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.Rules;
import dev.tadka.text.English;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mends a line or a title without asking a model again. All that it returns passes the checker. Safe to share between threads. */
public final class RecipeMender {
    private static final int MOST_EDITS = 8;
    private static final String PLAIN_TITLE = "Your Recipe";

    private final Lexicon lexicon;
    private final RecipeChecker checker;
    private final DishName dishName;
    private final Titles titles;
    private final Swaps swaps;
    private final List<Ingredient> seasonings;

    public RecipeMender(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.checker = new RecipeChecker(lexicon);
        this.dishName = new DishName(lexicon);
        this.titles = new Titles(lexicon, dishName);
        this.swaps = new Swaps(lexicon);
        this.seasonings = Stream.of(
                        "allium", "ginger", "chilli", "spice", "herb", "oil", "stock", "citrus", "butter", "ghee")
                .flatMap(name -> lexicon.find(name).stream())
                .toList();
    }

    /**
     * An ingredient line, or a step that stands alone, with each offending food swapped for a safe one, or dropped where
     * it was only an alternative. A food gets the same substitute on every line. Empty if one has no safe substitute.
     */
    public Optional<String> swap(CookRequest request, String line) {
        var rules = new Rules(lexicon, request);
        return mend(line, LineKind.INGREDIENT, rules, read -> RecipeChecker.offences(read, rules))
                .filter(mended -> checker.checkStep(request, mended).passes());
    }

    /** Like {@link #swap}, for a step of a recipe whose list has already been mended. */
    public Optional<String> swapStep(CookRequest request, String line, String title, List<String> ingredients) {
        var rules = new Rules(lexicon, request);
        Context context = checker.context(rules, title, ingredients);
        return mend(line, LineKind.STEP, rules, read -> RecipeChecker.offences(read, context, rules));
    }

    /** The title if the list bears it out; otherwise one that names the dish's main ingredients in place of the false. */
    public String mendTitle(CookRequest request, String title, List<String> ingredients) {
        var rules = new Rules(lexicon, request);
        Contents contents = checker.contents(rules, ingredients);
        List<Claim> claims = titles.claims(title, contents, rules);
        if (!title.isBlank() && !title.equals(PLAIN_TITLE) && claims.stream().allMatch(Claim::isTrue)) {
            return title;
        }
        String mains = mainIngredients(request, contents, rules);
        String renamed = claims.isEmpty()
                ? mains
                : title.substring(0, claims.getFirst().start())
                        + mains
                        + title.substring(claims.getLast().end());
        return Stream.of(renamed.strip(), mains)
                .filter(candidate -> !mains.isEmpty())
                .filter(candidate ->
                        titles.claims(candidate, contents, rules).stream().allMatch(Claim::isTrue))
                .findFirst()
                .orElse(PLAIN_TITLE);
    }

    private String mainIngredients(CookRequest request, Contents contents, Rules rules) {
        Stream<Ingredient> wanted = request.wanted().stream()
                .flatMap(words -> lexicon.find(words).filter(food -> contents.have(words, food)).stream());
        Stream<Ingredient> listed = contents.lines().stream()
                .flatMap(line -> Grading.uses(line).stream())
                .flatMap(use -> Stream.ofNullable(use.ingredient()))
                .filter(food -> seasonings.stream().noneMatch(food::isA));
        return Stream.concat(wanted, listed)
                .filter(food -> dishName.isPlain(food) && !rules.forbid(food))
                .map(Ingredient::name)
                .distinct()
                .limit(2)
                .map(RecipeMender::capitalised)
                .collect(Collectors.joining(" and "));
    }

    private Optional<String> mend(
            String line, LineKind kind, Rules rules, Function<ReadLine, List<FoodMention>> offencesOf) {
        Optional<String> text = Optional.of(line);
        for (int edits = 0; edits <= MOST_EDITS && text.isPresent(); edits++) {
            ReadLine read = checker.read(text.get(), kind, rules);
            List<FoodMention> offences = offencesOf.apply(read);
            if (offences.isEmpty()) {
                return text;
            }
            FoodMention offence = offences.getLast();
            text = withoutAside(read.wording(), offence.index())
                    .or(() -> withoutAlternative(read.wording(), offence.index()))
                    .or(() -> substituted(read.wording(), offence, rules));
        }
        return Optional.empty();
    }

    /** "Oil (sunflower or coconut)" becomes "Oil". */
    private static Optional<String> withoutAside(Wording wording, int food) {
        int open = food;
        while (open >= 0 && !wording.at(open).is("(") && !wording.at(open).is(")")) {
            open--;
        }
        int close = food;
        while (close < wording.size() && !wording.at(close).is(")")) {
            close++;
        }
        if (open <= 0 || !wording.at(open).is("(") || close == wording.size()) {
            return Optional.empty();
        }
        return Optional.of(
                replaced(wording, wording.at(open - 1).end(), wording.at(close).end(), ""));
    }

    /** "Ghee or oil" becomes "oil", and "vegetable or chicken stock" becomes "vegetable stock". */
    private Optional<String> withoutAlternative(Wording wording, int food) {
        Token offender = wording.at(food);
        if (wording.at(food + 1).is("or") && wording.at(food + 2).isFood()) {
            return Optional.of(
                    replaced(wording, offender.start(), wording.at(food + 2).start(), ""));
        }
        Token other = wording.at(food - 2);
        if (!wording.at(food - 1).is("or") || !other.isFood()) {
            return Optional.empty();
        }
        boolean sharesHead = !offender.head().equals(offender.word())
                && !other.head().equals(offender.head())
                && lexicon.find(other.word() + " " + offender.head()).isPresent();
        return Optional.of(replaced(wording, other.end(), offender.end(), sharesHead ? " " + offender.head() : ""));
    }

    private Optional<String> substituted(Wording wording, FoodMention offence, Rules rules) {
        Token token = wording.at(offence.index());
        boolean capital = Character.isUpperCase(wording.text().charAt(token.start()))
                && wording.at(offence.index() - 1).isMark();
        return Optional.ofNullable(offence.ingredient())
                .flatMap(offender -> swaps.substituteFor(offender, rules))
                .map(name -> capital ? English.capitalised(name) : name)
                .map(name -> replaced(wording, token.start(), token.end(), name));
    }

    private static String replaced(Wording wording, int start, int end, String replacement) {
        return wording.text().substring(0, start) + replacement + wording.text().substring(end);
    }

    private static String capitalised(String name) {
        return Stream.of(name.split(" ")).map(English::capitalised).collect(Collectors.joining(" "));
    }
}
