package dev.tadka.cookbook.amount;

import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ingredients of several recipes as one list. Amounts are added only where food and measure are plainly the same. */
public final class ShoppingList {
    private static final Pattern PREPARATION =
            AmountWords.compile("(?<![\\p{L}-])" + AmountWords.pattern("same purchase") + "(?:(?:,| and) "
                    + AmountWords.pattern("same purchase") + ")*(?!-)");
    private static final Pattern SOLD_GROUND = AmountWords.compile("\\b" + AmountWords.pattern("sold ground"));
    private static final Pattern GROUND = AmountWords.compile("\\b(?:ground|powder)\\b");
    private static final Pattern STATE = AmountWords.compile("\\b" + AmountWords.pattern("other purchase"));
    private static final Pattern ASIDE = Pattern.compile("\\([^()\\d]*\\)");
    private static final Pattern PURPOSE = AmountWords.compile(",(?![^(]*\\))|\\s(?:for|to)\\s(?![\\d\\p{No}])");
    private static final Pattern MORE_THAN_ONE = AmountWords.compile("\\b(?:plus|more|extra|or|each)\\b|\\+");
    private static final Pattern TAP_WATER = AmountWords.compile("(?:hot )?water(?: as needed)?");

    /** @param factor how many times the recipe she cooks */
    public record Portion(String title, List<String> ingredients, double factor) {}

    /** @param recipes the titles of those that need it */
    public record Item(String text, List<String> recipes) {}

    /** @param measure empty for a line that stands as it is written */
    private record Purchase(String food, String measure) {}

    private record Line(Purchase purchase, MeasuredLine written, MeasuredLine bare, Portion of) {}

    private ShoppingList() {}

    /** In the order of the foods' names, so that what could not be added up stands together. Tap water is left out. */
    public static List<Item> of(List<Portion> portions) {
        Comparator<Purchase> byFood = Comparator.comparing(Purchase::food).thenComparing(Purchase::measure);
        return portions.stream()
                .flatMap(portion -> portion.ingredients().stream().map(text -> read(text, portion)))
                .filter(line -> !TAP_WATER.matcher(line.bare().food()).matches())
                .collect(Collectors.groupingBy(Line::purchase, () -> new TreeMap<>(byFood), Collectors.toList()))
                .values()
                .stream()
                .flatMap(lines -> lines.getFirst().purchase().measure().isEmpty() ? asWritten(lines) : added(lines))
                .toList();
    }

    private static Line read(String text, Portion portion) {
        MeasuredLine written = MeasuredLine.parse(text);
        String head = ASIDE.matcher(PURPOSE.split(text, 2)[0]).replaceAll(" ");
        MeasuredLine bare = MeasuredLine.parse(PREPARATION
                .matcher(head)
                .replaceAll(" ")
                .replaceAll(" {2,}", " ")
                .strip());
        List<String> words = new ArrayList<>(Wording.stems(
                SOLD_GROUND.matcher(bare.food()).find()
                        ? GROUND.matcher(bare.food()).replaceAll("")
                        : bare.food()));
        boolean adds = !words.isEmpty()
                && bare.amount().isPresent()
                && bare.amount().equals(written.amount())
                && !MORE_THAN_ONE.matcher(text).find()
                && isAllThatItAsks(written, bare);
        if (!adds) {
            return new Line(new Purchase(String.join(" ", words), ""), written, bare, portion);
        }
        Unit unit = bare.amount().orElseThrow().unit();
        // "2 cloves garlic" is "2 garlic cloves".
        words.addAll(unit.measures() ? List.of() : Wording.stems(unit.name()));
        String states = STATE.matcher(text)
                .results()
                .map(state -> state.group().toLowerCase(Locale.ROOT))
                .filter(state -> !head.toLowerCase(Locale.ROOT).contains(state))
                .collect(Collectors.joining(", "));
        MeasuredLine shown = states.isEmpty() ? bare : MeasuredLine.parse(bare.text() + ", " + states);
        return new Line(new Purchase(String.join(" ", words), unit.kind() + " " + states), written, shown, portion);
    }

    /** "1 tsp yeast, stirred into 2 tbsp milk" and "1 red, green and yellow pepper" go on past their first comma. */
    private static boolean isAllThatItAsks(MeasuredLine written, MeasuredLine bare) {
        return written.amountCount() == bare.amountCount()
                && CountedFood.in(bare.food(), 0).isPresent();
    }

    private static Stream<Item> added(List<Line> lines) {
        if (lines.size() == 1) {
            return asWritten(lines);
        }
        List<Amount> amounts = lines.stream()
                .map(line -> line.bare().amount().orElseThrow().times(line.of().factor()))
                .toList();
        Unit unit = Collections.max(
                        amounts,
                        Comparator.comparingDouble(
                                each -> each.high() * each.unit().size()))
                .unit();
        var total = new Amount(
                amounts.stream()
                        .mapToDouble(each -> (unit.measures() ? each.in(unit) : each).low())
                        .sum(),
                amounts.stream()
                        .mapToDouble(each -> (unit.measures() ? each.in(unit) : each).high())
                        .sum(),
                unit.measures() ? unit : amounts.getFirst().unit());
        return Stream.of(new Item(lines.getFirst().bare().with(total), titles(lines)));
    }

    /** "Salt to taste" is said once. A line with an amount is said for each recipe, since each needs that much. */
    private static Stream<Item> asWritten(List<Line> lines) {
        Map<Boolean, List<Line>> byAmount = lines.stream()
                .collect(Collectors.partitioningBy(line ->
                        line.written().amount().isPresent() || !line.written().scales()));
        Stream<Item> once = byAmount.getOrDefault(false, List.of()).stream()
                .collect(Collectors.groupingBy(
                        line -> Wording.stems(line.written().text()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(same -> new Item(same.getFirst().written().text(), titles(same)));
        return Stream.concat(
                byAmount.getOrDefault(true, List.of()).stream()
                        .map(line -> new Item(scaled(line), titles(List.of(line)))),
                once);
    }

    private static String scaled(Line line) {
        double factor = line.of().factor();
        return line.written().scaled(factor) + (factor == 1 || line.written().scales() ? "" : " (not scaled)");
    }

    private static List<String> titles(List<Line> lines) {
        return lines.stream().map(line -> line.of().title()).distinct().toList();
    }
}
