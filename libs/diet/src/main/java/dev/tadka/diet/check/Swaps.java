package dev.tadka.diet.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The table of substitutes in {@code swaps.txt}. */
public final class Swaps {
    private final Lexicon lexicon;
    private final List<Row> rows = new ArrayList<>();

    /** @param withKinds whether the row also serves every kind of its food */
    private record Row(Ingredient food, boolean withKinds, List<String> substitutes) {}

    public Swaps(Lexicon lexicon) {
        this.lexicon = lexicon;
        for (String line : lines()) {
            String[] sides = line.split("=", -1);
            List<String> substitutes =
                    sides[1].isBlank() ? List.of() : List.of(sides[1].strip().split(", "));
            for (String name : sides[0].strip().split(", ")) {
                lexicon.find(name.replaceFirst("^any ", ""))
                        .ifPresent(food -> rows.add(new Row(food, name.startsWith("any "), substitutes)));
            }
        }
    }

    /** What can stand in for a food in the same amount, best first. */
    public List<String> substitutesFor(Ingredient food) {
        return rows.stream()
                .filter(row -> row.withKinds() ? food.isA(row.food()) : food.equals(row.food()))
                .findFirst()
                .map(Row::substitutes)
                .orElse(List.of());
    }

    /** The first substitute that is beyond doubt under the rules. */
    Optional<String> substituteFor(Ingredient offender, Rules rules) {
        return substitutesFor(offender).stream()
                .filter(name -> lexicon.find(name)
                        .filter(food -> !rules.forbid(food) && !rules.doubt(food))
                        .isPresent())
                .findFirst();
    }

    /** The table's rows, without comments. */
    static List<String> lines() {
        try (InputStream in = requireNonNull(Swaps.class.getResourceAsStream("swaps.txt"), "swaps.txt is missing")) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
