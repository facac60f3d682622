package dev.tadka.cli.export;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** One artifact in one form. */
final class Export {
    private final ExportChoice choice;
    private final Artifact artifact;
    private final ExportedCard card;
    private final ModelWorker worker;
    private final Terminal terminal;

    Export(ExportChoice choice, Home home, Terminal terminal) throws IOException {
        var store = new ArtifactStore(home.artifactRoot());
        this.choice = choice;
        this.artifact = choice.artifact(home, store);
        this.card = new ExportedCard(artifact, choice.form, store);
        this.worker = new ModelWorker(home.required("TADKA_PYTHON"), Path.of(home.required("TADKA_CACHE")));
        this.terminal = terminal;
    }

    Artifact artifact() {
        return artifact;
    }

    /** A model can repeat what it was taught. */
    boolean hasLearntTheHouseholdsRequests() {
        return choice.form != ExportChoice.Form.DATASET
                && card.datasets().stream().anyMatch(DatasetExport::teachesTheHouseholdsRequests);
    }

    void writeTo(Path folder) throws IOException {
        if (choice.form == ExportChoice.Form.DATASET) {
            DatasetExport.write(artifact, choice.withHousehold, folder);
            return;
        }
        if (choice.form == ExportChoice.Form.GGUF) {
            terminal.say("Converting it");
            convert(
                    folder,
                    "gguf",
                    "--type=" + choice.type,
                    "--system=" + card.prompt().system(Optional.empty()).content());
        } else if (choice.form == ExportChoice.Form.MERGED && ExportChoice.isAdapter(artifact)) {
            terminal.say("Merging the adapter into its base");
            convert(folder, "merge");
        } else {
            for (Manifest.Entry entry : artifact.manifest().files()) {
                try (InputStream bytes = Files.newInputStream(artifact.file(entry.path()))) {
                    Files.copy(bytes, folder.resolve(entry.path()));
                }
            }
        }
        Files.writeString(folder.resolve("README.md"), card.text());
    }

    JsonNode work(List<String> words) {
        try {
            return worker.share(words, terminal::say);
        } catch (ModelUnavailable failure) {
            throw new CommandFailed(String.valueOf(failure.getMessage()));
        }
    }

    private void convert(Path folder, String... verbAndOptions) {
        List<String> words = new ArrayList<>(List.of(verbAndOptions));
        TunedParameters made = artifact.parameters(TunedParameters.class);
        if (ExportChoice.isAdapter(artifact)) {
            if (made.baseModel() == null) {
                throw new CommandFailed(
                        "The adapter does not record its base model, so it can be exported only as an adapter.");
            }
            words.add("--base=" + made.baseModel());
            Optional.ofNullable(made.baseRevision()).ifPresent(revision -> words.add("--revision=" + revision));
        }
        words.addAll(List.of("--", artifact.folder().toString(), folder.toString()));
        work(words);
    }
}
