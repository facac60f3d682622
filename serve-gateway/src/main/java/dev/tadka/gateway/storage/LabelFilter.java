package dev.tadka.gateway.storage;

import dev.tadka.platform.web.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a list's query parameter that names one of a few choices. */
public final class LabelFilter {
    private LabelFilter() {}

    /** Empty when the parameter was left out. A label that no choice has is refused. */
    public static <T> Optional<T> read(String name, @Nullable String given, T[] choices, Function<T, String> label) {
        List<String> labels = Arrays.stream(choices).map(label).toList();
        if (given != null && !labels.contains(given)) {
            throw Problems.badField(name, "must be one of " + String.join(", ", labels));
        }
        return Optional.ofNullable(given).map(known -> choices[labels.indexOf(known)]);
    }
}
