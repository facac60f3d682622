package dev.tadka.bench.ingest;

import java.util.Comparator;
import java.util.List;

/**
 * One library's rounds over the same records.
 *
 * @param flagged the rows that it holds to have a near-duplicate
 */
record Timing(String name, String version, List<Round> rounds, List<Integer> flagged) {
    record Round(double seconds, double cpuSeconds) {}

    Round fastest() {
        return rounds.stream().min(Comparator.comparingDouble(Round::seconds)).orElseThrow();
    }
}
