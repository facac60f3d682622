package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Word.Gap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Cuts a text into words in one pass. Every line of every recipe comes through here, so it uses no regex. */
final class Tokenizer {
    private static final Map<String, String> IRREGULAR_PLURALS = Map.of(
            "leaves", "leaf",
            "halves", "half",
            "loaves", "loaf",
            "calves", "calf",
            "knives", "knife",
            "hooves", "hoof",
            "geese", "goose",
            "feet", "foot",
            "octopuses", "octopu");

    /** Foods whose singular is an everyday word that means something else. */
    private static final Set<String> ONLY_PLURAL =
            Set.of("greens", "bitters", "sweets", "sprinkles", "drippings", "trimmings", "smarties", "wings");

    private Tokenizer() {}

    static List<Word> split(String text) {
        List<Word> words = new ArrayList<>(text.length() / 5 + 1);
        StringBuilder letters = new StringBuilder();
        Gap gap = Gap.STOP;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            int end = at + 1;
            String stem;
            if (isDigit(c)) {
                end = endOfNumber(text, at);
                stem = text.substring(at, end);
            } else if (Character.isLetter(c)) {
                letters.setLength(0);
                end = readLetters(text, at, letters);
                stem = stem(letters);
            } else if (c == '&' || c == '+') {
                stem = "and";
            } else {
                Gap here = gapAt(text, at++);
                gap = here.compareTo(gap) > 0 ? here : gap;
                continue;
            }
            boolean touches = !words.isEmpty() && words.getLast().end() == at;
            words.add(new Word(stem, at, end, touches ? Gap.SPACE : gap));
            gap = Gap.HYPHEN;
            at = end;
        }
        return words;
    }

    static boolean isDigit(char c) {
        return (c >= '0' && c <= '9') || (c >= '¼' && c <= '¾') || (c >= '⅐' && c <= '⅞');
    }

    private static int endOfNumber(String text, int start) {
        int at = start;
        while (at < text.length()) {
            char c = text.charAt(at);
            boolean inside = ".,/⁄".indexOf(c) >= 0 && at + 1 < text.length() && isDigit(text.charAt(at + 1));
            if (!isDigit(c) && !inside) {
                break;
            }
            at++;
        }
        return at;
    }

    private static int readLetters(String text, int start, StringBuilder letters) {
        int at = start;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c >= 'a' && c <= 'z') {
                letters.append(c);
            } else if (c >= 'A' && c <= 'Z') {
                letters.append((char) (c + ('a' - 'A')));
            } else if (c > 127 && Character.isLetter(c) && c != 'ʼ') {
                fold(c, letters);
            } else if (!isSilent(text, at)) {
                break;
            }
        }
        return letters.length() == 1 && letters.charAt(0) == 'e' ? readAdditiveNumber(text, at, letters) : at;
    }

    /** Makes one word of "E120", "E-120" and "E 120", and drops a variant letter as in "E472e". */
    private static int readAdditiveNumber(String text, int afterE, StringBuilder letters) {
        int from = afterE < text.length() && " -".indexOf(text.charAt(afterE)) >= 0 ? afterE + 1 : afterE;
        int to = from;
        while (to < text.length() && isDigit(text.charAt(to))) {
            to++;
        }
        if (to - from < 3 || to - from > 4) {
            return afterE;
        }
        letters.append(text, from, to);
        while (to < text.length() && "abcdefiv".indexOf(Character.toLowerCase(text.charAt(to))) >= 0) {
            to++;
        }
        return to;
    }

    /** Accents, soft hyphens, zero-width characters and inner apostrophes do not end a word. */
    private static boolean isSilent(String text, int at) {
        char c = text.charAt(at);
        if (c == '\'' || c == '’' || c == 'ʼ' || c == '`' || c == '´') {
            return at + 1 < text.length() && Character.isLetter(text.charAt(at + 1));
        }
        return c > 127 && (isMark(c) || Character.getType(c) == Character.FORMAT);
    }

    private static boolean isMark(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static void fold(char letter, StringBuilder letters) {
        String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        for (int i = 0; i < parts.length(); i++) {
            char c = parts.charAt(i);
            switch (c) {
                case 'æ' -> letters.append("ae");
                case 'œ' -> letters.append("oe");
                case 'ß' -> letters.append("ss");
                case 'ø' -> letters.append('o');
                case 'ł' -> letters.append('l');
                case 'đ', 'ð' -> letters.append('d');
                case 'ı' -> letters.append('i');
                default -> {
                    if (!isMark(c) || letters.isEmpty()) {
                        letters.append(c);
                    }
                }
            }
        }
    }

    private static Gap gapAt(String text, int at) {
        return switch (text.charAt(at)) {
            case '-', '‐', '‑' -> isSpaced(text, at) ? Gap.STOP : Gap.HYPHEN;
            case '/', '\\' -> Gap.SLASH;
            case ',', '，', '、' -> Gap.COMMA;
            case '(', '[', '{', '（' -> Gap.OPEN;
            case ')', ']', '}', '）' -> Gap.CLOSE;
            case '.', ';', ':', '!', '?', '\n', '\r', '–', '—', '|', '•', '=', '…' -> Gap.STOP;
            default -> Gap.SPACE;
        };
    }

    private static boolean isSpaced(String text, int at) {
        return at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '-');
    }

    /** Brings singular and plural to one spelling. The lexicon's names get the same, so only consistency matters. */
    private static String stem(StringBuilder word) {
        int length = word.length();
        char last = word.charAt(length - 1);
        if (length < 3 || (last != 's' && last != 'e' && last != 'i' && last != 't')) {
            return word.toString();
        }
        String whole = word.toString();
        String irregular = IRREGULAR_PLURALS.get(whole);
        if (irregular != null) {
            return irregular;
        }
        if (last == 't' || ONLY_PLURAL.contains(whole)) {
            return whole;
        }
        if (last == 's' && length > 3 && word.charAt(length - 2) != 's') {
            length--;
        }
        if (length > 3 && word.charAt(length - 1) == 'e' && isPluralFiller(word, length - 2)) {
            length--;
        }
        word.setLength(length);
        if (length > 3 && word.charAt(length - 1) == 'i') {
            word.setCharAt(length - 1, 'y');
        }
        return word.toString();
    }

    /** Whether an "e" after this letter may belong to the plural: tomato-es, peach-es, berri-es, glass-es. */
    private static boolean isPluralFiller(StringBuilder word, int at) {
        char c = word.charAt(at);
        char before = word.charAt(at - 1);
        return c == 'o' || c == 'i' || c == 'x' || (c == 'h' && (before == 'c' || before == 's')) || (c == 's' && before == 's');
    }
}
