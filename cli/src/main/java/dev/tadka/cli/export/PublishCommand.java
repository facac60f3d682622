package dev.tadka.cli.export;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "publish",
        description = "Push what export would write to the Hugging Face Hub, privately unless told otherwise.",
        footer = "%nIt needs HF_TOKEN. HF_ENDPOINT names another Hub.",
        sortOptions = false)
public final class PublishCommand implements Callable<Integer> {
    @Mixin
    ExportChoice choice = new ExportChoice();

    @Option(
            names = "--to",
            required = true,
            paramLabel = "OWNER/NAME",
            description = "The repository, which is made if need be.")
    String repository = "";

    @Option(names = "--public", description = "Let anybody see it.")
    boolean isPublic;

    @Mixin
    Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        if (!repository.matches("\\w[\\w.-]*/\\w[\\w.-]*")) {
            throw new CommandFailed("--to must look like owner/name.");
        }
        Home home = Home.fromEnvironment();
        var export = new Export(choice, home, terminal);
        if (export.hasLearntTheHouseholdsRequests() && !choice.withHousehold) {
            throw new CommandFailed(
                    "It has learnt from the household's own requests, and may repeat them. --with-household sends it all the same.");
        }
        String kind = choice.form == ExportChoice.Form.DATASET ? "dataset" : "model";
        export.work(isPublic ? List.of("prepare", repository, kind, "--public") : List.of("prepare", repository, kind));
        Path folder =
                Files.createTempDirectory(Files.createDirectories(home.folder().resolve("staging")), "publish-");
        try {
            export.writeTo(folder);
            terminal.say("Sending it to " + repository);
            String address = export.work(List.of("push", repository, kind, folder.toString()))
                    .path("address")
                    .asString();
            terminal.result(
                    Map.of("id", export.artifact().id(), "address", address, "private", !isPublic),
                    () -> "Published at %s, %s."
                            .formatted(address, isPublic ? "for anybody to see" : "as a private repository"));
        } finally {
            DurableFiles.deleteTree(folder);
        }
        return 0;
    }
}
