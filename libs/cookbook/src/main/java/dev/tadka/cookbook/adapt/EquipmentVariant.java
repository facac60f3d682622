package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.text.English;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A recipe's own way with other equipment, from a note such as "Without an oven, steps 4 and 5 become: ...".
 *
 * @param steps the places of the steps that it stands for, counted from 0 in the original
 */
record EquipmentVariant(Equipment equipment, boolean without, List<Integer> steps, String text) {
    private static final Pattern NOTE =
            Pattern.compile("(In|Without) (an? [a-z ]+), steps? (\\d{1,2}(?:(?:, | and )\\d{1,2})*) becomes?: (.+)");

    static Optional<EquipmentVariant> read(String note, int stepCount) {
        Matcher parts = NOTE.matcher(note);
        if (!parts.matches()) {
            return Optional.empty();
        }
        List<Integer> steps = Stream.of(parts.group(3).split(", | and "))
                .map(number -> Integer.parseInt(number) - 1)
                .toList();
        return Stream.of(Equipment.values())
                .filter(equipment -> equipment.label().equals(parts.group(2)))
                .filter(_ -> steps.stream().allMatch(step -> step >= 0 && step < stepCount))
                .findFirst()
                .map(equipment ->
                        new EquipmentVariant(equipment, parts.group(1).equals("Without"), steps, parts.group(4)));
    }

    EquipmentVariant saying(String other) {
        return new EquipmentVariant(equipment, without, steps, other);
    }

    /** "in an air fryer". */
    String opening() {
        return (without ? "without " : "in ") + equipment.label();
    }

    /** @param numbers the numbers that its steps now have */
    String note(List<Integer> numbers) {
        String listed = English.listed(numbers.stream().map(String::valueOf).toList());
        return English.capitalised(opening())
                + (numbers.size() == 1 ? ", step %s becomes: " : ", steps %s become: ").formatted(listed)
                + text;
    }
}
