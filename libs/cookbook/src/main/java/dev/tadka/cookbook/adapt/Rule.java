package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.text.English;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One block of a data file of this package. Each file begins by saying what its labels mean. */
final class Rule {
    private static final List<String> CUE_LABELS =
            List.of("said", "skip", "title has", "line has", "steps have", "used in");

    private static final int MOST_REMEMBERED = 500;

    private final DataBlock block;
    private final Map<Ingredient, Boolean> isFor = new ConcurrentHashMap<>();
    private final List<Named> foods = new ArrayList<>();
    private final Map<String, Cues> cues = new HashMap<>();
    private final Map<String, List<String>> values = new HashMap<>();

    private record Named(Ingredient food, boolean withKinds) {}

    private Rule(DataBlock block, Lexicon lexicon, boolean headedByFoods) {
        this.block = block;
        for (String line : block.lines()) {
            String[] parts = line.split(": ", 2);
            values.computeIfAbsent(parts[0], _ -> new ArrayList<>()).add(parts[1]);
        }
        CUE_LABELS.stream().filter(values::containsKey).forEach(label -> cues.put(label, Cues.of(all(label))));
        for (String name :
                headedByFoods ? List.of(heading().split(" -> ", -1)[0].split(", ")) : listed("foods")) {
            // A user's faulty line may hide a name, and the rule then does without it.
            lexicon.find(name.replaceFirst("^any ", ""))
                    .ifPresent(food -> foods.add(new Named(food, name.startsWith("any "))));
        }
    }

    /** Rules whose headings list the foods that they are for. */
    static List<Rule> ofFoods(String file, Lexicon lexicon) {
        return DataBlock.in(Rule.class, file).stream()
                .map(block -> new Rule(block, lexicon, true))
                .toList();
    }

    /** Rules whose headings are names. */
    static List<Rule> named(String file, Lexicon lexicon) {
        return DataBlock.in(Rule.class, file).stream()
                .map(block -> new Rule(block, lexicon, false))
                .toList();
    }

    String heading() {
        return block.heading();
    }

    boolean isFor(Ingredient food) {
        // Each line of each candidate is held against every rule, and the lines share few foods.
        return isFor.size() < MOST_REMEMBERED ? isFor.computeIfAbsent(food, this::names) : names(food);
    }

    private boolean names(Ingredient food) {
        return heading().startsWith("anything ")
                || foods.stream()
                        .anyMatch(named -> named.withKinds()
                                ? FoodClasses.isAny(food, named.food().name())
                                : food.equals(named.food()));
    }

    boolean isFor(Line line) {
        return line.food().filter(this::isFor).isPresent();
    }

    /** What follows the arrow of its heading. */
    List<String> options() {
        String[] sides = heading().split(" -> ", -1);
        return List.of(sides[sides.length == 1 || sides[1].equals("each other") ? 0 : 1]
                .replace("any ", "")
                .split(", "));
    }

    List<String> all(String label) {
        return values.getOrDefault(label, List.of());
    }

    Optional<String> value(String label) {
        return all(label).stream().findFirst();
    }

    List<String> listed(String label) {
        return all(label).stream().flatMap(line -> Stream.of(line.split(", "))).toList();
    }

    double number(String label, double otherwise) {
        return value(label)
                .map(text -> Double.parseDouble(text.split(" ", -1)[0]))
                .orElse(otherwise);
    }

    /** How long a step that took so many minutes takes under this rule. */
    long minutesInsteadOf(long minutes) {
        return Math.max((long) number("at least", 1), Math.round(minutes * number("time", 1)));
    }

    Optional<Cues> cues(String label) {
        return Optional.ofNullable(cues.get(label));
    }

    /** A text with each "old > new" of a label applied to whole words, keeping a capital. */
    String reworded(String label, String text) {
        String result = text;
        for (String pair : all(label)) {
            String[] sides = pair.split(" >( |$)", -1);
            result = Pattern.compile("(?i)" + (sides[1].isEmpty() ? ",? ?" : "") + "\\b(?:" + sides[0] + ")\\b")
                    .matcher(result)
                    .replaceAll(old ->
                            Character.isUpperCase(old.group().charAt(0)) ? English.capitalised(sides[1]) : sides[1]);
        }
        return result;
    }
}
