package dev.tadka.cli.install;

import dev.tadka.cli.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show what is running and what is in service. Fails if any of it is down.")
public final class StatusCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        Status status = Status.of(Home.fromEnvironment());
        terminal.result(status, status::asText);
        return status.wantsAttention() ? 1 : 0;
    }
}
