package dev.tadka.diet.reading;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One phrase of a data file. Every part of it reaches over a bounded number of tokens, so reading stays linear. */
final class CuePhrase {
    static final int NO_MATCH = Integer.MIN_VALUE;

    private static final int MOST_REPEATS = 4;
    private static final Pattern GAP = Pattern.compile("(~~?)(\\d+)");
    private static final Pattern BEHIND = Pattern.compile("<(\\d*)(!?)(.+)");

    private sealed interface Part {}

    private record Tokens(Slot slot, int least, int most) implements Part {}

    private record Gap(int most, boolean overMarks) implements Part {}

    private record Ahead(Slot slot, boolean wanted) implements Part {}

    /** @param reach 0 for what ends just here */
    private record Behind(Slot slot, int reach, boolean wanted) implements Part {}

    private record Foods(Capture capture) implements Part {}

    private final List<Part> parts;

    private CuePhrase(List<Part> parts) {
        this.parts = parts;
    }

    static List<CuePhrase> parseAll(List<String> lines, Function<String, Cues> named) {
        return lines.stream()
                .flatMap(line -> Stream.of(line.split(";")))
                .map(text -> new CuePhrase(Stream.of(text.strip().split(" +"))
                        .map(part -> parse(part, named))
                        .toList()))
                .toList();
    }

    /** The keys of the tokens that it can begin with. */
    Set<String> openings() {
        var keys = new HashSet<String>();
        for (Part part : parts) {
            if (part instanceof Tokens(Slot slot, int least, int _)) {
                keys.addAll(slot.openings());
                if (least > 0) {
                    return keys;
                }
            } else if (part instanceof Foods) {
                keys.addAll(List.of(PhraseIndex.keyOf(Token.Type.FOOD), PhraseIndex.keyOf(Token.Type.STRANGE)));
                return keys;
            }
        }
        throw new IllegalArgumentException("A phrase needs a part that is not optional: " + parts);
    }

    /** For each of its parts that must be there, the keys of which the text needs one. */
    List<Set<String>> needs() {
        return parts.stream()
                .flatMap(part -> switch (part) {
                    case Tokens tokens when tokens.least() > 0 -> Stream.of(tokens.slot());
                    case Ahead ahead when ahead.wanted() -> Stream.of(ahead.slot());
                    case Behind behind when behind.wanted() -> Stream.of(behind.slot());
                    default -> Stream.empty();
                })
                .map(Slot::openings)
                .filter(keys -> keys.stream().noneMatch(key -> key.endsWith("+")))
                .toList();
    }

    /** The index after the phrase if it starts at an index, or else {@link #NO_MATCH}. */
    int endOfMatch(Wording wording, int from) {
        return new Attempt(wording, from, NO_MATCH, null).match(0, from);
    }

    /** The same, and the indexes of the foods that it captures are added to a list. */
    int endOfMatch(Wording wording, int from, List<Integer> captured) {
        return new Attempt(wording, from, NO_MATCH, captured).match(0, from);
    }

    boolean spans(Wording wording, int from, int to) {
        return new Attempt(wording, from, to, null).match(0, from) == to;
    }

    private final class Attempt {
        private final Wording wording;
        private final int from;
        private final int mustEnd;
        private final @Nullable List<Integer> captured;

        Attempt(Wording wording, int from, int mustEnd, @Nullable List<Integer> captured) {
            this.wording = wording;
            this.from = from;
            this.mustEnd = mustEnd;
            this.captured = captured;
        }

        int match(int part, int at) {
            if (part == parts.size()) {
                return mustEnd == NO_MATCH || at == mustEnd ? at : NO_MATCH;
            }
            return switch (parts.get(part)) {
                case Tokens tokens -> repeat(tokens, part, at, 0);
                case Gap gap -> skip(gap, part, at);
                case Ahead(Slot slot, boolean wanted) ->
                    (slot.lengthAt(wording, at) > 0) == wanted ? match(part + 1, at) : NO_MATCH;
                case Behind behind -> isBehind(behind, at) == behind.wanted() ? match(part + 1, at) : NO_MATCH;
                case Foods(Capture capture) -> capture(capture, part, at);
            };
        }

        private int repeat(Tokens tokens, int part, int at, int times) {
            int length = times < tokens.most() ? tokens.slot().lengthAt(wording, at) : 0;
            int end = length > 0 ? repeat(tokens, part, at + length, times + 1) : NO_MATCH;
            return end == NO_MATCH && times >= tokens.least() ? match(part + 1, at) : end;
        }

        private int skip(Gap gap, int part, int start) {
            for (int at = start; at <= Math.min(start + gap.most(), wording.size()); at++) {
                int end = match(part + 1, at);
                if (end != NO_MATCH || (wording.at(at).isMark() && !gap.overMarks())) {
                    return end;
                }
            }
            return NO_MATCH;
        }

        private boolean isBehind(Behind behind, int index) {
            for (int at = index - 1;
                    at >= index - behind.reach() && !wording.at(at).isMark();
                    at--) {
                if (behind.slot().lengthAt(wording, at) > 0) {
                    return true;
                }
            }
            return behind.reach() == 0 && behind.slot().endsBefore(wording, index);
        }

        private int capture(Capture capture, int part, int at) {
            Capture.Taken taken = capture.take(wording, at, from);
            if (taken == null) {
                return NO_MATCH;
            }
            int end = match(part + 1, taken.end());
            if (end != NO_MATCH && captured != null) {
                captured.addAll(capture.foods(taken, wording));
            }
            return end;
        }
    }

    private static Part parse(String text, Function<String, Cues> named) {
        Matcher gap = GAP.matcher(text);
        if (gap.matches()) {
            return new Gap(Integer.parseInt(gap.group(2)), gap.group(1).length() == 2);
        }
        Matcher behind = BEHIND.matcher(text);
        if (behind.matches()) {
            return new Behind(
                    new Slot(behind.group(3), named),
                    behind.group(1).isEmpty() ? 0 : Integer.parseInt(behind.group(1)),
                    behind.group(2).isEmpty());
        }
        if (text.startsWith("=") || text.startsWith("!")) {
            return new Ahead(new Slot(text.substring(1), named), text.startsWith("="));
        }
        if (text.endsWith("?") || text.endsWith("*")) {
            return new Tokens(
                    new Slot(text.substring(0, text.length() - 1), named), 0, text.endsWith("?") ? 1 : MOST_REPEATS);
        }
        return Stream.of(Capture.values())
                .filter(capture -> capture.name().equals(text))
                .<Part>map(Foods::new)
                .findFirst()
                .orElseGet(() -> new Tokens(new Slot(text, named), 1, 1));
    }
}
