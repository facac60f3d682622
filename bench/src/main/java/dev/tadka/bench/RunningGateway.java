package dev.tadka.bench;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.install.ServiceAddresses;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The gateway of the operator's install, asked as the form asks it. */
public final class RunningGateway {

    /**
     * What came of one request.
     *
     * @param sent the text of every line that was streamed, also those that were withdrawn later
     * @param text the dish as Markdown, or why there was none
     * @param audit the request's audit record, if there was a dish
     */
    public record Reply(
            List<String> sent,
            Optional<Dish> dish,
            String text,
            Optional<AuditRecord> audit,
            double firstLineSeconds,
            double seconds) {

        public String origin() {
            return dish.map(served -> served.origin().label()).orElse("none");
        }
    }

    private final GatewayCalls gateway;

    public RunningGateway(URI address) throws IOException {
        Optional<String> given = BenchmarkFolders.setting("TADKA_TOKEN");
        Path file = HomeLayout.fromEnvironment().tokenFile();
        if (given.isEmpty() && !Files.exists(file)) {
            throw new BenchmarkFailed(
                    "There is no install in " + BenchmarkFolders.home() + ". Run ./tadka demo first.");
        }
        String token = given.isPresent() ? given.get() : Files.readString(file).strip();
        ServiceAddresses addresses = _ -> URI.create(address.getScheme() + "://" + address.getRawAuthority());
        this.gateway = new TadkaClient(addresses, () -> token, CallOptions.oneTry(Clock.systemUTC())).gateway();
    }

    public static URI onThisMachine() {
        return URI.create(
                "http://127.0.0.1:" + BenchmarkFolders.setting("TADKA_PORT").orElse("8080"));
    }

    /** Without a route the gateway would answer everything from the corpus. */
    public void requireRoute(String alias) throws InterruptedException {
        try {
            if (!gateway.answeringAliases().contains(alias)) {
                throw new BenchmarkFailed("No model is routed as " + alias + ". Run ./tadka demo first.");
            }
        } catch (CallRefused refusal) {
            throw new BenchmarkFailed(
                    refusal.getMessage() + (refusal.isUnanswered() ? ". Run ./tadka demo or ./tadka up first." : ""));
        }
    }

    /** The household's rules are set aside. */
    public Reply ask(RecipeRequest request) throws InterruptedException {
        long started = System.nanoTime();
        var sent = new ArrayList<String>();
        var sentAt = new ArrayList<Double>();
        Optional<Dish> dish = Optional.empty();
        String text;
        try {
            dish = gateway.ask(request.withoutHouseRules(), line -> {
                sentAt.add(since(started));
                sent.add(line);
            });
            text = dish.map(Dish::markdown).orElse("The stream broke off.");
        } catch (CallRefused refusal) {
            if (refusal.isUnanswered()) {
                throw refusal;
            }
            text = refusal.problem().detail();
        }
        double seconds = since(started);
        Optional<AuditRecord> audit =
                dish.isPresent() ? Optional.of(gateway.auditOf(dish.get().id())) : Optional.empty();
        return new Reply(sent, dish, text, audit, sentAt.isEmpty() ? Double.NaN : sentAt.getFirst(), seconds);
    }

    private static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
