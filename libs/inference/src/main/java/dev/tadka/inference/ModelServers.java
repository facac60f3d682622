package dev.tadka.inference;

import dev.tadka.inference.local.EngineFolder;
import dev.tadka.inference.local.ModelWorker;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The way to any model server. Make one for each service. */
public final class ModelServers implements AutoCloseable {

    private static final Set<String> LOOPBACK = Set.of("127.0.0.1", "localhost");
    private static final int HIGHEST_PORT = 65_535;

    private final ServerCalls calls = new ServerCalls();

    private record Use(ModelRole role, URI server) {}

    private final Map<Use, ModelServer> servers = new ConcurrentHashMap<>();
    private final Path home;
    private final ModelWorker worker;
    private final OutsideKeys keys;

    /**
     * @param home the installation's folder, where the engines that it started keep their keys and presets
     * @param python has {@code tadka_worker}; it runs only to convert an adapter for llama-server
     */
    public ModelServers(Path home, Path cache, String python, OutsideKeys keys) {
        this.home = home;
        this.worker = new ModelWorker(python, cache);
        this.keys = keys;
    }

    /** For a program that calls only servers that it started itself, or that need no key. */
    public ModelServers(Path home, Path cache, String python) {
        this(home, cache, python, OutsideKeys.NONE);
    }

    /** Nothing is sent until the server is used. */
    public ModelServer at(ModelRole role, URI endpoint) {
        return at(role, endpoint.toString());
    }

    /**
     * A role's server, at an address that an operator wrote.
     *
     * @throws IllegalArgumentException as {@link #endpoint} does
     */
    public ModelServer at(ModelRole role, String endpoint) {
        return servers.computeIfAbsent(new Use(role, endpoint(endpoint)), use -> connect(use.role(), use.server()));
    }

    /**
     * A server's address in its plain form, without a trailing slash or {@code /v1}.
     *
     * @throws IllegalArgumentException with words that can follow a field's name, and that never repeat the address
     */
    public static URI endpoint(String address) {
        String rule = "must be an http or https address with no user, query or fragment, like http://127.0.0.1:8000";
        try {
            URI uri = new URI(address.strip().replaceFirst("(?<!/)(/v1)?/*$", ""));
            boolean web = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
            boolean bare = uri.getUserInfo() == null && uri.getQuery() == null && uri.getFragment() == null;
            if (web && bare && uri.getHost() != null && uri.getPort() <= HIGHEST_PORT) {
                return uri;
            }
            throw new IllegalArgumentException(rule);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(rule);
        }
    }

    public ModelWorker worker() {
        return worker;
    }

    /** The folder of the engine that this installation runs, or would run, on that port. */
    public EngineFolder folder(int port) {
        return new EngineFolder(home, port);
    }

    /** Drops every request in flight. */
    @Override
    public void close() {
        calls.close();
    }

    private ModelServer connect(ModelRole role, URI server) {
        Optional<EngineFolder> own =
                LOOPBACK.contains(server.getHost()) ? Optional.of(folder(server.getPort())) : Optional.empty();
        Connection connection = new Connection(
                calls, server, () -> own.flatMap(EngineFolder::apiKey).or(() -> keys.of(role, server)));
        return new ModelServer(connection, own, worker);
    }
}
