package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.toMap;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A dish that a title or a request names, with what {@code dishes.txt} says of it and of its kind.
 *
 * @param name as it was written
 */
record NamedDish(String name, Traits traits) {
    private static final Map<String, Method> METHODS = DataBlock.in(NamedDish.class, "methods.txt").stream()
            .collect(toMap(DataBlock::heading, block -> new Method(block.heading(), Cues.of(block.lines()))));
    private static final List<Entry> ENTRIES = DataBlock.in(NamedDish.class, "dishes.txt").stream()
            .flatMap(NamedDish::entries)
            .toList();
    private static final Cues ANY_NAME =
            Cues.of(ENTRIES.stream().map(Entry::written).toList());
    private static final int ASIDE_REACH = 3;

    record Method(String name, Cues shownBy) {}

    /** @param words the alternatives, as the data file has them */
    record Need(List<String> words, FoodGroup foods) {}

    record Traits(
            List<String> kinds, List<Need> needs, List<FoodGroup> never, List<Method> methods, List<Method> wrong) {
        static Traits parse(List<String> items) {
            var traits = new Traits(
                    new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (String item : items) {
                String rest = item.substring(item.indexOf(' ') + 1);
                switch (item.substring(0, Math.max(0, item.indexOf(' ')))) {
                    case "is" -> traits.kinds.add(rest);
                    case "never" -> traits.never.add(FoodGroup.of(rest));
                    case "gets" -> traits.methods.add(method(rest));
                    case "not" -> traits.wrong.add(method(rest));
                    default -> traits.needs.add(new Need(List.of(item.split("/", -1)), FoodGroup.of(item)));
                }
            }
            return traits;
        }
    }

    private record Entry(String written, Cues names, Traits traits) {}

    boolean is(String kind) {
        return traits.kinds().contains(kind);
    }

    /** Whether it is eaten by the spoonful or not at all, as a pickle or a spice mix is, so that no bound holds. */
    static boolean isConcentrate(String title) {
        Wording words = Wording.plain(title);
        return SenseCues.get("preserving").anywhereIn(words)
                || IntStream.rangeClosed(1, words.size())
                        .anyMatch(at -> SenseCues.get("concentrate").endBefore(words, at)
                                && SenseCues.get("ends-a-name").startAt(words, at));
    }

    /** The first dish that a text is about: the cake of "chai cake", and none in "a side for biryani". A later line overrides. */
    static Optional<NamedDish> namedBy(String text) {
        return text.lines()
                .flatMap(line -> namedBy(Wording.plain(line)).stream())
                .reduce((_, later) -> later);
    }

    private static Optional<NamedDish> namedBy(Wording words) {
        for (int at = 0; at < words.size(); at++) {
            int length = ANY_NAME.lengthAt(words, at);
            int end = at + length;
            if (length > 0
                    && SenseCues.get("ends-a-name").startAt(words, end)
                    && !SenseCues.get("before-another-dish").shortlyBefore(words, at, ASIDE_REACH)) {
                int from = at;
                return ENTRIES.stream()
                        .filter(entry -> entry.names().lengthAt(words, from) == length)
                        .findFirst()
                        .map(entry -> new NamedDish(words.written(from, end), entry.traits()));
            }
        }
        return Optional.empty();
    }

    private static Stream<Entry> entries(DataBlock kind) {
        return kind.lines().stream().map(line -> {
            List<String> parts = List.of(line.split(": ", -1));
            List<String> items = Stream.concat(
                            Stream.of(kind.heading()), parts.stream().skip(1))
                    .flatMap(list -> Stream.of(list.split(", ")))
                    .toList();
            return new Entry(parts.getFirst(), Cues.of(List.of(parts.getFirst())), Traits.parse(items));
        });
    }

    private static Method method(String name) {
        return Optional.ofNullable(METHODS.get(name))
                .orElseThrow(() -> new IllegalStateException("methods.txt has no method '" + name + "'"));
    }
}
