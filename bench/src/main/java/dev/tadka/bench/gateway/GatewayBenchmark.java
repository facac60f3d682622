package dev.tadka.bench.gateway;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Quantiles;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.bench.ServiceProcess;
import dev.tadka.contract.install.Service;
import dev.tadka.scripted.ScriptedModelServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "gateway",
        description = "Added latency and requests per second beside nginx and LiteLLM, and 1,000 open streams.")
public final class GatewayBenchmark extends Benchmark {
    private static final String PLAIN = "a curry with chickpeas and spinach";
    private static final String CONSTRAINED = "a vegan curry with chickpeas and spinach, no coconut";
    private static final String DIRECT = "direct";
    private static final String NGINX = "nginx";
    private static final String LITE_LLM = "LiteLLM " + LiteLlm.VERSION;
    private static final String RELAYED = "Tadka";
    private static final String GUARDED = "Tadka, guarded";
    private static final int CALLERS = 32;
    private static final int ROUNDS = 3;
    private static final int STREAMS = 1000;

    /** A JVM takes this many times longer than Python to reach its pace. */
    private static final int JVM_WARM_UP = 6;

    /** Latencies are those of a lone caller; the rate is that of 32. */
    record Row(
            String answer,
            String through,
            double medianMillis,
            double addedMillis,
            double p99Millis,
            double requestsPerSecond,
            long failures) {}

    private record Case(String answer, String through, Call call, Load alone, Load together) {
        Case(boolean stream, String through, Call call) {
            this(stream ? "streamed" : "whole", through, call, new Load(call, 1), new Load(call, CALLERS));
        }

        boolean isOurs() {
            return through.startsWith(RELAYED);
        }
    }

