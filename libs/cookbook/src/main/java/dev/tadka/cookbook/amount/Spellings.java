package dev.tadka.cookbook.amount;

import dev.tadka.diet.reading.DataBlock;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The ways in which units are written, from units.txt. */
final class Spellings {
    record Spelling(String unit, String kind, String mark, double size, String one, String many) {}

    private static final Map<String, Spelling> ALL = load();
    /** Goes before a unit in a regular expression, so that "bottle gourd" is not read as a bottle. */
    static final String NOT_A_FOOD = "(?!" + AmountWords.pattern("not a unit") + ")";

    static final String PATTERN = NOT_A_FOOD + AmountWords.anyOf(ALL.keySet());

    private Spellings() {}

    /** Case counts only where it tells two units apart: "T" is a tablespoon, and "t" a teaspoon. */
    static Optional<Spelling> of(String written) {
        return Optional.ofNullable(ALL.getOrDefault(written, ALL.get(written.toLowerCase(Locale.ROOT))));
    }

    /** A spelling in the singular or the plural. An abbreviation stays as it is. */
    static String inflected(String written, boolean many) {
        return of(written)
                .filter(known -> !known.one().equals(known.many()))
                .map(known -> many ? known.many() : known.one())
                .orElse(written);
    }

    private static Map<String, Spelling> load() {
        var all = new HashMap<String, Spelling>();
        for (DataBlock block : DataBlock.in(Spellings.class, "units.txt")) {
            String[] heading = (block.heading() + " ").split(" ", -1);
            for (String line : block.lines()) {
                String[] sizeAndNames = line.split(" ", 2);
                String unit = sizeAndNames[1].split("[,/]", 2)[0];
                for (String name : sizeAndNames[1].split(", ", -1)) {
                    String[] forms = name.split("/", -1);
                    double size = Double.parseDouble(sizeAndNames[0]);
                    var spelling = new Spelling(unit, heading[0], heading[1], size, forms[0], forms[forms.length - 1]);
                    all.put(spelling.one(), spelling);
                    all.put(spelling.many(), spelling);
                }
            }
        }
        return all;
    }
}
