package dev.tadka.cli.install;

import dev.tadka.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show what is running. Fails unless all six services are ready.")
public final class StatusCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        Status status = Status.of(Home.fromEnvironment());
        terminal.result(status, status::asText);
        return status.ready() ? 0 : 1;
    }
}
