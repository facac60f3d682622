package dev.tadka.console.flip;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.engine.DecodingCounters;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.EngineKind;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Sampling;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.StoragePython;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Experiments on one role's real engine, wherever the run started it. */
record EngineTrials(
        Engines engines,
        ModelServers servers,
        StoragePython python,
        ModelRole role,
        ModelChoice choice,
        JobContext run) {

    private static final int MOST_REQUESTS_ON_VLLM = 256;
    private static final int FEWEST_LLAMA_SLOTS = 8;
    private static final double FULL = 0.95;
    private static final Duration LONGEST_ROUND = Duration.ofMinutes(2);
    private static final Duration POLL = Duration.ofMillis(250);

    List<String> loaders() {
        return isVllm()
                ? Stream.of(choice.loaderOrDefault(), "auto", "fastsafetensors", "runai_streamer")
                        .distinct()
                        .toList()
                : List.of("mmap");
    }

    FlipReport.LoadTrial coldAndWarm(String loader) throws IOException, InterruptedException {
        ModelChoice varied = isVllm() ? choice.varied(loader, choice.slotsOrDefault()) : choice;
        engines.free(role);
        if (!choice.hosts().isEmpty()) {
            engines.preparations().evictOnHosts(role, choice);
        } else if (choice.kubernetes() == null) {
            python.evict(List.of(engines.preparations().weightsHere(role, choice)));
        }
        double first = load(varied);
        return new FlipReport.LoadTrial(role.label(), loader, choice.kubernetes() == null ? first : null, load(varied));
    }

    /**
     * Doubles the requests at once until the KV cache is full, and returns a sentence on what ended that.
     *
     * @param memoryRate this machine's, or not a number
     */
    String decode(double memoryRate, Consumer<FlipReport.DecodingTrial> found) throws InterruptedException {
        int slots = isVllm() ? MOST_REQUESTS_ON_VLLM : Math.max(FEWEST_LLAMA_SLOTS, choice.slotsOrDefault());
        RunningEngine all = engines.start(role, choice.varied(choice.loader(), slots), _ -> {});
        // One server, so that the rates are those of one machine's memory.
        var engine = new RunningEngine(
                all.choice(), all.endpoints().subList(0, 1), all.pid(), all.loadSeconds(), all.size());
        // Long enough for a sampler on another machine to see it, and no longer than a recipe.
        int tokens = (int) Math.clamp(5 * round(engine, 1, 16, memoryRate).tokensPerSecond(), 16, 400);
        for (int requests = 1; ; requests *= 2) {
            long began = System.nanoTime();
            FlipReport.DecodingTrial trial = round(engine, requests, tokens, memoryRate);
            found.accept(trial);
            run.say(String.format(
                    Locale.ROOT,
                    "flip, %s: %.1f tokens/s with %d at once",
                    role.label(),
                    trial.tokensPerSecond(),
                    requests));
            String ended = "The " + role.label() + "'s series ends at " + requests + " requests at once, ";
            if (requireNonNullElse(trial.kvCacheShare(), 0.0) >= FULL
                    || trial.bottleneck() == Bottleneck.MEMORY_CAPACITY) {
                return ended + "where its KV cache is full.";
            }
            if (2 * requests > slots) {
                return ended
                        + (isVllm()
                                ? "before its KV cache is full."
                                : "which fill its KV cache: llama-server gives each slot a fixed part.");
            }
            if (System.nanoTime() - began > LONGEST_ROUND.toNanos()) {
                return ended + "since those took over two minutes.";
            }
        }
    }

    private FlipReport.DecodingTrial round(RunningEngine engine, int requests, int tokens, double memoryRate)
            throws InterruptedException {
        ModelServer server = servers.at(role, engine.endpoints().getFirst());
        List<PhaseProfile> measured = new ArrayList<>();
        DoubleSummaryStatistics cache = new DoubleSummaryStatistics();
        try (Phase phase = run.phase(PhaseNames.decoding(role.label()), measured::add)
                        .note(Signal.MEMORY_BANDWIDTH, memoryRate);
                ExecutorService asking = Executors.newVirtualThreadPerTaskExecutor()) {
            DecodingCounters.watch(phase, engines, role, engine);
            var counters = new DecodingCounters(servers, role, engine);
            long began = System.nanoTime();
            CompletableFuture<Long> answered = CompletableFuture.allOf(IntStream.range(0, requests)
                            .mapToObj(number -> CompletableFuture.runAsync(
                                    () -> server.complete(request(engine, requests + number, tokens)), asking))
                            .toArray(CompletableFuture<?>[]::new))
                    .thenApply(_ -> System.nanoTime());
            while (!answered.isDone()) {
                Thread.sleep(POLL.dividedBy(isVllm() ? 1 : 10));
                if (isVllm()) {
                    counters.kvCacheUsage().ifPresent(cache);
                }
            }
            counters.addTo(phase, (answered.join() - began) / 1e9, true);
        } catch (CompletionException failed) {
            throw new FlipFailed(
                    String.valueOf(requireNonNull(failed.getCause()).getMessage()));
        }
        PhaseProfile profile = measured.getFirst();
        double wall = requests * Signal.MEMORY_BANDWIDTH.in(profile) / Signal.WEIGHTS.in(profile);
        double rate = Signal.TOKENS.in(profile);
        if (!(rate > 0)) {
            throw new FlipFailed("Its engine counted no tokens.");
        }
        return new FlipReport.DecodingTrial(
                role.label(),
                requests,
                rate,
                wall >= rate ? Figure.rounded(wall) : null,
                cache.getCount() == 0 ? null : cache.getMax(),
                profile.bottleneck());
    }

    /** Each begins in its own way, so that none is served from another's cache. */
    private static ChatRequest request(RunningEngine engine, int number, int tokens) {
        return ChatRequest.of(
                engine.choice().servedName(),
                List.of(ChatMessage.system("Cook."), ChatMessage.user(number + ". A long curry recipe.")),
                Sampling.greedy(tokens));
    }

    private double load(ModelChoice varied) {
        try {
            return engines.start(role, varied, _ -> {}).loadSeconds();
        } finally {
            engines.free(role);
        }
    }

    private boolean isVllm() {
        return choice.engineOrDefault() == EngineKind.VLLM;
    }
}
