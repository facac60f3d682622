package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Phrases.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Keeps the names that faulty lines were to teach from being vouched for. Each keeps all that is otherwise known of it,
 * and may hold anything besides, as may whatever is made with it.
 */
final class Untaught {
    private static final Set<String> OPENS_A_CLAUSE =
            Set.of("is", "has", "usually", "may", "from", "origin", "allergen", "also");

    private final Phrases phrases;
    private final List<List<Word>> names = new ArrayList<>();

    Untaught(Phrases phrases) {
        this.phrases = phrases;
    }

    /** Gives each name of a faulty line an entry, so that it is found in texts and other lines can refer to it. */
    void declare(Definition faulty) {
        List<String> spellings = faulty.names();
        for (int i = 0; i < spellings.size(); i++) {
            String spelling = spellings.get(i);
            List<Word> words = Word.split(spelling);
            if (i == 0
                    && faulty.has(Linker.ALSO)
                    && phrases.get(words) != null
                    && faulty.clauses().size() == 1) {
                continue; // The line was to teach this food's other names, and nothing about the food.
            }
            int from = 0;
            for (int at = 1; at <= words.size(); at++) {
                if (at < words.size()
                        && faulty.clauses().isEmpty()
                        && OPENS_A_CLAUSE.contains(words.get(at).stem())) {
                    // The bar is what is missing, and the rest is no name: "nani's masala has cumin, ghee".
                    declare(spelling, words.subList(from, at));
                    return;
                }
                if (at == words.size() || !words.get(at).joined()) {
                    declare(spelling, words.subList(from, at));
                    from = at;
                }
            }
        }
    }

    private void declare(String spelling, List<Word> name) {
        List<Word> words = name.stream()
                .map(word -> new Word(word.stem(), word.plural(), word.start(), word.end(), Word.Gap.SPACE))
                .toList();
        Entry known = phrases.get(words);
        if (known == null || known.is(Flag.WORD)) {
            Entry entry = new Entry(
                    spelling.substring(words.getFirst().start(), words.getLast().end()));
            // The new name hides the words in it, and "nani's chicken masala" must not lose its chicken.
            for (int at = 0; at < words.size(); ) {
                Match part = phrases.longest(words, at);
                Entry food = part.entry();
                if (food != null && food.isFood()) {
                    entry.link(Link.HAS, food);
                }
                at = part.to();
            }
            entry.untaught = true;
            phrases.put(words, false, entry);
        }
        names.add(words);
    }

    /** Call when the sound lines are in, since one of them may have given such a name to another entry. */
    void mark() {
        for (List<Word> name : names) {
            Entry entry = phrases.get(name);
            if (entry != null) {
                entry.untaught = true;
            }
        }
    }
}
