package dev.tadka.cli.profile;

import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Profile;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "profile", description = "Run any command, and say what limited it.")
public final class ProfileCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "Put -- before it.")
    List<String> command = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(command);
        if (terminal.wantsJson()) {
            // Standard output is kept for the JSON. The command's words are passed as arguments, never as script.
            line.addAll(0, List.of("sh", "-c", "exec \"$@\" >&2", "tadka"));
        }
        List<PhaseProfile> phases = new ArrayList<>();
        int status;
        HomeLayout layout = HomeLayout.fromEnvironment();
        try (var _ = Phase.ofChildren(command.getFirst(), layout.home(), layout.agents(), phases::add)) {
            Process process = new ProcessBuilder(line).inheritIO().start();
            try (var _ = Interruption.runs(process::destroy)) {
                status = process.waitFor();
            }
        }
        terminal.result(new Profile(phases), () -> describe(phases.getFirst()));
        return status;
    }

    private static String describe(PhaseProfile phase) {
        TextTable evidence = new TextTable("Evidence", "Value", "Basis");
        phase.evidence()
                .forEach(figure -> evidence.row(
                        figure.name(), figure.text(), figure.basis().toString()));
        StringBuilder rest = new StringBuilder();
        phase.ruledOut().forEach(each -> rest.append("Not %s: %s\n".formatted(each.bottleneck(), each.reason())));
        phase.unmeasured().forEach(each -> rest.append("Not measured: %s\n".formatted(each)));
        return "%s took %s. Bottleneck: %s\n%s\n%s\n\n%s\n%s"
                .formatted(
                        phase.name(),
                        ReadableFigures.seconds(phase.seconds()),
                        phase.bottleneck(),
                        phase.reason(),
                        phase.advice(),
                        rest,
                        phase.evidence().isEmpty() ? "" : evidence);
    }
}
