package dev.tadka.ingestion.read.book;

import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the ways in which old books set a recipe's title. */
final class Headings {

    private static final int MAX_WORDS = 18;
    private static final Pattern NUMBER = Pattern.compile("(?i)^(?:no\\. ?)?\\d{1,4}[a-z]?[.)]+ ?(?:--|—)? ?");
    private static final Pattern RUN_IN =
            Pattern.compile("(.{3,110}?)(?:[.:,]? ?(?:--|—)|(?<=[A-Z)]{2})[.:] (?=[A-Z\\d]))-* ?(.+)");
    private static final Pattern OPENS_IN_CAPITALS =
            Pattern.compile("[A-Z][A-Z' -]{6,60}(?:, | \\(| )(?:to|for|or|an?|with|made) [^.]*\\.?\\)?");
    private static final Pattern REMARK = Pattern.compile("\\([^()]*\\)");
    private static final Pattern SMALL_WORD =
            Pattern.compile("(?i)an?|and|or|of|in|the|to|for|with|without|from|on|au|aux|[aà]|la|de|du|en|&c\\.?");
    private static final Pattern LABEL = Pattern.compile(
            "(?i)ingredients?|mode|method|directions?|time|average cost|sufficient|seasonable|notes?|n\\.b|utensils|materials");

    /** A title, with the text that follows it in the same paragraph. */
    record Heading(String title, String rest) {}

    private Headings() {}

    static Optional<Heading> of(Book.Passage passage, boolean beforeIngredients) {
        String text = passage.text();
        String bare = NUMBER.matcher(text).replaceFirst("");
        boolean leads = PlainText.words(bare) <= MAX_WORDS
                && (beforeIngredients || OPENS_IN_CAPITALS.matcher(bare).matches());
        if (passage.lines().size() <= 3 && (leads || isTitle(bare, bare.length() < text.length()))) {
            return Optional.of(new Heading(tidy(bare), ""));
        }
        String first = NUMBER.matcher(PlainText.clean(passage.lines().getFirst().replaceAll("[_=~+]", "")))
                .replaceFirst("");
        Matcher runIn = RUN_IN.matcher(bare);
        if (passage.isIndented()) {
            return Optional.empty();
        }
        if (runIn.matches() && isTitle(runIn.group(1), false) && !runIn.group(1).matches("[IVX]+|.*\\d")) {
            return Optional.of(new Heading(tidy(runIn.group(1)), runIn.group(2)));
        }
        if (passage.lines().size() > 1
                && isCapitals(first)
                && isTitle(first, false)
                && bare.startsWith(first)
                && first.length() < 50) {
            return Optional.of(
                    new Heading(tidy(first), bare.substring(first.length()).strip()));
        }
        return Optional.empty();
    }

    /** Drops the number that opens a paragraph. */
    static String withoutNumber(String text) {
        return text.replaceFirst("^\\d{1,4}\\. (?=\\p{Lu})", "");
    }

    private static boolean isTitle(String text, boolean numbered) {
        String main = REMARK.matcher(text).replaceAll("").strip();
        List<String> words = Arrays.stream(main.split("[^\\p{L}'’-]+"))
                .filter(word -> !word.isEmpty() && !SMALL_WORD.matcher(word).matches())
                .toList();
        if (words.isEmpty()
                || PlainText.words(text) > MAX_WORDS
                || LABEL.matcher(words.getFirst()).matches()
                || main.matches("(?i)[\\d\\p{No}].*|average cost.*|.*\\w\\.?(?:--|—)\\w+ [a-z].*")) {
            return false;
        }
        long capitalised = words.stream()
                .filter(word -> Character.isUpperCase(word.charAt(0)))
                .count();
        boolean sentenceCase = Character.isUpperCase(main.charAt(0))
                && PlainText.words(main) <= 8
                && ((numbered && !Prose.startsWithCookingVerb(main)) || main.startsWith("To "));
        return isCapitals(main)
                || sentenceCase
                || (capitalised * 4 >= words.size() * 3L && !Prose.startsWithCookingVerb(main + " "))
                || capitalised == words.size();
    }

    private static boolean isCapitals(String text) {
        long upper = text.chars().filter(Character::isUpperCase).count();
        return upper > 0
                && upper >= 2 * text.chars().filter(Character::isLowerCase).count();
    }

    private static String tidy(String title) {
        String text =
                title.replaceAll("[.:,\\s]+$", "").replaceAll("\\.\\)$", ")").replaceAll("\\.? ?--", ", ");
        StringBuilder tidy = new StringBuilder();
        for (String word : text.split(" ")) {
            String lower = word.toLowerCase(Locale.ROOT);
            boolean shouted = word.equals(word.toUpperCase(Locale.ROOT)) && !word.matches("\\(?[IVX]+[.)]*");
            boolean small = !tidy.isEmpty() && SMALL_WORD.matcher(word).matches();
            tidy.append(tidy.isEmpty() ? "" : " ").append(!shouted ? word : small ? lower : capitalised(lower));
        }
        return tidy.toString();
    }

    private static String capitalised(String word) {
        return Pattern.compile("\\p{L}")
                .matcher(word)
                .replaceFirst(letter -> letter.group().toUpperCase(Locale.ROOT));
    }
}
