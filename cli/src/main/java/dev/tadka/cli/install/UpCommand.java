package dev.tadka.cli.install;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "up", description = "Start the install, and return when it is ready.")
public final class UpCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--backend", paramLabel = "URL", description = "A running vLLM that is to be the student.")
    @Nullable
    URI backend;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        LocalInstall install = new LocalInstall(home, terminal);
        URI server = backend == null ? null : serverAddress(backend);
        try (var _ = Interruption.runs(install::down)) {
            install.up(server);
        }
        Status status = Status.onceLoaded(home);
        terminal.result(status, () -> status.addresses() + status.lexiconWarning());
        return 0;
    }

    static URI serverAddress(URI given) {
        if (given.getRawAuthority() == null || !List.of("http", "https").contains(String.valueOf(given.getScheme()))) {
            throw new CommandFailed("--backend must be an address such as http://127.0.0.1:8000");
        }
        if (given.getRawAuthority().contains("@")) {
            throw new CommandFailed("--backend must hold no password. Put the server's key in TADKA_BACKEND_KEY.");
        }
        return URI.create(given.toString().replaceFirst("(/v1)?/*$", ""));
    }
}
