package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.lexicon.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads a request's terms again in the light of the corpus: its slips of the thumb, and its names that hold chatter. */
final class Respelling {
    /** A shorter word that is one letter from a known one is as likely to be another dish: dalma is no dolma. */
    private static final int SHORTEST_SLIP = 6;

    private static final int LONGEST_NAME = 5;
    private static final Spelling GLOSSARY = new Spelling(Glossary.phrases());

    private final TermReader reader;
    private final RecipeShelf shelf;
    private final Spelling sounds;

    Respelling(TermReader reader, RecipeShelf shelf) {
        this.reader = reader;
        this.shelf = shelf;
        this.sounds = new Spelling(reader.sounds());
    }

    List<Term> read(String text) {
        List<Term> terms = reader.read(text);
        var mended = new ArrayList<Term>();
        int at = 0;
        while (at < terms.size()) {
            at += takeName(text, terms.subList(at, Math.min(terms.size(), at + LONGEST_NAME)), mended);
        }
        return mended;
    }

    /** Adds the longest of the corpus's names that the terms begin with, or else one term. Returns how many it took. */
    private int takeName(String text, List<Term> terms, List<Term> mended) {
        Term first = terms.getFirst();
        for (int length = terms.size(); length > 0; length--) {
            List<Term> run = terms.subList(0, length);
            Optional<Name> name = mayHideAName(run)
                    ? shelf.nameThatSounds(IndexWords.sound(IndexWords.stems(
                                    text.substring(first.start(), run.getLast().end()))))
                            .filter(found ->
                                    found.terms().stream().anyMatch(term -> !term.is(Part.WISH) && !term.is(Part.WORD)))
                    : Optional.empty();
            if (name.isPresent()) {
                boolean joined = first.joined();
                for (Term term : name.get().terms()) {
                    mended.add(term.at(first.start(), run.getLast().end(), joined));
                    joined = true;
                }
                return length;
            }
        }
        String stem = IndexWords.stems(text.substring(first.start(), first.end()));
        mended.add(first.is(Part.STRANGE) ? meant(first, stem).at(first.start(), first.end(), first.joined()) : first);
        return 1;
    }

    /** A run of plain terms is matched as it stands, and one with "with" says more than any name does. */
    private static boolean mayHideAName(List<Term> run) {
        return run.stream().skip(1).allMatch(Term::joined)
                && run.stream()
                        .noneMatch(term -> term.is(Part.WITH)
                                || term.is(Part.FOR)
                                || term.is(Part.NOT)
                                || term.key().equals("in"))
                && run.stream().anyMatch(term -> term.isPartOfName() && !term.is(Part.WISH))
                && run.stream()
                        .anyMatch(term -> term.is(Part.STRANGE)
                                || term.is(Part.SMALL_WORD)
                                || (term.is(Part.WORD) && run.size() > 1));
    }

    private Term meant(Term strange, String stem) {
        if (shelf.isInAName(strange.key())) {
            return strange;
        }
        Predicate<String> trusted = near -> isTrusted(strange.key(), near);
        return GLOSSARY.near(stem).stream()
                .filter(near -> isTrusted(stem, near))
                .flatMap(near -> Stream.ofNullable(Glossary.phrase(near)))
                .findFirst()
                .or(() -> shelf.strangeWordsNear(strange.key()).stream()
                        .filter(trusted)
                        .findFirst()
                        .map(near -> new Term(Part.STRANGE, near, 0, 0, false)))
                .or(() -> sounds.near(strange.key()).stream()
                        .filter(trusted)
                        .flatMap(near -> reader.soundingLike(near).stream())
                        .findFirst())
                .orElse(strange);
    }

    /** Two letters that have changed places are a slip in a word of five too. Another first letter is another word. */
    private static boolean isTrusted(String typed, String known) {
        boolean sameLetters = Arrays.equals(
                typed.chars().sorted().toArray(), known.chars().sorted().toArray());
        boolean sameStart = typed.charAt(0) == known.charAt(0) || sameLetters || typed.length() != known.length();
        return (sameStart && Math.max(typed.length(), known.length()) >= SHORTEST_SLIP)
                || (sameLetters && typed.length() == SHORTEST_SLIP - 1);
    }
}
