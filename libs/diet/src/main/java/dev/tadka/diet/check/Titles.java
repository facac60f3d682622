package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import dev.tadka.diet.request.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the words of a title that its dish does not bear out. */
final class Titles {
    private static final Cues IMITATION = Cues.named("imitation");
    private static final Cues BESIDE = Cues.named("beside");
    private static final Cues FROM_SCRATCH = Cues.named("from-scratch");

    private static final int FEWEST_LINES = 4;
    /** Each claim is looked for in the whole recipe, so those of a title that runs on for ever are not. */
    private static final int LONGEST = 200;

    private final Lexicon lexicon;
    private final DishName dishName;
    private final RequestReader reader;

    /** Words of a title that name an ingredient, and whether the dish has it. */
    record Claim(String words, int start, int end, boolean isTrue) {}

    Titles(Lexicon lexicon, DishName dishName) {
        this.lexicon = lexicon;
        this.dishName = dishName;
        this.reader = new RequestReader(lexicon);
    }

    List<Claim> claims(String written, Contents contents, Rules rules) {
        String title = written.substring(0, Math.min(written.length(), LONGEST));
        String bare = dishName.withoutLabels(title);
        ReadLine line = new LineReader(lexicon).read(bare, LineKind.TITLE, rules.ownWords());
        Wording wording = line.wording();
        // A title speaks as a request does: "Vegan Butter Chicken" owns up to having neither.
        CookRequest labels = reader.read(title);
        var ownedUpTo = new Rules(lexicon, CookRequest.keeping(labels.diets()));
        boolean imitation = IMITATION.anywhereIn(Wording.plain(title));
        var claims = new ArrayList<Claim>();
        for (FoodMention use : Grading.uses(line)) {
            int food = use.index();
            Token token = wording.at(food);
            Ingredient whole = token.ingredient();
            String words = wording.written(food, food + 1);
            if (whole == null || isForbiddenSide(wording, food, whole, rules, ownedUpTo)) {
                claims.add(new Claim(words, token.start(), token.end(), contents.haveAny(words, lexicon)));
                continue;
            }
            for (DishName.Promise promise : dishName.promisesAt(wording, food)) {
                Ingredient promised = promise.ingredient();
                boolean excused = ownedUpTo.forbid(promised)
                        || (imitation && Restriction.VEGETARIAN.forbids(promised))
                        || isWhatIsMade(wording, promised, rules);
                if (!excused) {
                    boolean isTrue = contents.have(promise.words(), promised) || contents.have(words, whole);
                    claims.add(new Claim(promise.words(), promise.start(), promise.end(), isTrue));
                }
            }
        }
        lacking(wording, contents)
                .forEach((index, _) -> claims.add(new Claim(
                        wording.written(index, index + 1),
                        wording.at(index).start(),
                        wording.at(index).end(),
                        false)));
        claims.sort(Comparator.comparingInt(Claim::start));
        return claims;
    }

    /** By the index of the word that calls for each. A few wanted foods are not yet a list, and lack nothing. */
    Map<Integer, DishBase> lacking(Wording title, Contents contents) {
        Map<Integer, DishBase> found = new TreeMap<>();
        if (contents.lines().size() >= FEWEST_LINES) {
            title.foods()
                    .forEach(index ->
                            DishBase.lackingAt(title, index, contents).ifPresent(base -> found.put(index, base)));
        }
        return found;
    }

    /** "Dal with Raita" for a vegan. */
    private boolean isForbiddenSide(Wording wording, int food, Ingredient whole, Rules rules, Rules ownedUpTo) {
        return BESIDE.shortlyBefore(wording, food, 3)
                && rules.forbid(whole)
                && !ownedUpTo.forbid(whole)
                && !dishName.isPlain(whole);
    }

    /** "Homemade Paneer" lists milk and lemon. */
    private static boolean isWhatIsMade(Wording wording, Ingredient promised, Rules rules) {
        return FROM_SCRATCH.anywhereIn(wording)
                && promised.equals(wording.at(wording.foods().getLast()).ingredient())
                && wording.foods().size() == 1
                && !Restriction.VEGETARIAN.forbids(promised)
                && !rules.forbid(promised);
    }
}
