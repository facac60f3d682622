package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text as tokens, in which the name of a food is one token however many words it has. */
public final class Wording {
    private static final Set<String> ABBREVIATIONS =
            Set.of("e", "g", "eg", "ie", "i", "tbsp", "tsp", "oz", "lb", "lbs", "approx", "vs");

    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private final Token beforeText = new Token(".", 0, 0, Token.Type.MARK, null, false);
    private final Token afterText;

    /** The words alone, with no food recognised. */
    public static Wording plain(String text) {
        return new Wording(text, List.of(), OwnWords.NONE);
    }

    public static Wording of(String text, List<Mention> mentions) {
        return new Wording(text, mentions, OwnWords.NONE);
    }

    static Wording of(String text, List<Mention> mentions, OwnWords ownWords) {
        return new Wording(text, mentions, ownWords);
    }

    public static List<String> stems(String text) {
        return Word.split(text).stream().map(Word::stem).toList();
    }

    public static List<String> stemsWithoutNumbers(String text) {
        return Word.split(text).stream()
                .filter(word -> !word.isNumber())
                .map(Word::stem)
                .toList();
    }

    private Wording(String text, List<Mention> mentions, OwnWords ownWords) {
        this.text = text;
        this.afterText = new Token(".", text.length(), text.length(), Token.Type.MARK, null, false);
        List<Word> words = Word.split(text);
        int nextMention = 0;
        int done = 0;
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            if (word.start() < done) {
                continue;
            }
            addMarks(done, word.start());
            while (nextMention < mentions.size() && mentions.get(nextMention).start() < word.start()) {
                nextMention++;
            }
            int own = ownWords.lengthAt(words, at);
            if (own > 0) {
                add(word, words.get(at + own - 1).end(), Token.Type.FOOD, null);
            } else if (nextMention < mentions.size()
                    && mentions.get(nextMention).start() == word.start()) {
                Mention mention = mentions.get(nextMention);
                add(word, mention.end(), Token.Type.FOOD, mention.ingredient());
            } else {
                add(word, word.end(), word.isNumber() ? Token.Type.NUMBER : Token.Type.WORD, null);
            }
            done = tokens.getLast().end();
        }
        addMarks(done, text.length());
    }

    public String text() {
        return text;
    }

    public int size() {
        return tokens.size();
    }

    /** The token at an index. Outside the text it is a full stop, which spares every rule its bounds checks. */
    public Token at(int index) {
        if (index >= 0 && index < tokens.size()) {
            return tokens.get(index);
        }
        return index < 0 ? beforeText : afterText;
    }

    /** The index of the first token that starts at or after an offset of the text. */
    public int indexFrom(int offset) {
        var key = new Token("", offset, offset, Token.Type.MARK, null, false);
        int found = Collections.binarySearch(tokens, key, Comparator.comparingInt(Token::start));
        return found < 0 ? -found - 1 : found;
    }

    /** The indexes of the foods. */
    public List<Integer> foods() {
        return IntStream.range(0, size())
                .filter(index -> at(index).isFood())
                .boxed()
                .toList();
    }

    /** The tokens from {@code from} up to but not including {@code to}, as written but in lower case. */
    public String written(int from, int to) {
        return text.substring(at(from).start(), at(to - 1).end()).toLowerCase(Locale.ROOT);
    }

    /** Whether the token stands in quotation marks, as the "chicken" of a dish without any does. */
    public boolean isQuoted(int index) {
        Token token = at(index);
        return token.start() > 0
                && token.end() < text.length()
                && "\"'“‘".indexOf(text.charAt(token.start() - 1)) >= 0
                && "\"'”’".indexOf(text.charAt(token.end())) >= 0;
    }

    /** Whether a hyphen hangs from the token, as from "egg" in "egg- and nut-free". */
    public boolean hasHangingHyphen(int index) {
        return text.startsWith("-", at(index).end()) && !at(index + 1).word().equals("free");
    }

    /** The text with a run of tokens overwritten by spaces, so that every offset stays as it was. */
    public static void blank(StringBuilder text, int start, int end) {
        for (int at = start; at < end; at++) {
            text.setCharAt(at, ' ');
        }
    }

    /** Whether the token is the break between two lines, which counts as a full stop. */
    public boolean isLineBreak(int index) {
        return at(index).isMark() && text.startsWith("\n", at(index).start());
    }

    void reread(int index, String word, Token.Type type) {
        Token token = tokens.get(index);
        tokens.set(index, new Token(word, token.start(), token.end(), type, null, token.hyphenated()));
    }

    private void add(Word first, int end, Token.Type type, @Nullable Ingredient ingredient) {
        String word = first.stem().equals("and") && type == Token.Type.WORD
                ? "and"
                : text.substring(first.start(), end)
                        .toLowerCase(Locale.ROOT)
                        .replace("'", "")
                        .replace("’", "")
                        .replace("`", "")
                        .replace("´", "");
        boolean hyphenated = first.start() > 1
                && "-‐‑".indexOf(text.charAt(first.start() - 1)) >= 0
                && at(size() - 1).end() == first.start() - 1
                && !at(size() - 1).isMark();
        tokens.add(new Token(word, first.start(), end, type, ingredient, hyphenated));
    }

    private void addMarks(int from, int to) {
        for (int at = from; at < to; at++) {
            String mark = switch (text.charAt(at)) {
                case ',', '，' -> ",";
                case '(', '[' -> "(";
                case ')', ']' -> ")";
                case '/' -> "/";
                case ':', '=', '|' -> ":";
                case '.' -> ABBREVIATIONS.contains(at(size() - 1).word()) ? "" : ".";
                case ';', '!', '?', '\n', '…', '•', '।' -> ".";
                case '→', '➡' -> "->";
                case '–', '—' -> "-";
                case '-' -> dashAt(at);
                default -> "";
            };
            if (!mark.isEmpty() && !at(size() - 1).is(mark)) {
                tokens.add(new Token(mark, at, at + 1, Token.Type.MARK, null, false));
            }
        }
    }

    private String dashAt(int at) {
        if (text.startsWith("->", at)) {
            return "->";
        }
        return at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '-') ? "-" : "";
    }
}
