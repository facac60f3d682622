package dev.tadka.cli.models;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.gateway.Alias;
import picocli.CommandLine.Option;

/** Which of the gateway's routes a command changes. */
final class AliasOption {

    @Option(names = "--alias", paramLabel = "tuned|base", description = "The route to change (default: tuned).")
    String label = Alias.TUNED.label();

    Alias alias() {
        return Alias.named(label).orElseThrow(() -> new CommandFailed("--alias must be tuned or base, not " + label));
    }
}
