package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import dev.tadka.diet.request.Rules;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Token;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the words of a title that its dish does not bear out. */
final class Titles {
    private static final Cues IMITATION = Cues.words("mock faux fake imitation veggie veg");
    private static final Cues BESIDE = Cues.words("with");
    private static final Cues FROM_SCRATCH = Cues.of("homemade|make; home made; from scratch");

    private static final int FEWEST_LINES = 4;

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

    List<Claim> claims(String title, Contents contents, Rules rules) {
        String bare = dishName.withoutLabels(title);
        Wording wording = Wording.of(bare, lexicon.mentions(bare), rules.ownWords());
        var usage = new Usage(wording, LineKind.INGREDIENT);
        // A title speaks as a request does: "Vegan Butter Chicken" owns up to having neither.
        CookRequest labels = reader.read(title);
        var ownedUpTo =
                new Rules(lexicon, new CookRequest(labels.diets(), List.of(), List.of(), List.of(), null, null));
        boolean imitation = IMITATION.anywhereIn(Wording.plain(title));
        var claims = new ArrayList<Claim>();
        for (int food : wording.foods()) {
            Token token = wording.at(food);
            Ingredient whole = token.ingredient();
            if (!usage.uses(food)) {
                continue;
            }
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
    Map<Integer, Base> lacking(Wording title, Contents contents) {
        Map<Integer, Base> found = new TreeMap<>();
        if (contents.lines().size() >= FEWEST_LINES) {
            title.foods()
                    .forEach(index ->
                            Base.lackingAt(title, index, contents, lexicon).ifPresent(base -> found.put(index, base)));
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
