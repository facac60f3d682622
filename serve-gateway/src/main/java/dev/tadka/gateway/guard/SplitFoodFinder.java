package dev.tadka.gateway.guard;

import dev.tadka.diet.guarding.Guarding;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds a forbidden food that is in no one piece of an answer, because its name runs on from one piece into the next.
 * Only the words at the seam are joined: joining whole pieces would lend the "no" of one to a food of the other.
 */
final class SplitFoodFinder {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final int WORDS_EACH_SIDE = 2;
    private static final int LONGEST_NAME = 24;

    private final Guarding guarding;
    private final List<String> lastWords = new ArrayList<>();
    /** What the next piece's first word could be the rest of. A name may be spelled out over many one-word pieces. */
    private List<String> beginnings = List.of();

    SplitFoodFinder(Guarding guarding) {
        this.guarding = guarding;
    }

    boolean completesAForbiddenFood(String piece) {
        List<String> words = words(piece);
        if (words.isEmpty()) {
            return false;
        }
        if (beginnings.stream().anyMatch(beginning -> forbiddenOnlyTogether(beginning, "", words.getFirst()))) {
            return true;
        }
        for (int from = 0; from < lastWords.size(); from++) {
            String before = String.join(" ", lastWords.subList(from, lastWords.size()));
            for (int to = 1; to <= Math.min(WORDS_EACH_SIDE, words.size()); to++) {
                if (forbiddenOnlyTogether(before, " ", String.join(" ", words.subList(0, to)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Notes a piece that has been shown. */
    void add(String piece) {
        List<String> words = words(piece);
        if (words.isEmpty()) {
            return;
        }
        var next = new ArrayList<>(List.of(words.getLast()));
        if (words.size() == 1) {
            beginnings.forEach(beginning -> next.add(beginning + words.getFirst()));
        }
        beginnings = next.stream().filter(text -> text.length() < LONGEST_NAME).toList();
        lastWords.addAll(words);
        lastWords.subList(0, Math.max(0, lastWords.size() - WORDS_EACH_SIDE)).clear();
    }

    /** A half that is forbidden alone has been ruled on in its own piece, with the words that qualify it. */
    private boolean forbiddenOnlyTogether(String before, String between, String after) {
        return guarding.spellsAForbiddenFood(before + between + after)
                && !guarding.spellsAForbiddenFood(before)
                && !guarding.spellsAForbiddenFood(after);
    }

    private static List<String> words(String piece) {
        return WORD.matcher(piece).results().map(MatchResult::group).toList();
    }
}
