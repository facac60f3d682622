package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a dataset holds, as its manifest records it.
 *
 * @param rows kept rows
 * @param dishes the groups that the splits were dealt from
 * @param kinds kept rows by kind, or by {@code import} and {@code feedback}
 * @param rejected rejected attempts by reason
 * @param licenses source recipes by licence
 * @param pairs preference pairs to train on
 * @param complaints those of the household that are held out for the test
 */
public record DatasetSummary(
        long rows,
        long dishes,
        Map<String, Long> splits,
        Map<String, Long> kinds,
        Map<String, Long> tasks,
        Map<String, Long> rejected,
        Map<String, Long> licenses,
        Long pairs,
        Long complaints) {
    public DatasetSummary {
        pairs = requireNonNullElse(pairs, 0L);
        complaints = requireNonNullElse(complaints, 0L);
    }

    /** The kept rows that hold the teacher's words. */
    public long byTeacher() {
        return kinds.entrySet().stream()
                .filter(kind -> kind.getKey().startsWith("teacher"))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    public String headline() {
        long rejects = rejected.values().stream().mapToLong(Long::longValue).sum();
        return "Kept %d rows about %d dishes (%d train, %d validation, %d test), %d of them with the teacher's words, and rejected %d%s."
                        .formatted(
                                rows,
                                dishes,
                                splits.getOrDefault("train", 0L),
                                splits.getOrDefault("validation", 0L),
                                splits.getOrDefault("test", 0L),
                                byTeacher(),
                                rejects,
                                rejects == 0 ? "" : " (" + inWords(rejected) + ")")
                + (pairs == 0 ? "" : " Preference pairs: " + pairs + ".")
                + (complaints == 0 ? "" : " Complaints held out for the test: " + complaints + ".");
    }

    public static String inWords(Map<?, ? extends Number> counts) {
        return counts.entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .collect(Collectors.joining(", "));
    }
}
