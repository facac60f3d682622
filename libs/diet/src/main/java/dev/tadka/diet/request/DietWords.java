package dev.tadka.diet.request;

import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds the names of diets in a text. "X-free" is read by {@link FreeFrom}. */
final class DietWords {
    private static final List<Map.Entry<Restriction, Cues>> NAMES = List.of(
            Map.entry(Restriction.VEGAN, Cues.of("""
                    vegan|vegans|vegen|vegann|veagan|plantbased|wfpb|veganize|veganise|veganized|veganised
                    plant based|powered|only; vgean|vegna|veegan|vagan|vegun|vigan""")),
            Map.entry(Restriction.VEGETARIAN, Cues.of("""
                    vegetarian|vegetarians|vegitarian|vegeterian|vegatarian|vegetarain|meatless|shakahari
                    vegiterian|vegetarien|vegeterain|vegtarian|vegetrian|vegitarien|vegetaria|vegaterian
                    lacto ovo vegetarian; ovo lacto vegetarian; ovo vegetarian
                    pure|strictly|im|am|are|is|it veg|veggie; veg only""")),
            Map.entry(Restriction.EGGLESS, Cues.of("eggless|eggfree; egg less; lacto vegetarian")),
            Map.entry(Restriction.JAIN, Cues.of("jain|jains")),
            Map.entry(
                    Restriction.PESCATARIAN, Cues.of("pescatarian|pescatarians|pescetarian|pescetarians|pescitarian")),
            Map.entry(Restriction.DAIRY_FREE, Cues.of("dairyfree|nondairy|df; non dairy")),
            Map.entry(Restriction.GLUTEN_FREE, Cues.of("glutenfree|glutenless|gf|celiac|coeliac|celiacs|coeliacs")),
            Map.entry(Restriction.NUT_FREE, Cues.of("nutfree|nutless")));
    private static final Cues LOOSELY_VEGETARIAN = Cues.words("veg veggie");
    private static final Cues MEANS_VEGETABLES =
            Cues.words("mixed mix of with and some more extra root green roast roasted");
    private static final Cues DENIED = Cues.of("""
            non|not|isnt|arent|never; no longer; not a|strictly|necessarily|fully; not|dont|doesnt|neednt be
            not|dont|doesnt have|need to be; no need to be; used to be; dont|not need it; arent|not all""");
    private static final Cues OF_ONE_INGREDIENT = Cues.words("with using use");
    private static final Cues OVO = Cues.words("ovo");

    private DietWords() {}

    enum Force {
        /** It is the rule. */
        FIRM,
        /** It is the rule unless the request names something that breaks it: "veggie stir-fry with chicken". */
        LOOSE,
        /** "I'm not vegan." */
        DENIED
    }

    /** A diet's name, between two offsets of the text. */
    record Named(Restriction diet, Force force, int start, int end) {}

    static List<Named> in(Wording plain) {
        var found = new ArrayList<Named>();
        for (int at = 0; at < plain.size(); at++) {
            for (var name : NAMES) {
                int length = name.getValue().lengthAt(plain, at);
                if (length > 0 && !(plain.at(at).is("lacto") && OVO.startAt(plain, at - 1))) {
                    found.add(new Named(
                            name.getKey(),
                            force(plain, at),
                            plain.at(at).start(),
                            plain.at(at + length - 1).end()));
                }
            }
            if (LOOSELY_VEGETARIAN.startAt(plain, at) && !MEANS_VEGETABLES.startAt(plain, at - 1)) {
                Force force = plain.at(at - 1).is("no") || DENIED.endBefore(plain, at) ? Force.DENIED : Force.LOOSE;
                found.add(new Named(
                        Restriction.VEGETARIAN,
                        force,
                        plain.at(at).start(),
                        plain.at(at).start()));
            }
        }
        return found;
    }

    private static Force force(Wording plain, int at) {
        // "Nothing non-vegetarian" denies the denial.
        boolean twice = plain.at(at - 1).is("non")
                && (plain.at(at - 2).is("no") || plain.at(at - 2).is("nothing"));
        if (DENIED.endBefore(plain, at) && !twice) {
            return Force.DENIED;
        }
        return OF_ONE_INGREDIENT.startAt(plain, at - 1) || plain.at(at + 1).is("option") ? Force.LOOSE : Force.FIRM;
    }
}
