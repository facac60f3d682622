package dev.tadka.eval.report;

import dev.tadka.cookbook.Repetition;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.replay.CacheUse;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.eval.replay.Side;
import java.util.List;
import java.util.stream.LongStream;

/** How one side answers, apart from whether it is right. Times include any wait for a slot. */
public record Manner(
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
        static Spread of(LongStream values) {
            long[] sorted = values.sorted().toArray();
            return new Spread(sorted[(sorted.length - 1) / 2], sorted[(int) Math.ceil(0.95 * sorted.length) - 1]);
        }
    }

    static Manner of(List<Graded> graded, Side side, CacheUse cacheUse) {
        List<Exchange> all = graded.stream()
                .map(Graded::exchange)
                .filter(exchange -> exchange.side() == side)
                .toList();
        return new Manner(
                all.getFirst().model(),
                all.size(),
                all.stream().mapToInt(Exchange::completionTokens).average().orElseThrow(),
                all.stream()
                        .mapToLong(exchange -> emoji(exchange.answer()))
                        .average()
                        .orElseThrow(),
                all.stream().filter(exchange -> Repetition.loops(exchange.answer())).count(),
                all.stream().filter(exchange -> !exchange.ranToItsEnd()).count(),
                Spread.of(all.stream().mapToLong(Exchange::firstTokenMillis)),
                Spread.of(all.stream().mapToLong(Exchange::totalMillis)),
                cacheUse);
    }

    private static long emoji(String answer) {
        return answer.codePoints()
                .filter(point -> point > 0xFF && Character.isExtendedPictographic(point))
                .count();
    }
}
