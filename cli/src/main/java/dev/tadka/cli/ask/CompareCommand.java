package dev.tadka.cli.ask;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.gateway.ComparedAnswer;
import dev.tadka.contract.gateway.ComparisonRequest;
import dev.tadka.contract.gateway.ModelComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Put one request to base and to tuned with the guard off, and count what each gets wrong.",
        footer = "%nThe household's rules are set aside. --json has the answers.")
public final class CompareCommand implements Callable<Integer> {
    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "TEXT", description = "The request.")
    List<String> words = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "How often each is asked (default: 5).")
    int seeds = 5;

    @Override
    public Integer call() {
        if (seeds < 1 || seeds > 100) {
            throw new CommandFailed("--seeds must be from 1 to 100.");
        }
        Services services = ChosenInstall.fromEnvironment().services();
        List<ModelComparison> rounds = new ArrayList<>();
        for (long seed = 1; seed <= seeds; seed++) {
            terminal.say("Asking both with seed %d of %d".formatted(seed, seeds));
            var request = new ComparisonRequest(String.join(" ", words), null, seed, false, false);
            ModelComparison round = services.call(tadka -> tadka.gateway().compare(request));
            for (ComparedAnswer answer : round.results()) {
                if (answer.error() != null) {
                    throw new CommandFailed(answer.model() + " did not answer: " + answer.error());
                }
            }
            rounds.add(round);
        }
        terminal.result(Map.of("comparisons", rounds), () -> ComparisonText.of(rounds));
        return 0;
    }
}
