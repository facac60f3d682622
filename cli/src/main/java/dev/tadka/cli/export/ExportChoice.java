package dev.tadka.cli.export;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.models.KnownModels;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.ids.IdNotResolved;
import dev.tadka.contract.ids.ShortIds;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to export, as both commands take it. */
final class ExportChoice {
    enum Form {
        ADAPTER,
        MERGED,
        GGUF,
        DATASET
    }

    @Parameters(
            index = "0",
            paramLabel = "adapter|merged|gguf|dataset",
            converter = Forms.class,
            description = "The form to give it.")
    Form form = Form.ADAPTER;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description =
                    "A model that ./tadka models lists (default: tuned), or the start of a dataset's id (default: latest).")
    @Nullable
    String name;

    @Option(
            names = "--adapter",
            paramLabel = "ADAPTER",
            description = "The start of an adapter's id, or latest, in place of a model.")
    @Nullable
    String adapter;

    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "Of a GGUF's weights: q4_0, q8_0 (the default), f16 or f32.")
    String type = "q8_0";

    @Option(
            names = "--with-household",
            description = "Let the household's own requests go too, and a model that has learnt them.")
    boolean withHousehold;

    static final class Forms implements CommandLine.ITypeConverter<Form> {
        @Override
        public Form convert(String word) {
            return Stream.of(Form.values())
                    .filter(form -> form.name().equalsIgnoreCase(word))
                    .findFirst()
                    .orElseThrow(
                            () -> new CommandLine.TypeConversionException("must be adapter, merged, gguf or dataset"));
        }
    }

    /** A damaged one is refused. */
    Artifact artifact(Home home, ArtifactStore store) throws IOException {
        if (!List.of("q4_0", "q8_0", "f16", "f32").contains(type)) {
            throw new CommandFailed("--type must be q4_0, q8_0, f16 or f32.");
        }
        if (adapter != null && (name != null || form == Form.DATASET)) {
            throw new CommandFailed("--adapter stands in place of a model's name, and does not go with a dataset.");
        }
        Artifact chosen = form == Form.DATASET
                ? named(store, ArtifactKind.DATASET, requireNonNullElse(name, ShortIds.LATEST))
                : adapter != null ? named(store, ArtifactKind.ADAPTER, adapter) : store.require(ofTheModel(home));
        if (form == Form.ADAPTER && !isAdapter(chosen)) {
            throw new CommandFailed("That model is a full fine-tune, and has no adapter. Export it as merged or gguf.");
        }
        List<String> damaged = chosen.damagedFiles();
        if (!damaged.isEmpty()) {
            throw new CommandFailed("%s no longer matches its manifest. Restore it from a backup."
                    .formatted(chosen.file(damaged.getFirst())));
        }
        return chosen;
    }

    static boolean isAdapter(Artifact artifact) {
        return artifact.manifest().kind().equals(ArtifactKind.ADAPTER.toString());
    }

    private ArtifactId ofTheModel(Home home) {
        RegisteredModel model = home.services()
                .call(tadka ->
                        KnownModels.read(tadka).named(requireNonNullElse(name, Alias.TUNED.label()), Alias.TUNED));
        return KnownModels.tunedArtifact(model)
                .orElseThrow(() -> new CommandFailed("The model " + ShortIds.of(model.id())
                        + " is untuned, so there is nothing of yours to export."));
    }

    private static Artifact named(ArtifactStore store, ArtifactKind kind, String start) {
        try {
            return ShortIds.resolve(start, kind.toString(), store.list(kind), Artifact::id);
        } catch (IdNotResolved unknown) {
            throw new CommandFailed(String.valueOf(unknown.getMessage()));
        }
    }
}
