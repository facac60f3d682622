package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Word.Gap;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts a text into words in one pass. Every line of every recipe comes through here, so it uses no regex. */
final class Tokenizer {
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
            boolean plural = false;
            RecentWords.Known plain = c > '@' ? RecentWords.at(text, at) : null;
            if (plain != null) {
                end = at + plain.length();
                stem = plain.stem();
                plural = plain.plural();
            } else if (c == ' ') {
                gap = gap == Gap.HYPHEN ? Gap.SPACE : gap;
                at++;
                continue;
            } else if (isDigit(c)) {
                end = endOfNumber(text, at);
                stem = text.substring(at, end);
            } else if (Character.isLetter(c)) {
                letters.setLength(0);
                end = readLetters(text, at, letters);
                String whole = letters.toString();
                stem = Stems.of(whole);
                plural = whole.endsWith("s")
                        && !stem.endsWith("s")
                        && Character.isLetter(text.charAt(Math.max(at, end - 2)));
            } else if (c == '&' || c == '+') {
                stem = "and";
            } else if (isPicture(text.codePointAt(at))) {
                stem = Character.toString(text.codePointAt(at));
                end = at + stem.length();
            } else {
                Gap here = gapAt(text, at++);
                gap = here.compareTo(gap) > 0 ? here : gap;
                continue;
            }
            boolean touches = !words.isEmpty() && words.getLast().end() == at;
            words.add(new Word(stem, plural, at, end, touches ? Gap.SPACE : gap));
            gap = Gap.HYPHEN;
            at = end;
        }
        return words;
    }

    /** An emoji, which may name a food or refuse one. Arrows and signs such as © are none. */
    static boolean isPicture(int character) {
        return character >= '☀' && character != '➡' && Character.isExtendedPictographic(character);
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
            } else if (isVowelSign(text, at)) {
                letters.append(c);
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

    /** The scripts from Devanagari to Myanmar write vowels as marks, and without them दाल would be दिल. */
    private static boolean isVowelSign(String text, int at) {
        return isIndic(text.charAt(at)) && isMark(text.charAt(at)) && isIndic(text.charAt(at - 1));
    }

    private static boolean isIndic(char c) {
        return c >= 0x900 && c <= 0x109f;
    }

    private static boolean isMark(char c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static void fold(char letter, StringBuilder letters) {
        String parts = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT);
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
                    if (!isMark(c) || letters.isEmpty() || isIndic(c)) {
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
            case '.', ';', ':', '!', '?', '\n', '\r', '–', '—', '|', '•', '=', '…', '।' -> Gap.STOP;
            default -> Gap.SPACE;
        };
    }

    private static boolean isSpaced(String text, int at) {
        return at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == '-');
    }
}
