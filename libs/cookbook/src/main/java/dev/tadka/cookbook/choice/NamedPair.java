package dev.tadka.cookbook.choice;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Two dishes that she names as one meal, by {@code pairs.txt}.
 *
 * @param first her text without the second dish
 * @param second the name by which the second dish is searched for
 * @param words what was taken out of her text
 */
record NamedPair(String first, String second, String words) {
    private static final String JOINER = "(?: ?[-&+] ?| (?:and|n|aur|with|w) (?:some |a |hot )?| )";
    private static final List<DataBlock> BLOCKS = DataBlock.in(NamedPair.class, "pairs.txt");
    private static final Cues AT_HAND = Cues.of(BLOCKS.getFirst().lines());
    private static final List<Partner> PARTNERS =
            BLOCKS.stream().skip(1).map(NamedPair::partner).toList();

    private record Partner(String name, Pattern pattern) {}

    static Optional<NamedPair> in(String text, Lexicon lexicon) {
        for (Partner partner : PARTNERS) {
            Matcher pair = partner.pattern().matcher(text);
            if (pair.find() && !goesOn(text, pair.end(), lexicon) && !AT_HAND.anywhereIn(Wording.plain(text))) {
                String first = text.substring(0, pair.start(1)) + text.substring(pair.end());
                return Optional.of(new NamedPair(first, partner.name(), pair.group(1)));
            }
        }
        return Optional.empty();
    }

    /** "Dal rice khichdi" and "curry with rice noodles" name something else. */
    private static boolean goesOn(String text, int end, Lexicon lexicon) {
        return lexicon.mentions(text).stream()
                .anyMatch(next -> next.end() > end
                        && (next.start() < end
                                || text.substring(end, next.start()).equals(" "))
                        && !next.text().matches("(?i)(jain|vegan|eggless|gluten|dairy)\\b.*"));
    }

    private static Partner partner(DataBlock block) {
        String after = String.join("|", block.listed("after:"));
        String said = String.join("|", block.listed("said:"));
        return new Partner(
                block.heading(), Pattern.compile("(?i)\\b(?:%s)s?(%s(?:%s)s?)\\b".formatted(after, JOINER, said)));
    }
}
