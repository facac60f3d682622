package dev.tadka.cli.profile;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.telemetry.agent.MeasurementKey;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "measurement-key", description = "Print the key for agents and Prometheus. It only reads measurements.")
public final class MeasurementKeyCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        String key = ChosenInstall.fromEnvironment()
                .token()
                .map(MeasurementKey::of)
                .orElseThrow(() -> new CommandFailed(
                        "The key follows from the install's token. Run ./tadka up first, or set TADKA_TOKEN."))
                .text();
        terminal.result(Map.of("key", key), () -> key);
        return 0;
    }
}
