package dev.tadka.cookbook.household;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.reading.DataBlock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of a text as it was pasted, without what the app or the page put around them. */
final class PastedText {
    private static final Map<String, List<String>> WORDS = DataBlock.in(PastedText.class, "pasting.txt").stream()
            .collect(Collectors.toMap(
                    DataBlock::heading,
                    block -> List.of(String.join(", ", block.lines()).split(", "))));

    /** "[12/30/26, 8:14 PM] Name:" and "30/12/2026, 20:14 - Name:". */
    private static final Pattern SENDER =
            Pattern.compile("(?i)^\\[?[\\d/.:,apm ]{9,28}(?:] | - )[^:]{1,40}: ?|^subject: (?:(?:re|fwd?): )*");

    private static final Pattern SPEAKER = Pattern.compile("^\\p{Lu}\\p{L}+: ");
    private static final Pattern MAIL_HEADER =
            Pattern.compile("(?i)(?:from|to|cc|date|sent): .*|-+ ?(?:forwarded|original) message ?-+");

    /** A caption has its headings, bullets and numbered steps all on one line. */
    private static final Pattern PART_IN_A_LINE = Pattern.compile(
            " (?=(?:Ingredients|Method|Steps|Directions|Instructions):)| [•·] |(?<=[\\p{L}:.]) (?=\\d[.)] \\p{Lu})(?<!(?i:step) )");

    private static final Pattern KEYCAP = Pattern.compile("(\\d)\\x{FE0F}?\\x{20E3}");
    private static final Pattern ORNAMENT = Pattern.compile(
            "[\\p{So}\\p{Sk}\\p{Cf}\\x{FE0F}&&[^°º]]|\\*+(?!\\d)|(?<!\\S)#\\p{L}\\S*|(?<!\\S)_|_(?!\\S)");

    private static final Pattern BULLET = Pattern.compile("^(?:[-–—•·▪◦>#*]+ ?|\\[[ xX]?] )+");

    private PastedText() {}

    static List<String> lines(String text) {
        List<String> lines = text.lines()
                .map(line -> KEYCAP.matcher(line).replaceAll("$1. "))
                .map(line -> ORNAMENT.matcher(line)
                        .replaceAll(" ")
                        .replaceAll("[\\p{Z}\\p{Cc}]+", " ")
                        .strip())
                .filter(line -> !MAIL_HEADER.matcher(line).matches())
                .map(line -> SENDER.matcher(line).replaceFirst(""))
                .toList();
        return withoutSpeakers(lines)
                .flatMap(PART_IN_A_LINE::splitAsStream)
                .map(line -> BULLET.matcher(line).replaceFirst("").replace(" :", ":"))
                .filter(line -> line.codePoints().anyMatch(Character::isLetter) && !isOneOf("furniture", line))
                .toList();
    }

    /** A name before three lines or more is a speaker's, and then so is any other. */
    private static Stream<String> withoutSpeakers(List<String> lines) {
        boolean isChat = lines.stream()
                .flatMap(line -> SPEAKER.matcher(line).results().map(MatchResult::group))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()))
                .values()
                .stream()
                .anyMatch(count -> count >= 3);
        return lines.stream().map(line -> isChat ? SPEAKER.matcher(line).replaceFirst("") : line);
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
