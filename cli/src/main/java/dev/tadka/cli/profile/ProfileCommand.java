package dev.tadka.cli.profile;

import dev.tadka.cli.report.PhaseTables;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Profile;
import dev.tadka.telemetry.measuring.Phase;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "profile", description = "Run any command, or watch a process, and say what limited it.")
public final class ProfileCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--pid", description = "Watch this process and its children, in place of a command.")
    @Nullable
    Long pid;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long to watch it, unless it ends (default: ${DEFAULT-VALUE}).")
    int seconds = 10;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the timeline, as one page.")
    @Nullable
    Path page;

    @Parameters(arity = "0..*", paramLabel = "COMMAND", description = "Put -- before it.")
    List<String> command = new ArrayList<>();

    private final List<PhaseProfile> phases = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (command.isEmpty() == (pid == null) || seconds < 1) {
            throw new CommandFailed("Give either -- and a command, or --pid with at least 1 for --seconds.");
        }
        if (page != null
                && (Files.isDirectory(page)
                        || !Files.isWritable(page.toAbsolutePath().resolveSibling("")))) {
            throw new CommandFailed(page + " cannot be written.");
        }
        int status = pid == null ? run() : watch(pid);
        terminal.result(new Profile(phases), this::describe);
        if (page != null) {
            Files.writeString(
                    page,
                    TimelinePage.of(pid == null ? String.join(" ", command) : "Process " + pid, phases)
                            .html());
        }
        return status;
    }

    private int run() throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(command);
        if (terminal.wantsJson()) {
            // Standard output is kept for the JSON. The command's words are passed as arguments, never as script.
            line.addAll(0, List.of("sh", "-c", "exec \"$@\" >&2", "tadka"));
        }
        try (var _ = phase(command.getFirst()).probingMounts()) {
            Process process = new ProcessBuilder(line).inheritIO().start();
            try (var _ = Interruption.runs(process::destroy)) {
                return process.waitFor();
            }
        }
    }

    private int watch(long id) throws InterruptedException {
        ProcessHandle process =
                ProcessHandle.of(id).orElseThrow(() -> new CommandFailed("There is no process " + id + "."));
        long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
        var proc = new ProcFiles(Host.fromEnvironment().proc());
        try (var _ = phase(proc.nameOf(id).orElse("process " + id)).watch(id)) {
            while (process.isAlive() && proc.nameOf(id).isPresent() && System.nanoTime() - end < 0) {
                Thread.sleep(50);
            }
        }
        return 0;
    }

    private Phase phase(String name) {
        HomeLayout layout = HomeLayout.fromEnvironment();
        return Phase.ofChildren(name, layout.home(), layout.agents(), phases::add)
                .inDetail();
    }

    private String describe() {
        return phases.stream()
                .map(phase -> "%s took %s. Bottleneck: %s\n%s\n%s\n\n%s\n%s"
                        .formatted(
                                phase.name(),
                                Figure.secondsText(phase.seconds()),
                                phase.bottleneck(),
                                phase.reason(),
                                phase.advice(),
                                PhaseTables.exclusions(phase).stream()
                                        .map(line -> line + "\n")
                                        .collect(Collectors.joining()),
                                phase.evidence().isEmpty() ? "" : PhaseTables.text(PhaseTables.evidence(phase))))
                .collect(Collectors.joining("\n", overview(), ""));
    }

    private String overview() {
        TextTable table = new TextTable("Phase", "Time", "Bottleneck");
        phases.forEach(phase -> table.row(
                Terminal.oneLine(phase.name()),
                Figure.secondsText(phase.seconds()),
                phase.bottleneck().toString()));
        return phases.size() > 1 ? table + "\n" : "";
    }
}
