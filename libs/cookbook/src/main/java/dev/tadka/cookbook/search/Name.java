package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One name of a recipe.
 *
 * @param terms up to the first "with", "in" or "for", without small words and praise
 * @param sound of all its words, so that it is found however it is spaced: "pavbhaji"
 */
record Name(Source source, List<Term> terms, String sound) {
    enum Source {
        TITLE,
        TAG,
        GLOSS
    }

    private static final Set<Part> ENDS_IT = Set.of(Part.WITH, Part.FOR, Part.BESIDE, Part.NOT);

    static Optional<Name> of(Source source, String text, TermReader reader) {
        var terms = new ArrayList<Term>();
        boolean refused = false;
        for (Term term : reader.read(text)) {
            boolean named = terms.stream().anyMatch(each -> each.isHead() || each.is(Part.FOOD));
            if (named && (ENDS_IT.contains(term.part()) || term.key().equals("in"))) {
                break;
            }
            if (term.isPartOfName() && !refused) {
                terms.add(term);
            }
            refused = term.is(Part.NOT);
        }
        return terms.isEmpty()
                ? Optional.empty()
                : Optional.of(new Name(source, terms, IndexWords.sound(IndexWords.stems(text))));
    }

    /** The last word that says what is made: "dal" in "Dal Palak". A name of foods alone has none. */
    static Optional<Term> headOf(List<Term> terms) {
        return terms.reversed().stream().filter(Term::isHead).findFirst();
    }

    /** Equal for names that have the same words in any order. */
    static String keyOf(List<Term> terms) {
        return terms.stream()
                .filter(term -> !term.is(Part.WISH) || Glossary.wish(term).changesTheDish())
                .map(Term::key)
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
    }

    boolean has(String key) {
        return terms.stream().anyMatch(term -> term.key().equals(key));
    }
}
