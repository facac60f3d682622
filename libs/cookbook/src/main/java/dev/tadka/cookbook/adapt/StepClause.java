package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.sense.StatedTime;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One action of a step: a verb and what follows it.
 *
 * @param joiner what stands before it, such as ", then "; empty at the start of a sentence
 * @param ending the full stop and the space after it, if it ends a sentence
 */
record StepClause(String joiner, Wording wording, String ending) {
    private static final Cues VERB = CueSets.named("verb");
    private static final Cues DOUBTFUL_VERB = CueSets.named("doubtful-verb");
    private static final Cues AFTER_VERB = CueSets.named("after-verb");
    private static final Cues PLAIN_ENDING = CueSets.named("plain-ending");
    private static final Cues ADVERB = CueSets.named("adverb");
    private static final Cues UNTIL = CueSets.named("until");

    /** The clauses of a step. Joined again, they give back its text. */
    static List<StepClause> split(Wording step, Lexicon lexicon) {
        String text = step.text();
        var clauses = new ArrayList<StepClause>();
        String joiner = "";
        int start = 0;
        int depth = 0;
        boolean inUntil = false;
        for (int at = 0; at < step.size(); at++) {
            Token token = step.at(at);
            depth = Math.max(0, depth + (token.is("(") ? 1 : token.is(")") ? -1 : 0));
            inUntil |= UNTIL.startAt(step, at);
            if (depth > 0 || token.start() <= start) {
                continue;
            }
            boolean stop = token.endsSentence() && (token.end() == text.length() || text.charAt(token.end()) == ' ');
            int next = stop ? at + 1 : afterJoiner(step, at);
            if (!stop && (next == at || !isVerb(step, ADVERB.skip(step, next), inUntil && next == at + 1))) {
                continue;
            }
            int end = stop
                    ? token.start()
                    : Math.max(
                            start,
                            text.substring(0, token.start()).stripTrailing().length());
            int nextStart = stop
                    ? Math.min(token.end() + 1, text.length())
                    : step.at(next).start();
            String between = text.substring(end, nextStart);
            boolean endsSentence = stop && !between.startsWith(";");
            clauses.add(of(joiner, text.substring(start, end), endsSentence ? between : "", lexicon));
            joiner = endsSentence ? "" : between;
            start = nextStart;
            inUntil = false;
            at = next - 1;
        }
        if (start < text.length()) {
            clauses.add(of(joiner, text.substring(start), "", lexicon));
        }
        return clauses;
    }

    static StepClause of(String joiner, String text, String ending, Lexicon lexicon) {
        return new StepClause(joiner, Wording.of(text, lexicon.mentions(text)), ending);
    }

    static String join(List<StepClause> clauses) {
        var text = new StringBuilder();
        for (StepClause clause : clauses) {
            text.append(clause.joiner)
                    .append(clause.startsSentence() ? English.capitalised(clause.text()) : clause.text())
                    .append(clause.ending);
        }
        return text.toString().strip();
    }

    /** Takes a clause out, and mends the joints of its sentence. */
    static void drop(List<StepClause> clauses, int index) {
        StepClause gone = clauses.remove(index);
        boolean last = index == clauses.size() || clauses.get(index).startsSentence();
        if (!last) {
            StepClause next = clauses.get(index);
            boolean takesItsPlace = gone.startsSentence()
                    || gone.joiner.contains("then")
                    || !clauses.get(index - 1).hasVerb();
            clauses.set(index, takesItsPlace ? next.joinedBy(gone.joiner) : next);
        } else if (!gone.startsSentence()) {
            StepClause before = clauses.get(index - 1);
            boolean closesList =
                    before.joiner.equals(", ") && clauses.get(index - 2).hasVerb();
            clauses.set(index - 1, new StepClause(closesList ? " and " : before.joiner, before.wording, gone.ending));
            if (!before.hasVerb() && before.wording.foods().isEmpty()) {
                drop(clauses, index - 1);
            }
        }
    }

    String text() {
        return wording.text();
    }

    boolean startsSentence() {
        return joiner.isEmpty();
    }

    StepClause joinedBy(String other) {
        return new StepClause(other, wording, ending);
    }

    StepClause saying(String text, Lexicon lexicon) {
        return of(joiner, text, ending, lexicon);
    }

    /** The index of its verb, or of the word that stands where a verb would. */
    int verb() {
        return ADVERB.skip(wording, 0);
    }

    /** The index after its verb, which may be two words: "deep fry". */
    int afterVerb() {
        return hasVerb() ? verb() + Math.max(1, VERB.lengthAt(wording, verb())) : 0;
    }

    boolean hasVerb() {
        return isVerb(wording, verb(), false);
    }

    boolean does(Cues verbs) {
        return verbs.startAt(wording, verb());
    }

    /** The index of "until", or the size of a clause that has none. */
    int until() {
        int at = 0;
        while (at < wording.size() && !UNTIL.startAt(wording, at)) {
            at++;
        }
        // In "beat until frothy with the onion", the list goes on.
        return wording.at(at + 2).is("with") && wording.at(at + 3).is("the") ? wording.size() : at;
    }

    /** Its text up to "until". */
    String withoutUntil() {
        return until() == wording.size()
                ? text()
                : text().substring(0, wording.at(until()).start()).replaceFirst("[, ]+(or )?$", "");
    }

    /** The indexes of the foods that it acts on: those after its verb and before any "until". */
    List<Integer> foods() {
        int from = afterVerb();
        int to = until();
        return wording.foods().stream().filter(at -> at >= from && at < to).toList();
    }

    boolean names(Predicate<Token> food) {
        return wording.foods().stream().map(wording::at).anyMatch(food);
    }

    Optional<StatedTime> time() {
        return StatedTime.in(text()).stream().findFirst();
    }

    long minutes() {
        return time().map(time -> time.most().toMinutes()).orElse(0L);
    }

    /** Its text with another time, and with another sign of doneness, or with none for an empty one. */
    String retimed(String time, String doneness) {
        String text = withoutUntil();
        String timed = StatedTime.in(text).stream()
                .findFirst()
                .map(old -> text.substring(0, old.start()) + time + text.substring(old.end()))
                .orElse(text + " for " + time);
        return doneness.isEmpty() ? timed : timed + ", " + doneness;
    }

    private static int afterJoiner(Wording step, int from) {
        int at = from;
        for (String word : List.of(",", "and", "then")) {
            at += step.at(at).is(word) ? 1 : 0;
        }
        return at;
    }

    /** @param doubtful true where even a plain verb may only describe: "until they sizzle and pop" */
    private static boolean isVerb(Wording words, int at, boolean doubtful) {
        boolean plain = VERB.startAt(words, at);
        if (plain && !doubtful) {
            return true;
        }
        return (plain || DOUBTFUL_VERB.startAt(words, at))
                && ((AFTER_VERB.startAt(words, at + 1) && isActedOn(words, at))
                        || (PLAIN_ENDING.startAt(words, at)
                                && (words.at(at + 1).isMark()
                                        || words.at(at + 1).is("and"))));
    }

    /** "And butter the bread" has a verb, and "and butter for 2 minutes" a food. */
    private static boolean isActedOn(Wording words, int at) {
        return !words.at(at).isFood()
                || List.of("the", "a", "each", "both").contains(words.at(at + 1).word());
    }

    /** "until golden", or nothing. */
    String sign() {
        return text().substring(withoutUntil().length()).replaceFirst("^,? ", "");
    }
}
