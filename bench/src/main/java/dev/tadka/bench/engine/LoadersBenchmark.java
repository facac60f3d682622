package dev.tadka.bench.engine;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.launch.Launch;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.StoragePython;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "loaders", description = "The time to load a model with each loader, cold and warm, from each folder.")
public final class LoadersBenchmark extends Benchmark {
    private static final List<String> VLLM_LOADERS = List.of("auto", "fastsafetensors", "runai_streamer");
    private static final List<String> LLAMA_LOADERS = List.of("mapped", "unmapped");
    private static final int CONTEXT_TOKENS = 512;
    private static final int COMPARED_TOKENS = 16;

    /**
     * @param seconds from the launch to the first token
     * @param readMegabytes what the engine's processes read from storage, not from the page cache
     */
    record Row(
            String folder,
            String loader,
            String pageCache,
            double seconds,
            @Nullable Double busiestThreadPercent,
            @Nullable Double readMegabytes,
            @Nullable Double megabytesPerSecond,
            String bottleneck,
            boolean sameOutput) {}

    @Mixin
    EngineOptions engine = new EngineOptions();

    @Option(names = "--loader", paramLabel = "NAME", description = "Only this one; may be repeated.")
    List<String> chosen = List.of();

    private final List<Row> rows = new ArrayList<>();
    private @Nullable String firstOutput;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (!engine.vllm && !LLAMA_LOADERS.containsAll(chosen)) {
            throw new BenchmarkFailed("--loader must be mapped or unmapped on llama-server.");
        }
        List<String> loaders = chosen.isEmpty() ? (engine.vllm ? VLLM_LOADERS : LLAMA_LOADERS) : chosen;
        say("Preparing " + engine.model);
        Weights original = engine.weights();
        var results = new Results();
        int failed = 0;
        for (Path folder : engine.folders) {
            try (var copy = ScratchFolder.under(folder);
                    var scratch = ScratchFolder.under(BenchmarkFolders.cache().resolve("bench"))) {
                Weights weights = original.copyTo(copy.folder());
                boolean cached = false;
                for (String loader : loaders) {
                    try {
                        // Warm comes first, since the cold load's verdict rests on the two times.
                        if (!cached) {
                            load(folder, weights, loader, "to fill the page cache", Double.NaN, scratch.folder());
                        }
                        Row warm = load(folder, weights, loader, "warm", Double.NaN, scratch.folder());
                        cached = false;
                        StoragePython.fromEnvironment().evict(weights.files());
                        rows.add(load(folder, weights, loader, "cold", warm.seconds(), scratch.folder()));
                        rows.add(warm);
                        cached = true;
                    } catch (BenchmarkFailed e) {
                        failed++;
                        results.note("Loader " + loader + " failed from " + folder + ". " + e.getMessage());
                    }
                }
            }
        }
        return results.table("loads", rows)
                .target(BenchmarkTarget.atMost(
                        "loads with another output (at most)",
                        (double) rows.stream().filter(row -> !row.sameOutput()).count(),
                        0))
                .target(BenchmarkTarget.atMost("loaders that failed (at most)", failed, 0));
    }

    /** @param warmSeconds not a number, unless this is the cold load */
    private Row load(Path folder, Weights weights, String loader, String pageCache, double warmSeconds, Path scratch)
            throws IOException, InterruptedException {
        say("Loading from " + folder + ": " + loader + ", " + pageCache);
        UnaryOperator<Launch> options =
                loader.equals("unmapped") ? Engine.withOptions("--no-mmap") : Engine.withOptions();
        var profiles = new ArrayList<PhaseProfile>();
        long started = System.nanoTime();
        try (var server = new Engine(weights, loader, CONTEXT_TOKENS, options, scratch)) {
            double seconds;
            try (Phase phase = Phase.ofChildren("load", BenchmarkFolders.home(), Agents.NONE, profiles::add)) {
                phase.watch(server.pid());
                server.awaitLoaded();
                seconds = (System.nanoTime() - started) / 1e9;
                phase.note(Signal.WARM_OVER_COLD, warmSeconds / seconds);
            }
            String output =
                    server.complete("How do I make dal?", COMPARED_TOKENS).text();
            if (firstOutput == null) {
                firstOutput = output;
            }
            PhaseProfile profile = profiles.getFirst();
            Optional<Double> megabytes =
                    Optional.ofNullable(profile.readBytes()).map(bytes -> bytes / 1e6);
            return new Row(
                    folder.toString(),
                    loader,
                    pageCache,
                    seconds,
                    profile.evidence().stream()
                            .filter(figure -> figure.name().equals("busiest thread"))
                            .findFirst()
                            .map(Figure::value)
                            .orElse(null),
                    megabytes.orElse(null),
                    megabytes.map(read -> read / seconds).orElse(null),
                    profile.bottleneck().name().toLowerCase(Locale.ROOT),
                    !output.isBlank() && output.equals(firstOutput));
        }
    }
}
