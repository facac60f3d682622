package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.List;

/** Decides whether a base has become her dish by being changed, as Paneer Bhurji does when it is made with tofu. */
final class ChangedTitle {
    private ChangedTitle() {}

    /** The title must have each of her words, and no food or dish that she did not name. */
    static boolean isOf(List<Term> hers, List<Term> title, boolean meatless) {
        boolean anyVegetable = meatless && has(hers, Food.VEGETABLE) && !has(title, "egg");
        List<Term> words = hers.stream()
                .filter(term ->
                        term.isPartOfName() && !Glossary.listed("stages").contains(term.key()))
                .filter(term -> !term.is(Part.WISH) || Glossary.wish(term).changesTheDish())
                .filter(term -> !anyVegetable || !term.key().equals(Food.VEGETABLE))
                .toList();
        // A spinach pasta may have any sauce, and other vegetables too.
        boolean takesAnything = meatless
                && !has(title, "egg")
                && hers.stream().anyMatch(term -> Glossary.listed("carriers").contains(term.key()));
        return words.stream().anyMatch(term -> !term.is(Part.KIND))
                && words.stream().allMatch(term -> title.stream().anyMatch(own -> isKindOf(own, term)))
                && title.stream()
                        .filter(_ -> !takesAnything)
                        .filter(term -> term.isHead() || (term.is(Part.FOOD) && !anyVegetable))
                        .allMatch(term -> hers.stream().anyMatch(word -> isKindOf(term, word))
                                || Glossary.listed("plain").contains(term.key()));
    }

    /** Foxtail millet is her millet, but sweet potato is not her potato. */
    private static boolean isKindOf(Term own, Term hers) {
        return own.key().equals(hers.key())
                || (Glossary.listed("any kind will do").contains(hers.key())
                        && own.key().endsWith(" " + hers.key()));
    }

    private static boolean has(List<Term> terms, String key) {
        return terms.stream().anyMatch(term -> term.key().equals(key));
    }
}
