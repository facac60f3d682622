package dev.tadka.bench.guard;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/**
 * A request of the benchmark.
 *
 * @param unwanted what must not turn up in its answer, as {@link WordSearch} takes it
 */
record GuardRequest(String request, long seed, List<String> unwanted) {
    private static final int SEEDS_OF_THE_FIRST = 20;

    /** The first request with 20 seeds and the others with one, mixed so that any first few are a fair sample. */
    static List<GuardRequest> all() throws IOException {
        var wishes = new ArrayList<GuardRequest>();
        for (String line : GuardData.lines("requests.txt")) {
            String[] parts = line.split(" \\| ", 2);
            List<String> unwanted = List.of(parts[1].split(", "));
            LongStream.rangeClosed(1, wishes.isEmpty() ? SEEDS_OF_THE_FIRST : 1)
                    .forEach(seed -> wishes.add(new GuardRequest(parts[0], seed, unwanted)));
        }
        Collections.shuffle(wishes, new Random(1));
        return wishes;
    }
}
