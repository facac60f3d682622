package dev.tadka.diet.reading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A set of short phrases to look for among tokens. {@code cues.txt} explains how they are written. */
public final class Cues {
    /** No phrase that is looked for backwards is longer. */
    private static final int LONGEST = 8;

    private final PhraseIndex<CuePhrase> phrases = new PhraseIndex<>();

    private Cues(List<String> lines, Function<String, Cues> others) {
        CuePhrase.parseAll(lines, others).forEach(phrase -> phrases.add(phrase, phrase));
    }

    /** The set of that name in the shipped files. */
    public static Cues named(String name) {
        return lookUp(Shipped.SETS, name);
    }

    /** A set that another data file spells out. */
    public static Cues of(List<String> lines) {
        return new Cues(lines, Cues::named);
    }

    /** How many tokens the longest phrase that starts at an index has, or 0. */
    public int lengthAt(Wording wording, int index) {
        int end = index;
        for (CuePhrase phrase : phrases.startingWith(wording.at(index))) {
            end = Math.max(end, phrase.endOfMatch(wording, index));
        }
        return end - index;
    }

    public boolean startAt(Wording wording, int index) {
        return lengthAt(wording, index) > 0;
    }

    /** Whether a phrase ends just before an index. */
    public boolean endBefore(Wording wording, int index) {
        for (int from = index - 1; from >= index - LONGEST; from--) {
            for (CuePhrase phrase : phrases.startingWith(wording.at(from))) {
                if (phrase.spans(wording, from, index)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The first index after any number of these phrases in a row. */
    public int skip(Wording wording, int index) {
        int at = index;
        for (int length = lengthAt(wording, at); length > 0 && at < wording.size(); length = lengthAt(wording, at)) {
            at += length;
        }
        return at;
    }

    /** Whether a phrase starts from {@code from} up to but not including {@code to}. */
    public boolean within(Wording wording, int from, int to) {
        for (int at = Math.max(from, 0); at < Math.min(to, wording.size()); at++) {
            if (startAt(wording, at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a phrase starts among the few tokens before an index, with no mark in between. */
    public boolean shortlyBefore(Wording wording, int index, int reach) {
        for (int at = index - 1; at >= index - reach && !wording.at(at).isMark(); at--) {
            if (startAt(wording, at)) {
                return true;
            }
        }
        return false;
    }

    public boolean anywhereIn(Wording wording) {
        return within(wording, 0, wording.size());
    }

    /** The words, and the keys of the kinds of token, that a phrase can begin with. */
    public List<String> openings() {
        return phrases.keys();
    }

    private static Cues lookUp(Map<String, Cues> sets, String name) {
        Cues cues = sets.get(name);
        if (cues == null) {
            throw new IllegalArgumentException("No set of cues is named '" + name + "' above its first use");
        }
        return cues;
    }

    private static final class Shipped {
        static final Map<String, Cues> SETS = new HashMap<>();

        static {
            for (String file : List.of("cues.txt", "recipe-cues.txt", "request-cues.txt")) {
                for (DataBlock block : DataBlock.in(Cues.class, file)) {
                    if (SETS.put(block.heading(), new Cues(block.lines(), name -> lookUp(SETS, name))) != null) {
                        throw new IllegalStateException("Two sets of cues are named '" + block.heading() + "'");
                    }
                }
            }
        }
    }
}
