package dev.tadka.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "logs", description = "Show the end of each process's log.")
public final class LogsCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(paramLabel = "NAME", description = "Only the logs whose name holds this, such as gateway.")
    List<String> names = new ArrayList<>();

    @Option(
            names = {"-n", "--lines"},
            description = "How many lines of each (default: ${DEFAULT-VALUE}).")
    int lines = 20;

    @Option(
            names = {"-f", "--follow"},
            description = "Keep showing new lines.")
    boolean follow;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (lines < 0 || (follow && terminal.wantsJson())) {
            throw new CommandFailed(
                    lines < 0 ? "--lines must not be negative." : "--follow cannot be used with --json.");
        }
        List<Path> files = chosen(Home.fromEnvironment().logs());
        if (!terminal.wantsJson()) {
            return tail(files, follow).inheritIO().start().waitFor();
        }
        Map<String, List<String>> ends = new LinkedHashMap<>();
        for (Path file : files) {
            try (InputStream end = tail(List.of(file), false).start().getInputStream()) {
                ends.put(
                        name(file),
                        new String(end.readAllBytes(), UTF_8).lines().toList());
            }
        }
        terminal.result(Map.of("logs", ends), () -> "");
        return 0;
    }

    private List<Path> chosen(Path folder) throws IOException {
        List<Path> all;
        try (Stream<Path> files = Files.walk(Files.createDirectories(folder))) {
            all = files.filter(file -> file.toString().endsWith(".log"))
                    .sorted()
                    .toList();
        }
        List<Path> chosen = all.stream()
                .filter(file -> names.isEmpty() || names.stream().anyMatch(name(file)::contains))
                .toList();
        if (chosen.isEmpty()) {
            throw new CommandFailed(
                    all.isEmpty()
                            ? "There are no logs yet in " + folder
                            : "No log has that name. There are: "
                                    + all.stream().map(LogsCommand::name).collect(Collectors.joining(", ")));
        }
        return chosen;
    }

    private ProcessBuilder tail(List<Path> files, boolean following) {
        List<String> command = new ArrayList<>(List.of("tail", "-n", Integer.toString(lines)));
        if (following) {
            command.add("-F");
        }
        files.forEach(file -> command.add(file.toString()));
        return new ProcessBuilder(command);
    }

    private static String name(Path log) {
        return log.getFileName().toString().replaceFirst("\\.log$", "");
    }
}
