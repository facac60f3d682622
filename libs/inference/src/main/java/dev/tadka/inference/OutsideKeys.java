package dev.tadka.inference;

import java.net.URI;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The API keys of servers that someone else runs. A role's key goes to that role's servers and to no others. */
public final class OutsideKeys {

    static final OutsideKeys NONE = from(_ -> null);

    private final Map<ModelRole, String> keys = new EnumMap<>(ModelRole.class);
    private final Set<URI> backends;

    private OutsideKeys(Set<URI> backends) {
        this.backends = backends;
    }

    /** @param settings gives the value of a variable such as {@code TADKA_TEACHER_KEY} */
    public static OutsideKeys from(Function<String, @Nullable String> settings) {
        var found = new OutsideKeys(Stream.concat(
                        given(settings, "TADKA_BACKEND_URL").stream(),
                        given(settings, "TADKA_BACKEND_KEY_SERVERS").stream()
                                .flatMap(Pattern.compile(",")::splitAsStream))
                .map(ModelServers::endpoint)
                .collect(Collectors.toSet()));
        for (ModelRole role : ModelRole.values()) {
            given(settings, role.keyVariable()).ifPresent(key -> {
                if (!key.matches("[ -~]*")) {
                    throw new IllegalArgumentException(
                            role.keyVariable() + " may hold only printable ASCII characters");
                }
                found.keys.put(role, key);
            });
        }
        return found;
    }

    /** A server that is known to hold the backend's key, as our own pods do, takes that key when it teaches or judges too. */
    Optional<String> of(ModelRole role, URI server) {
        return Optional.ofNullable(
                keys.get(backends.contains(server) || ModelRole.isPodEndpoint(server) ? ModelRole.STUDENT : role));
    }

    private static Optional<String> given(Function<String, @Nullable String> settings, String name) {
        return Optional.ofNullable(settings.apply(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
