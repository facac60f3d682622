package dev.tadka.cli.install;

import dev.tadka.cli.terminal.Terminal;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "down", description = "Stop every process of the install. All data stays.")
public final class DownCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        var install = new LocalInstall(Home.fromEnvironment(), terminal);
        long stopped = install.down();
        install.makeStartCaches();
        terminal.result(
                Map.of("stopped", stopped),
                () -> stopped == 0 ? "Nothing was running." : "Stopped " + stopped + " processes.");
        return 0;
    }
}
