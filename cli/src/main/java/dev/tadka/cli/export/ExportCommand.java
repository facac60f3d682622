package dev.tadka.cli.export;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Write an adapter, a merged model, a GGUF for Ollama, or a dataset into a folder.",
        sortOptions = false)
public final class ExportCommand implements Callable<Integer> {
    @Mixin
    ExportChoice choice = new ExportChoice();

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "A new or empty folder.")
    Path out = Path.of("");

    @Mixin
    Terminal terminal = new Terminal();

    /** The folder appears whole or not at all. */
    @Override
    public Integer call() throws IOException {
        Path folder = out.toAbsolutePath().normalize();
        String[] present = folder.toFile().list();
        if (Files.exists(folder) && (present == null || present.length > 0)) {
            throw new CommandFailed(folder + " exists and is not an empty folder. Name another.");
        }
        var export = new Export(choice, Home.fromEnvironment(), terminal);
        Path draft =
                Files.createDirectories(folder.resolveSibling("." + folder.getFileName() + "-" + UUID.randomUUID()));
        try {
            export.writeTo(draft);
            DurableFiles.rename(draft, folder);
        } finally {
            DurableFiles.deleteTree(draft);
        }
        terminal.result(
                Map.of("id", export.artifact().id(), "folder", folder.toString()),
                () -> "Wrote " + folder + "."
                        + (choice.form == ExportChoice.Form.GGUF
                                ? " In it, `ollama create NAME` loads it into Ollama."
                                : "")
                        + (export.hasLearntTheHouseholdsRequests()
                                ? "\nIt has learnt from the household's own requests, and may repeat them."
                                : ""));
        return 0;
    }
}
