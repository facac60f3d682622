package dev.tadka.cli.install;

import dev.tadka.cli.client.RemoteInstall;
import dev.tadka.cli.terminal.Terminal;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show what is running and what is in service. Fails if any of it is down.")
public final class StatusCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    private final ChosenInstall install;

    public StatusCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        Optional<RemoteInstall> remote = install.remote();
        if (remote.isPresent()) {
            RemoteStatus status = RemoteStatus.of(remote.get(), install.services());
            terminal.result(status, status::asText);
            return status.wantsAttention() ? 1 : 0;
        }
        Status status = Status.of(install.home());
        terminal.result(status, status::asText);
        return status.wantsAttention() ? 1 : 0;
    }
}
