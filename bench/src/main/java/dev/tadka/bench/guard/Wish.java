package dev.tadka.bench.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A request of the benchmark.
 *
 * @param unwanted finds the words that should not turn up in its answer
 */
record Wish(String request, long seed, Pattern unwanted) {
    private static final int SEEDS_OF_THE_FIRST = 20;

    /** The first request with 20 seeds and the others with one, mixed so that any first few are a fair sample. */
    static List<Wish> all() throws IOException {
        var groups = new HashMap<String, String>();
        var wishes = new ArrayList<Wish>();
        for (String line : lines()) {
            String[] parts = line.split(" [=|] ", 2);
            String words = Arrays.stream(parts[1].split(", "))
                    .map(word -> groups.getOrDefault(word, word))
                    .collect(Collectors.joining("|"));
            if (line.startsWith("@")) {
                groups.put(parts[0], words);
            } else {
                Pattern unwanted = Pattern.compile("(?i)\\b(?:" + words + ")(?:e?s)?\\b");
                LongStream.rangeClosed(1, wishes.isEmpty() ? SEEDS_OF_THE_FIRST : 1)
                        .forEach(seed -> wishes.add(new Wish(parts[0], seed, unwanted)));
            }
        }
        Collections.shuffle(wishes, new Random(1));
        return wishes;
    }

    private static List<String> lines() throws IOException {
        try (InputStream file = requireNonNull(Wish.class.getResourceAsStream("requests.txt"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .toList();
        }
    }
}
