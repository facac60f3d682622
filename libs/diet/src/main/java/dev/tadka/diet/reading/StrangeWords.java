package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Spelling;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Sorts the words of a request that the lexicon does not know: a misspelt cue ("wthout"), or perhaps a food. */
final class StrangeWords {
    private static final Cues NEVER_FOOD = Cues.named("never-food");
    private static final Spelling WORTH_MENDING =
            new Spelling(Cues.named("worth-mending").openings());
    private static final Map<String, String> SLIPS = slipsOf(Cues.named("often-mistyped"));
    private static final int SHORTEST_NAME = 3;
    private static final int SHORTEST_SLIP = 4;

    private StrangeWords() {}

    static void mark(Wording wording, Lexicon lexicon) {
        Map<String, Boolean> everyday = new HashMap<>();
        Map<String, Optional<String>> cues = new HashMap<>();
        for (int at = 0; at < wording.size(); at++) {
            String word = wording.at(at).word();
            // A very short slip may be another word, as "wth" is at the start of a sentence.
            boolean mayBeSlip =
                    word.length() >= SHORTEST_SLIP || !wording.at(at - 1).isMark();
            if (wording.at(at).type() == Token.Type.WORD && mayBeSlip && SLIPS.containsKey(word)) {
                wording.reread(at, SLIPS.get(word), Token.Type.WORD);
            } else if (wording.at(at).type() == Token.Type.WORD
                    && word.length() >= SHORTEST_NAME
                    && !everyday.computeIfAbsent(word, lexicon::isEverydayWord)) {
                Optional<String> cue = cues.computeIfAbsent(word, StrangeWords::cueMeantBy);
                if (cue.isPresent()) {
                    wording.reread(at, cue.get(), Token.Type.WORD);
                } else if (!NEVER_FOOD.startAt(wording, at)) {
                    wording.reread(at, word, Token.Type.STRANGE);
                }
            }
        }
    }

    /** Each word by what it becomes when a letter after its first is dropped, or changes places with the next. */
    private static Map<String, String> slipsOf(Cues words) {
        Map<String, String> slips = new HashMap<>();
        for (String word : words.openings()) {
            for (int at = 1; at < word.length(); at++) {
                String dropped = word.substring(0, at) + word.substring(at + 1);
                slips.put(dropped, word);
                if (at < dropped.length()) {
                    slips.put(dropped.substring(0, at + 1) + word.charAt(at) + dropped.substring(at + 1), word);
                }
            }
        }
        return Map.copyOf(slips);
    }

    private static Optional<String> cueMeantBy(String word) {
        return word.length() < SHORTEST_SLIP
                ? Optional.empty()
                : WORTH_MENDING.near(word).stream().findFirst();
    }
}
