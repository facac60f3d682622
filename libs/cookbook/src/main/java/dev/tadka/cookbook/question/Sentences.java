package dev.tadka.cookbook.question;

import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The sentences of a note or a passage, and what is left of them under a cook's rules. */
final class Sentences {
    private static final Cues LEANS_ON_LAST = Cues.of(QuestionWords.lines("leans-on-last"));
    private static final Cues OFFERS_A_WAY = Cues.of(QuestionWords.lines("offers-a-way"));

    private Sentences() {}

    static List<String> of(String text) {
        BreakIterator ends = BreakIterator.getSentenceInstance(Locale.ENGLISH);
        ends.setText(text);
        var sentences = new ArrayList<String>();
        for (int start = ends.first(), end = ends.next(); end != BreakIterator.DONE; start = end, end = ends.next()) {
            sentences.add(text.substring(start, end).strip());
        }
        return sentences.stream().filter(sentence -> !sentence.isEmpty()).toList();
    }

    /** Those that may be shown, without any that only makes sense after one that may not. */
    static List<String> passing(List<String> sentences, Guarding guarding) {
        var kept = new ArrayList<String>();
        boolean lastKept = true;
        for (String sentence : sentences) {
            lastKept = guarding.advice(sentence).mayShow()
                    && (lastKept || !LEANS_ON_LAST.anywhereIn(Wording.plain(sentence)));
            if (lastKept) {
                kept.add(sentence);
            }
        }
        return kept;
    }

    /** A note's first sentence is its answer, and a later one stands alone only if it offers another way. */
    static boolean stillAnswer(List<String> kept, List<String> all) {
        return kept.contains(all.getFirst())
                || kept.stream().anyMatch(sentence -> OFFERS_A_WAY.anywhereIn(Wording.plain(sentence)));
    }
}
