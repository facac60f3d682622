package dev.tadka.diet.reading;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The choices for one place in a phrase: {@code with|without|@negator|FOOD}. */
final class Slot {
    private final Set<String> words = new HashSet<>();
    private final Set<String> hyphenated = new HashSet<>();
    private final List<String> prefixes = new ArrayList<>();
    private final List<Cues> sets = new ArrayList<>();
    private final List<Sort> sorts = new ArrayList<>();

    /** A sort of token, written in capitals. */
    private enum Sort {
        WORD(Token.Type.WORD),
        NUMBER(Token.Type.NUMBER),
        STRANGE(Token.Type.STRANGE),
        FOOD(Token.Type.FOOD),
        DISH(Token.Type.FOOD),
        QUOTED(Token.Type.FOOD),
        /** A food that a hyphen hangs from, as in "egg- and nut-free". */
        HANGING(Token.Type.FOOD),
        MARK(Token.Type.MARK),
        QUESTION(Token.Type.MARK),
        /** A dash inside a line that touches the word after it: "pulao -peas". */
        MINUS(Token.Type.MARK);

        private final Token.Type type;

        Sort(Token.Type type) {
            this.type = type;
        }

        boolean fits(Wording wording, int at) {
            Token token = wording.at(at);
            return token.type() == type
                    && switch (this) {
                        case WORD, NUMBER, STRANGE, FOOD, MARK -> true;
                        case DISH -> token.isDish();
                        case QUOTED -> wording.isQuoted(at);
                        case HANGING -> wording.hasHangingHyphen(at);
                        case QUESTION -> wording.text().startsWith("?", token.start());
                        case MINUS ->
                            token.is("-")
                                    && token.end() == wording.at(at + 1).start()
                                    && wording.at(at - 1).end() < token.start()
                                    && !wording.at(at - 1).endsSentence();
                    };
        }
    }

    Slot(String choices, Function<String, Cues> named) {
        for (String choice : choices.split("\\|")) {
            if (choice.startsWith("@")) {
                sets.add(named.apply(choice.substring(1)));
            } else if (Character.isUpperCase(choice.charAt(0))) {
                sorts.add(Sort.valueOf(choice));
            } else if (choice.endsWith("+")) {
                prefixes.add(choice.substring(0, choice.length() - 1));
            } else if (choice.matches("-\\p{L}+")) {
                hyphenated.add(choice.substring(1));
            } else {
                words.add(choice);
            }
        }
    }

    /** How many tokens its longest choice takes at an index, or 0. */
    int lengthAt(Wording wording, int at) {
        int length = fitsToken(wording, at) ? 1 : 0;
        for (Cues set : sets) {
            length = Math.max(length, set.lengthAt(wording, at));
        }
        return length;
    }

    boolean endsBefore(Wording wording, int at) {
        return fitsToken(wording, at - 1) || sets.stream().anyMatch(set -> set.endBefore(wording, at));
    }

    /** The keys that a {@link PhraseIndex} finds it under. */
    Set<String> openings() {
        var keys = new HashSet<>(words);
        keys.addAll(hyphenated);
        prefixes.forEach(prefix -> keys.add(PhraseIndex.keyOfPrefix(prefix)));
        sorts.forEach(sort -> keys.add(PhraseIndex.keyOf(sort.type)));
        sets.forEach(set -> keys.addAll(set.openings()));
        return keys;
    }

    private boolean fitsToken(Wording wording, int at) {
        Token token = wording.at(at);
        if (words.contains(token.word()) || (token.hyphenated() && hyphenated.contains(token.word()))) {
            return true;
        }
        for (String prefix : prefixes) {
            if (!token.isFood() && token.word().startsWith(prefix)) {
                return true;
            }
        }
        for (Sort sort : sorts) {
            if (sort.fits(wording, at)) {
                return true;
            }
        }
        return false;
    }
}
