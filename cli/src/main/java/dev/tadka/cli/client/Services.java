package dev.tadka.cli.client;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.IdNotResolved;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.install.ServiceAddresses;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Calls the services with the operator's token. A refusal ends the command. */
public final class Services {

    private static final String START = "Start Tadka with ./tadka up";

    /** One or more calls on the client. */
    public interface Calls<T> {
        T on(TadkaClient client) throws InterruptedException;
    }

    private final TadkaClient client;
    private final Clock clock;
    private final Function<CallRefused, String> explanation;

    public Services(ServiceAddresses addresses, Supplier<Optional<String>> token, Clock clock) {
        this(
                addresses,
                token,
                clock,
                refusal -> refusal.problem().detail() + (refusal.isUnanswered() ? ". " + START : ""));
    }

    Services(
            ServiceAddresses addresses,
            Supplier<Optional<String>> token,
            Clock clock,
            Function<CallRefused, String> explanation) {
        this.clock = clock;
        this.explanation = explanation;
        this.client = new TadkaClient(
                addresses,
                () -> token.get().orElseThrow(() -> new CommandFailed("There is no token yet. " + START)),
                CallOptions.oneTry(clock).within(null));
    }

    public <T> T call(Calls<T> calls) {
        try {
            return calls.on(client);
        } catch (CallRefused refusal) {
            throw new CommandFailed(explanation.apply(refusal));
        } catch (IdNotResolved unknown) {
            throw new CommandFailed(String.valueOf(unknown.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandFailed("Interrupted.");
        }
    }

    public boolean isReady(Service service) {
        return call(tadka -> tadka.of(service).isReady());
    }

    Clock clock() {
        return clock;
    }
}
