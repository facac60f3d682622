package dev.tadka.cli.install;

import dev.tadka.cli.client.RemoteInstall;
import dev.tadka.cli.client.Services;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;

/** The install that a client command talks to: the one that {@code TADKA_URL} names, or else this machine's. */
public final class ChosenInstall {

    private final Map<String, String> environment;
    private final Clock clock;

    public ChosenInstall(Map<String, String> environment, Clock clock) {
        this.environment = environment;
        this.clock = clock;
    }

    public static ChosenInstall fromEnvironment() {
        return new ChosenInstall(System.getenv(), Clock.system(ZoneId.systemDefault()));
    }

    public Services services() {
        return remote().map(remote -> remote.services(RemoteInstall.token(environment), clock))
                .orElseGet(() -> home().services());
    }

    public Optional<String> token() {
        return remote().isPresent() ? Optional.of(RemoteInstall.token(environment)) : home().token();
    }

    /** Its zone is the one that times are shown in. */
    public Clock clock() {
        return clock;
    }

    Optional<RemoteInstall> remote() {
        return RemoteInstall.from(environment);
    }

    Home home() {
        return new Home(environment, clock);
    }
}