    @Option(names = "--seconds", description = "Of each case in each of three rounds. Default: ${DEFAULT-VALUE}.")
    int seconds = 2;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (seconds < 1) {
            throw new BenchmarkFailed("--seconds must be at least 1.");
        }
        System.setProperty("http.maxConnections", String.valueOf(CALLERS));
        try (var scratch = ScratchFolder.under(BenchmarkFolders.cache().resolve("bench"));
                var backend = InstantRecipes.serve()) {
            say("Installing LiteLLM");
            Path environment = LiteLlm.install(scratch.folder());
            say("Starting nginx, LiteLLM and the gateway");
            try (var nginx = new Nginx(backend.uri(), scratch.folder());
                    var liteLlm = new LiteLlm(environment, backend.uri(), scratch.folder());
                    var gateway = ServiceProcess.start(
                            Service.GATEWAY,
                            List.of(
                                    "-Xmx512m",
                                    "-Dtadka.backend-url=" + backend.uri(),
                                    "-Dtadka.gateway.max-requests-per-second=1000000"),
                            scratch.folder().resolve("home"))) {
                nginx.awaitReady();
                liteLlm.awaitReady();
                return measure(backend, nginx, liteLlm, gateway);
            }
        }
    }

    private Results measure(ScriptedModelServer backend, Nginx nginx, LiteLlm liteLlm, ServiceProcess gateway)
            throws IOException, InterruptedException {
        var cases = new ArrayList<Case>();
        for (boolean stream : List.of(false, true)) {
            cases.add(new Case(stream, DIRECT, Call.chat(backend.uri(), "none", PLAIN, stream)));
            cases.add(new Case(stream, NGINX, nginx.chat(PLAIN, stream)));
            cases.add(new Case(stream, LITE_LLM, liteLlm.chat(PLAIN, stream)));
            cases.add(new Case(stream, RELAYED, Call.chat(gateway.uri(), gateway.token(), PLAIN, stream)));
            cases.add(new Case(stream, GUARDED, Call.chat(gateway.uri(), gateway.token(), CONSTRAINED, stream)));
        }
        long answered = run(cases);
        List<Row> rows = cases.stream().map(each -> row(each, cases)).toList();

        say("Holding " + STREAMS + " streams open");
        var recipe = Call.recipe(gateway.uri(), gateway.token(), CONSTRAINED);
        List<HeldStreams> held = List.of(
                HeldStreams.of(Call.chat(gateway.uri(), gateway.token(), PLAIN, true), STREAMS, backend, gateway),
                HeldStreams.of(recipe, STREAMS, backend, gateway));
        long audited = gateway.call(tadka -> tadka.gateway().audit(0, 1)).total();

        var results = new Results().table("calls", rows).table("heldStreams", held);
        for (String answer : List.of("whole", "streamed")) {
            Row ours = find(rows, answer, RELAYED);
            Row theirs = find(rows, answer, LITE_LLM);
            results.target(BenchmarkTarget.atMost(
                            "added latency over nginx's, " + answer + " (at most)",
                            ours.addedMillis() / find(rows, answer, NGINX).addedMillis(),
                            3))
                    .target(BenchmarkTarget.atMost(
                            "added latency over LiteLLM's, " + answer + " (at most)",
                            ours.addedMillis() / theirs.addedMillis(),
                            0.25))
                    .target(BenchmarkTarget.atLeast(
                            "requests per second over LiteLLM's, " + answer + " (at least)",
                            ours.requestsPerSecond() / theirs.requestsPerSecond(),
                            5));
        }
        return results.target(BenchmarkTarget.atMost(
                        "added latency of a guarded stream over LiteLLM's for a whole answer (at most)",
                        find(rows, "streamed", GUARDED).addedMillis()
                                / find(rows, "whole", LITE_LLM).addedMillis(),
                        0.1))
                .target(BenchmarkTarget.atLeast(
                        "streams open at once in a 512 MiB heap (at least)",
                        held.stream().mapToInt(HeldStreams::openAtOnce).min().orElseThrow(),
                        STREAMS))
                .target(BenchmarkTarget.atMost(
                        "streams lost (at most)",
                        held.stream().mapToInt(HeldStreams::lost).sum(),
                        0))
                .target(BenchmarkTarget.atMost(
                        "failed calls (at most)",
                        (double) rows.stream().mapToLong(Row::failures).sum(),
                        0))
                .target(BenchmarkTarget.atMost(
                        "calls with no audit record (at most)", (double) (answered + 2L * STREAMS - audited), 0))
                .note("The backend answers " + InstantRecipes.tokens()
                        + " tokens at once. It shares the machine with the callers and the proxies.")
                .note("A guarded call checks every line, and the sense of the whole. There is no corpus to search.");
    }

    /** The cases take turns, so that a slow spell of the machine falls on all of them. Returns the gateway's answers. */
    private long run(List<Case> cases) {
        Duration length = Duration.ofSeconds(seconds);
        long answered = 0;
        say("Warming up");
        for (Case each : cases) {
            // With few callers the compiler gets a share of the CPU.
            Load warmUp = new Load(each.call(), 2).run(length.multipliedBy(each.isOurs() ? JVM_WARM_UP : 1));
            answered += each.isOurs() ? warmUp.answered() : 0;
        }
        for (int round = 1; round <= ROUNDS; round++) {
            say("Round " + round + " of " + ROUNDS);
            for (Case each : cases) {
                each.alone().run(length.dividedBy(2));
                each.together().run(length);
            }
        }
        return answered
                + cases.stream()
                        .filter(Case::isOurs)
                        .mapToLong(each ->
                                each.alone().answered() + each.together().answered())
                        .sum();
    }

    private static Row row(Case measured, List<Case> cases) {
        Case direct = cases.stream()
                .filter(each -> each.answer().equals(measured.answer()))
                .findFirst()
                .orElseThrow();
        Quantiles millis = measured.alone().millis();
        return new Row(
                measured.answer(),
                measured.through(),
                millis.median(),
                millis.median() - direct.alone().millis().median(),
                millis.at(0.99),
                measured.together().perSecond(),
                measured.alone().failures() + measured.together().failures());
    }

    private static Row find(List<Row> rows, String answer, String through) {
        return rows.stream()
                .filter(row -> row.answer().equals(answer) && row.through().equals(through))
                .findFirst()
                .orElseThrow();
    }
}
