package dev.tadka.cookbook.choice;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Other words to search by when her own find nothing ready, from the data files of this package. */
final class OtherNames {
    /** @param replaced the words of hers that are no longer in the text, and so ask for no food */
    record Reworded(String text, String replaced) {}

    private record OtherName(String words, String letters, Pattern pattern, String usual) {}

    private record Use(Cues said, String dish) {}

    private static final List<OtherName> LONGEST_FIRST = DataBlock.in(OtherNames.class, "other-names.txt").stream()
            .flatMap(block -> block.lines().stream())
            .map(line -> line.split(" = ", 2))
            .flatMap(sides -> Stream.of(sides[1].split(", "))
                    .map(name -> new OtherName(name, lettersOf(name), pattern(name), sides[0])))
            .sorted(Comparator.comparingInt(name -> -name.words().length()))
            .toList();
    private static final List<Use> LEFTOVERS = uses("leftovers.txt");
    private static final List<Use> VERSIONS = uses("versions.txt");

    private static final List<DataBlock> PLAIN_DISHES = DataBlock.in(OtherNames.class, "plain-dishes.txt");

    private OtherNames() {}

    static List<String> forAnyFoods(boolean withMeat) {
        return (withMeat ? PLAIN_DISHES.getLast() : PLAIN_DISHES.getFirst()).lines();
    }

    /** Her text with the usual name of a dish in the place of a regional one. */
    static Optional<Reworded> usualName(String text) {
        String letters = lettersOf(text);
        for (OtherName name : LONGEST_FIRST) {
            if (!letters.contains(name.letters())) {
                continue;
            }
            Matcher found = name.pattern().matcher(text);
            if (found.find()) {
                String usual = text.substring(0, found.start()) + name.usual() + text.substring(found.end());
                return Optional.of(new Reworded(usual, found.group()));
            }
        }
        return Optional.empty();
    }

    /** The dish that rules can make from the cooked food that she has left. */
    static Optional<String> useOfLeftovers(String text) {
        return calledFor(LEFTOVERS, text);
    }

    /** The dish that is her dish made as she wishes: rava idli, for idli with no fermenting. */
    static Optional<String> version(String text) {
        return calledFor(VERSIONS, text);
    }

    private static List<Use> uses(String file) {
        return DataBlock.in(OtherNames.class, file).stream()
                .map(block -> new Use(Cues.of(block.lines()), block.heading()))
                .toList();
    }

    private static Optional<String> calledFor(List<Use> uses, String text) {
        Wording said = Wording.plain(text);
        return uses.stream()
                .filter(use -> use.said().anywhereIn(said))
                .map(Use::dish)
                .findFirst();
    }

    /** A text that lacks a name's letters cannot match its pattern, and is far quicker to rule out. */
    private static String lettersOf(String text) {
        return text.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
    }

    private static Pattern pattern(String name) {
        return Pattern.compile("(?i)\\b" + name.replace(" ", "[ -]?") + "s?\\b");
    }
}
