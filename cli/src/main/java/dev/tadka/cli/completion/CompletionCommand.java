package dev.tadka.cli.completion;

import dev.tadka.cli.terminal.Terminal;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = "%nTry it with: source <(./tadka completion)")
public final class CompletionCommand implements Callable<Integer> {

    /** The launcher runs these itself, so they are known here only by the words that may follow them. */
    static final Map<String, String> LAUNCHER_COMMANDS = Map.of(
            "cache",
            "prune --dry-run --json",
            "engine",
            "--json",
            "package",
            "--json",
            "spark",
            "--json",
            "test",
            "--all --only --format --json",
            "bench",
            "checkpoint cooking diagnosis diet faults gateway generate guard ingest kv-cache loaders search"
                    + " sense start-up storage train");

    @SuppressWarnings("IdentifierName") // A shell offers these names as they are written here.
    enum Shell {
        bash,
        zsh
    }

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "0..1", paramLabel = "bash|zsh", description = "One script serves both.")
    Shell shell = Shell.bash;

    @Spec
    CommandSpec self = CommandSpec.create();

    @Override
    public Integer call() {
        CommandSpec root = self.root();
        root.addOption(OptionSpec.builder("--version").build());
        new TreeMap<>(LAUNCHER_COMMANDS).forEach((name, words) -> root.addSubcommand(name, followedBy(words)));
        // A shell that has no rule for ./tadka takes the one for the path's last name.
        String script = AutoComplete.bash("tadka", root.commandLine());
        terminal.result(Map.of("script", script), () -> script);
        return 0;
    }

    private static CommandSpec followedBy(String words) {
        CommandSpec command = CommandSpec.create();
        for (String word : words.split(" ")) {
            if (word.startsWith("--")) {
                command.addOption(OptionSpec.builder(word).build());
            } else {
                command.addSubcommand(word, CommandSpec.create());
            }
        }
        return command;
    }
}
