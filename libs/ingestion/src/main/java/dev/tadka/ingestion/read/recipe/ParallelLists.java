package dev.tadka.ingestion.read.recipe;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Amounts or units in a list of their own beside the list of foods, as Food.com's data has them. */
final class ParallelLists {
    private ParallelLists() {}

    /** One for each place of the list, and empty where it holds nothing. */
    static List<String> items(JsonNode value) {
        return value.isArray()
                ? value.valueStream()
                        .map(FieldValues::text)
                        .map(Lines::asQuantity)
                        .toList()
                : value.isString() ? ListCells.everyItem(value.stringValue()) : List.of(FieldValues.text(value));
    }

    /** Empty where the lists do not line up, since a wrong amount is worse than none. */
    static Optional<List<String>> joined(List<String> before, List<String> foods) {
        if (before.size() != foods.size() || foods.stream().allMatch(Lines::startsWithAmount)) {
            return Optional.empty();
        }
        return Optional.of(IntStream.range(0, foods.size())
                .mapToObj(at -> (before.get(at) + " " + foods.get(at)).strip())
                .toList());
    }
}
