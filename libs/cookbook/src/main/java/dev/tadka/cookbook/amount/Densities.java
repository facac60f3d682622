package dev.tadka.cookbook.amount;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.DataBlock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Roughly what a volume or a count of a food weighs, from weights.txt. */
public final class Densities {
    /** @param rough whether the weight is only that of the food's family */
    record Cup(double grams, boolean liquid, boolean rough) {}

    private static final Map<String, Cup> CUPS = new HashMap<>();
    private static final Map<String, Double> PIECES = new HashMap<>();
    private static final Map<String, Pattern> STATES = Map.of(
            "cooked",
            AmountWords.compile("\\b(?:cooked|boiled|canned|tinned|leftover|steamed|mashed|drained)\\b"),
            "sprouted",
            AmountWords.compile("\\bsprouted\\b"),
            "frozen",
            AmountWords.compile("\\bfrozen\\b"),
            "ground",
            AmountWords.compile("\\bground\\b"),
            "brewed",
            AmountWords.compile("\\b(?:brewed|strong|hot|cold)\\b"));
    private static final Pattern LEAF = AmountWords.compile("\\b(?:leaf|leaves)\\b");
    private static final Pattern SLICE = AmountWords.compile("\\b(?:slice|ring|wedge)s?\\b");
    private static final Pattern BULB = AmountWords.compile("\\b(?:head|bulb)s?\\b");
    private static final Pattern SMALL = AmountWords.compile("\\b(?:small|baby)\\b");
    private static final Pattern LARGE = AmountWords.compile("\\b(?:large|big)\\b");

    static {
        for (DataBlock block : DataBlock.in(Densities.class, "weights.txt")) {
            String heading = block.heading();
            for (String line : block.lines()) {
                String[] gramsAndFoods = line.split(" ", 2);
                double grams = Double.parseDouble(gramsAndFoods[0]);
                for (String food : gramsAndFoods[1].split(", ", -1)) {
                    String name =
                            Lexicon.builtIn().named(food).map(Ingredient::name).orElse(food);
                    if (heading.equals("each")) {
                        PIECES.putIfAbsent(name, grams);
                    } else {
                        CUPS.putIfAbsent(name, new Cup(grams, heading.equals("liquid"), heading.equals("rough cup")));
                    }
                }
            }
        }
    }

    private Densities() {}

    /**
     * The approximate weight of a line's food, taking the middle of a range. A volume of an unknown food weighs as much
     * as water. Empty when the line has no amount, or counts something of unknown size.
     */
    public static OptionalDouble grams(MeasuredLine line, Lexicon lexicon) {
        return line.amount()
                .flatMap(amount -> gramsInOne(amount.unit(), line, lexicon).map(grams -> grams * amount.middle()))
                .map(OptionalDouble::of)
                .orElse(OptionalDouble.empty());
    }

    /** Roughly what a 240 ml cup of a food weighs. */
    public static OptionalDouble gramsPerCup(String food, Lexicon lexicon) {
        return cupOf(food, lexicon).map(cup -> OptionalDouble.of(cup.grams())).orElse(OptionalDouble.empty());
    }

    static Optional<Cup> cupOf(String food, Lexicon lexicon) {
        return lookUp(CUPS, food, lexicon);
    }

    static boolean packsIntoACup(String food, Lexicon lexicon) {
        return Collections.disjoint(names(food, lexicon), AmountWords.list("weighed"));
    }

    private static Optional<Double> gramsInOne(Unit unit, MeasuredLine line, Lexicon lexicon) {
        if (unit.kind() == Unit.Kind.WEIGHT) {
            return Optional.of(unit.size());
        }
        if (unit.kind() == Unit.Kind.VOLUME) {
            double cup = Unit.CUP.size();
            return Optional.of(gramsPerCup(line.food(), lexicon).orElse(cup) * unit.size() / cup);
        }
        return line.sizeOfEach()
                .flatMap(size -> gramsInOne(size.unit(), line, lexicon).map(grams -> grams * size.middle()))
                .or(() -> unit.size() > 0 ? Optional.of(unit.size()) : piece(unit, line, lexicon));
    }

    private static Optional<Double> piece(Unit unit, MeasuredLine line, Lexicon lexicon) {
        if (unit.isContainer() || List.of("cube", "strip", "sheet").contains(unit.name())) {
            return Optional.empty();
        }
        String text = line.text().split(",", 2)[0];
        double size = SMALL.matcher(text).find() ? 0.7 : LARGE.matcher(text).find() ? 1.3 : 1;
        return lookUp(PIECES, line.food(), lexicon).map(grams -> {
            if (LEAF.matcher(text).find()) {
                return Math.min(grams, 10);
            }
            if (SLICE.matcher(text).find()) {
                return Math.min(grams, 30);
            }
            // The table has a clove of garlic, and a head holds about ten.
            return size * (grams < 10 && BULB.matcher(text).find() ? grams * 10 : grams);
        });
    }

    private static <T> Optional<T> lookUp(Map<String, T> table, String food, Lexicon lexicon) {
        List<String> states = STATES.keySet().stream()
                .sorted()
                .filter(state -> STATES.getOrDefault(state, LEAF).matcher(food).find())
                .toList();
        List<String> names = names(food, lexicon);
        // "Cooked kidney beans" weigh as cooked beans do, whatever is known of dry kidney beans.
        return states.stream()
                .flatMap(state -> names.stream().map(name -> table.get(state + " " + name)))
                .flatMap(found -> Optional.ofNullable(found).stream())
                .findFirst()
                .or(() -> names.stream().filter(table::containsKey).findFirst().map(table::get));
    }

    /** The names that the line's first food may be listed by, the most exact first. In "rice, soaked in water" it is rice. */
    private static List<String> names(String food, Lexicon lexicon) {
        Mention head = null;
        for (Mention mention : lexicon.readIngredientLine(food).mentions()) {
            if (head != null && !food.substring(head.end(), mention.start()).isBlank()) {
                break;
            }
            head = mention;
        }
        var names = new ArrayList<String>();
        if (head != null) {
            String next = food.substring(head.end()).toLowerCase(Locale.ROOT);
            List.of("powder", "paste", "puree", "juice").stream()
                    .filter(form -> next.startsWith(" " + form))
                    .forEach(names::add);
            String name = head.ingredient().name();
            names.add(name);
            names.add(name.substring(name.lastIndexOf(' ') + 1));
            names.addAll(head.ingredient().families());
        }
        return names;
    }
}
