package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Phrases.Match;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A text as a row of terms: the lexicon's longest phrases, and the single words between them. Terms are asked for by
 * position, and one past either end is simply nothing. A run is the terms between two punctuation marks or connectives.
 */
final class TermSequence {
    private static final Set<String> CONNECTIVES =
            Set.of("and", "or", "with", "plu", "in", "into", "to", "for", "from", "as", "like", "on");

    private final String text;
    private final Phrases phrases;
    private final Vocabulary vocabulary;
    private final boolean ingredientLine;
    private final List<Word> words;
    private final List<Match> terms;

    TermSequence(String text, Phrases phrases, Vocabulary vocabulary, boolean ingredientLine) {
        this.vocabulary = vocabulary;
        this.ingredientLine = ingredientLine;
        this.text = text;
        this.phrases = phrases;
        this.words = vocabulary.wordsOf(text);
        this.terms = new ArrayList<>(words.size());
        int at = 0;
        while (at < words.size()) {
            Match term = phrases.longest(words, at);
            if (ingredientLine && term.entry() == null && !words.get(at).isNumber()) {
                term = new Match(vocabulary.misspelt(words.get(at).stem()), at, at + 1);
            }
            terms.add(term);
            at = term.to();
        }
    }

    String text() {
        return text;
    }

    boolean isIngredientLine() {
        return ingredientLine;
    }

    int size() {
        return terms.size();
    }

    int start(int at) {
        return firstWord(at).start();
    }

    int end(int at) {
        return lastWord(at).end();
    }

    Word firstWord(int at) {
        return words.get(terms.get(at).from());
    }

    Word lastWord(int at) {
        return words.get(terms.get(at).to() - 1);
    }

    /** The stem of a one-word term, and otherwise the empty string. */
    String stem(int at) {
        return exists(at) && terms.get(at).to() - terms.get(at).from() == 1
                ? firstWord(at).stem()
                : "";
    }

    /** What stands before the term. */
    Gap gap(int at) {
        return exists(at) ? firstWord(at).gap() : Gap.STOP;
    }

    boolean joined(int at) {
        return exists(at) && firstWord(at).joined();
    }

    boolean startsRun(int at) {
        return !joined(at) || CONNECTIVES.contains(stem(at));
    }

    @Nullable
    Entry entry(int at) {
        return exists(at) ? terms.get(at).entry() : null;
    }

    /** The food that the term names without doubt: not one that is also an everyday word, or part of another. */
    @Nullable
    Entry plainFood(int at) {
        Entry entry = entry(at);
        return entry != null && entry.isFood() && !entry.is(Flag.ALONE) && !entry.is(Flag.PART) ? entry : null;
    }

    boolean isNumber(int at) {
        return exists(at) && terms.get(at).entry() == null && firstWord(at).isNumber();
    }

    /** Whether the term is a number, a measure, an adjective or a participle. */
    boolean isDescribing(int at) {
        Entry entry = entry(at);
        if (entry != null) {
            return entry.is(Flag.DESCRIBING);
        }
        return isNumber(at) || ((stem(at).endsWith("ed") || stem(at).endsWith("ly")) && isEveryday(at));
    }

    /** Whether the term is known to be no food. */
    boolean isEveryday(int at) {
        Entry entry = entry(at);
        return entry != null ? !entry.isFood() : isNumber(at) || (exists(at) && vocabulary.isEveryday(stem(at)));
    }

    /** The entry named by the word at a term and a later or earlier one: "kidney" and "beans". */
    @Nullable
    Entry namedBy(int at, int head) {
        return phrases.get(List.of(firstWord(at), new Word(lastWord(head).stem(), false, 0, 0, Gap.SPACE)));
    }

    private boolean exists(int at) {
        return at >= 0 && at < terms.size();
    }
}
