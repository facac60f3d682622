package dev.tadka.bench.faults;

import dev.tadka.bench.DisposableInstall;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.http.CallRefused;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Asks for a recipe every few seconds, and counts what she gets. */
final class HungryCook implements AutoCloseable {
    static final String UNEXPLAINED = "no recipe and no reason";
    private static final Duration PAUSE = Duration.ofSeconds(4);

    record Outcome(String outcome, long requests) {}

    private final Map<String, Long> outcomes = new ConcurrentHashMap<>();
    private final Thread asking;
    private volatile boolean gatewayKilled;

    HungryCook(DisposableInstall install) {
        asking = Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    outcomes.merge(ask(install), 1L, Long::sum);
                    Thread.sleep(PAUSE);
                }
            } catch (InterruptedException done) {
                // The run is over.
            }
        });
    }

    void expectSilence() {
        gatewayKilled = true;
    }

    List<Outcome> outcomes() {
        return new TreeMap<>(outcomes)
                .entrySet().stream()
                        .map(each -> new Outcome(each.getKey(), each.getValue()))
                        .toList();
    }

    @Override
    public void close() {
        asking.interrupt();
    }

    private String ask(DisposableInstall install) throws InterruptedException {
        try {
            var request =
                    RecipeRequest.of("a vegan dish with lentils", null, null).byTheModel(null);
            return "a recipe from the "
                    + install.client().gateway().ask(request).origin().label();
        } catch (CallRefused refusal) {
            if (refusal.isUnanswered()) {
                return gatewayKilled ? "no answer while the gateway itself restarted" : UNEXPLAINED;
            }
            int status = refusal.problem().status();
            return status != 500 && refusal.body().has("detail") ? status + ": " + refusal.getMessage() : UNEXPLAINED;
        }
    }
}
