package dev.tadka.cookbook.household;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.reading.DataBlock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The lines of a text as it was pasted, without what the app or the page put around them. */
final class PastedText {
    private static final Map<String, List<String>> WORDS = DataBlock.in(PastedText.class, "pasting.txt").stream()
            .collect(Collectors.toMap(
                    DataBlock::heading,
                    block -> List.of(String.join(", ", block.lines()).split(", "))));

    /** "[12/30/26, 8:14 PM] Name:" and "30/12/2026, 20:14 - Name:". */
    private static final Pattern SENDER = Pattern.compile("(?i)^\\[?[\\d/.:,apm ]{9,28}(?:] | - )[^:]{1,40}: ?");

    private static final Pattern KEYCAP = Pattern.compile("(\\d)\\x{FE0F}?\\x{20E3}");
    private static final Pattern ORNAMENT = Pattern.compile(
            "[\\p{So}\\p{Sk}\\p{Cf}\\x{FE0F}&&[^°º]]|\\*+(?!\\d)|(?<!\\S)#\\p{L}\\S*|(?<!\\S)_|_(?!\\S)");

    private static final Pattern BULLET = Pattern.compile("^(?:[-–—•·▪◦>#*]+ ?|\\[[ xX]?] )+");

    private PastedText() {}

    static List<String> lines(String text) {
        return text.lines()
                .map(line -> KEYCAP.matcher(line).replaceAll("$1. "))
                .map(line -> ORNAMENT.matcher(line)
                        .replaceAll(" ")
                        .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
                        .strip())
                .map(line -> BULLET.matcher(SENDER.matcher(line).replaceFirst(""))
                        .replaceFirst("")
                        .replace(" :", ":"))
                .filter(line -> line.codePoints().anyMatch(Character::isLetter) && !isOneOf("furniture", line))
                .toList();
    }

    static boolean isOneOf(String list, String line) {
        return words(list)
                .contains(line.toLowerCase(Locale.ROOT)
                        .replace('’', '\'')
                        .replaceAll("\\(.*\\)|[ :.!-]+$", "")
                        .strip());
    }

    static boolean beginsWithOneOf(String list, String line) {
        String lower = line.toLowerCase(Locale.ROOT).replaceAll("[:,.!?]", " ") + " ";
        return words(list).stream().anyMatch(word -> lower.startsWith(word + " "));
    }

    private static List<String> words(String list) {
        return requireNonNull(WORDS.get(list), list);
    }
}
