package dev.tadka.cli.ingest;

import dev.tadka.contract.gateway.CookbookAddition;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What came of {@code ingest --add}, for people. */
final class AdditionText {
    private static final int SHOWN = 20;

    private AdditionText() {}

    static String of(CookbookAddition addition) {
        int added = addition.added().size();
        String headline =
                String.format(Locale.ROOT, "Added %,d %s to the cookbook.", added, added == 1 ? "recipe" : "recipes")
                        + (addition.known().isEmpty()
                                ? ""
                                : String.format(
                                        Locale.ROOT,
                                        " It had %,d already.",
                                        addition.known().size()));
        return headline
                + list(
                        "Removed by the household, and not added again",
                        addition.removed().stream()
                                .map(CookbookAddition.RecipeName::title)
                                .toList())
                + list("Not read", addition.problems());
    }

    private static String list(String heading, List<String> lines) {
        String more = lines.size() > SHOWN ? "\n  and %d more, which --json lists".formatted(lines.size() - SHOWN) : "";
        return lines.isEmpty()
                ? ""
                : lines.stream().limit(SHOWN).collect(Collectors.joining("\n  ", "\n\n" + heading + "\n  ", more));
    }
}
