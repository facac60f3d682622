package dev.tadka.cookbook;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A corpus that a cluster made has {@code recipes-00000.jsonl} and so on, where any other has {@code recipes.jsonl}. */
public final class CorpusParts {
    public static final String RECIPES = "recipes.jsonl";

    private CorpusParts() {}

    public static String name(String whole, int part) {
        return whole.replace(".jsonl", String.format(Locale.ROOT, "-%05d.jsonl", part));
    }

    /** The files that stand for {@code whole}, in order, among the names in a corpus's manifest. */
    public static List<String> of(String whole, Collection<String> names) {
        Pattern part = Pattern.compile(whole.replace(".jsonl", "-\\d+\\.jsonl"));
        List<String> parts = names.stream()
                .filter(part.asMatchPredicate())
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        return parts.isEmpty() ? List.of(whole) : parts;
    }

    /** The kept recipes, read lazily; close the stream. */
    public static Stream<CorpusRecipe> recipes(Path folder, Collection<String> names) {
        return JsonLines.read(of(RECIPES, names).stream().map(folder::resolve).toList(), CorpusRecipe.class);
    }
}
