package dev.tadka.contract.eval;

import java.util.stream.LongStream;

/** How one side answers, apart from whether it is right. Times include any wait for a slot. */
public record AnswerStatistics(
        String model,
        int answers,
        double meanTokens,
        double meanEmoji,
        long loops,
        long cutOff,
        Spread firstTokenMillis,
        Spread totalMillis,
        CacheUse cacheUse) {

    public record Spread(long median, long p95) {
        public static Spread of(LongStream values) {
            long[] sorted = values.sorted().toArray();
            return new Spread(sorted[(sorted.length - 1) / 2], sorted[(int) Math.ceil(0.95 * sorted.length) - 1]);
        }
    }
}
