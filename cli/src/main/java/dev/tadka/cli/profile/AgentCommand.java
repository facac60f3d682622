package dev.tadka.cli.profile;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.telemetry.agent.AgentServer;
import dev.tadka.telemetry.agent.MeasurementKey;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "agent",
        description = "Serve this machine's readings, so that verdicts cover a GPU or storage node.",
        footer =
                "%nIt needs TADKA_MEASUREMENT_KEY, which ./tadka measurement-key prints on the install. Name this machine"
                        + " in the install's TADKA_AGENTS.")
public final class AgentCommand implements Callable<Integer> {
    private static final int SHORTEST_TOKEN = 16;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "Where to listen (default: ${DEFAULT-VALUE}).")
    String bind = "127.0.0.1";

    @Option(names = "--port", description = "Default: ${DEFAULT-VALUE}.")
    int port = AgentServer.DEFAULT_PORT;

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException, InterruptedException {
        MeasurementKey key = key();
        if (port < 0 || port > 65535) {
            throw new CommandFailed("--port must be from 0 to 65535, not " + port);
        }
        try (AgentServer agent = new AgentServer(
                new InetSocketAddress(InetAddress.getByName(bind), port),
                key,
                Host.fromEnvironment(),
                HomeLayout.fromEnvironment().home())) {
            terminal.result(
                    Map.of("bind", bind, "port", agent.port()),
                    () -> "Serving readings on " + bind + ", port " + agent.port());
            Thread.currentThread().join();
            return 0;
        } catch (BindException taken) {
            throw new CommandFailed("Cannot listen on " + bind + ", port " + port + ": " + taken.getMessage());
        }
    }

    /** On the install's own machine the token is at hand, and the key need not be given. */
    private static MeasurementKey key() {
        Optional<String> given = Optional.ofNullable(System.getenv("TADKA_MEASUREMENT_KEY"))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
        Optional<MeasurementKey> key = given.isPresent()
                ? MeasurementKey.parse(given.get())
                : ChosenInstall.fromEnvironment()
                        .token()
                        .filter(token -> token.length() >= SHORTEST_TOKEN)
                        .map(MeasurementKey::of);
        return key.orElseThrow(() -> new CommandFailed("Set TADKA_MEASUREMENT_KEY to what ./tadka measurement-key"
                + " prints on the install that will read this agent. It begins with measure-."));
    }
}
