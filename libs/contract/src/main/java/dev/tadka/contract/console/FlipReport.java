package dev.tadka.contract.console;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.flip.FlipCurve;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the experiments on one run's stages found.
 *
 * @param notes what could not be tried, and why
 */
public record FlipReport(
        List<StageFlip> stages,
        List<LoadTrial> loads,
        List<WriterTrial> writers,
        List<DecodingTrial> decoding,
        List<String> notes) {

    /**
     * @param row the key of its scorecard row, such as {@code train-full}
     * @param piece the work that was slowed, in words
     */
    public record StageFlip(String row, String piece, FlipCurve curve) {}

    /** From the launch to the first token. A pod's node keeps its page cache, so it has no cold time. */
    public record LoadTrial(
            String role, String loader, @Nullable Double coldSeconds, double warmSeconds) {}

    public record WriterTrial(int writers, boolean onHosts, double saveBytesPerSecond, double restoreBytesPerSecond) {}

    /**
     * @param wallTokensPerSecond what memory's rate allows that many requests at once
     * @param kvCacheShare its peak, where the engine reports it
     */
    public record DecodingTrial(
            String role,
            int requests,
            double tokensPerSecond,
            @Nullable Double wallTokensPerSecond,
            @Nullable Double kvCacheShare,
            Bottleneck bottleneck) {}
}
