package dev.tadka.cli.client;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.install.ServiceAddresses;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;

/** An install on another machine, which is reached through its console. */
public record RemoteInstall(URI console) {

    public static final String URL = "TADKA_URL";

    /** Empty unless {@code TADKA_URL} is set. */
    public static Optional<RemoteInstall> from(Map<String, String> environment) {
        return isNamedIn(environment)
                ? Optional.of(new RemoteInstall(address(environment.getOrDefault(URL, ""))))
                : Optional.empty();
    }

    public static boolean isNamedIn(Map<String, String> environment) {
        return !environment.getOrDefault(URL, "").isBlank();
    }

    /** Only the variable will do: the token in this machine's home must never be sent to another install. */
    public static String token(Map<String, String> environment) {
        String token = environment.getOrDefault("TADKA_TOKEN", "").strip();
        if (token.isEmpty()) {
            throw new CommandFailed(
                    "TADKA_URL is set, so TADKA_TOKEN must be too. It is in the file named token in that install's home.");
        }
        if (!token.matches("[ -~]+")) {
            throw new CommandFailed("TADKA_TOKEN must be one line of plain ASCII characters.");
        }
        return token;
    }

    public Services services(String token, Clock clock) {
        return new Services(
                ServiceAddresses.behindConsole(console), () -> Optional.of(token), clock, RemoteInstall::explain);
    }

    private static String explain(CallRefused refusal) {
        String detail = refusal.problem().detail();
        if (refusal.isUnanswered()) {
            return refusal.getCause() instanceof SSLException tls
                    ? detail + ". TLS failed: " + tls.getMessage()
                    : detail + ". Check that TADKA_URL is the address of a running console.";
        }
        return refusal.problem().status() == 401 ? "The install at TADKA_URL does not accept TADKA_TOKEN." : detail;
    }

    /** No scheme is guessed, so the token travels in clear text only where the operator has written http. */
    private static URI address(String given) {
        try {
            // A browser shows the console's pages under /console.
            URI address = new URI(given.strip().replaceFirst("(?<!/)(/console)?/*$", ""));
            if (address.getRawUserInfo() != null) {
                throw new CommandFailed("TADKA_URL must hold no password. Put the token in TADKA_TOKEN.");
            }
            if (List.of("http", "https").contains(String.valueOf(address.getScheme()))
                    && address.getHost() != null
                    && address.getPort() <= 65535
                    && address.getRawQuery() == null
                    && address.getRawFragment() == null) {
                return address;
            }
        } catch (URISyntaxException malformed) {
            // The advice below fits it too. The value is not repeated, since it may hold a password.
        }
        throw new CommandFailed("TADKA_URL must be the console's address, such as https://tadka.example."
                + " With http://HOST:8085 the token is sent in clear text.");
    }
}
