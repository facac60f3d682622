package dev.tadka.cli.export;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.eval.ReportSummary;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.Unmade;
import dev.tadka.system.TextTable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The card of a model that leaves: how to ask it, how it fared, what it was made from, and under which licences. */
record ExportedCard(Artifact tuned, ExportChoice.Form form, ArtifactStore store) {
    private static final Pattern HUB_ID = Pattern.compile("\\w[\\w.-]*/\\w[\\w.-]*");

    /** The fields of a dataset's parameters that a card shows. */
    record Taught(
            @Nullable String corpusId,
            @Nullable String teacherModel,
            @Nullable List<Imported> imports) {}

    record Imported(String source, @Nullable String license) {}

    Prompt prompt() {
        Integer version = tuned.parameters(TunedParameters.class).promptVersion();
        return version == null ? Prompt.plain() : Prompt.ofVersion(version);
    }

    List<Artifact> datasets() {
        return tuned.manifest().parents().stream()
                .flatMap(id -> store.find(ArtifactKind.DATASET, id).stream())
                .toList();
    }

    String text() {
        return Stream.of(frontMatter(), introduction(), asking(), evaluation(), lineage(), licences())
                .collect(Collectors.joining("\n"));
    }

    private String frontMatter() {
        String relation = switch (form) {
            case ADAPTER -> "adapter";
            case MERGED, GGUF, DATASET -> "finetune";
        };
        String library =
                form == ExportChoice.Form.ADAPTER ? "peft" : form == ExportChoice.Form.GGUF ? "gguf" : "transformers";
        return "---\n"
                + hubBase()
                        .map(base -> "base_model: \"%s\"\nbase_model_relation: %s\n".formatted(base, relation))
                        .orElse("")
                + "library_name: %s\npipeline_tag: text-generation\ntags: [recipes, tadka]\n---\n".formatted(library);
    }

    private String introduction() {
        return """
                # A recipe model

                Tadka tuned it from %s to answer requests for recipes. Served by Tadka, a guard checks each of its lines. On its
                own it can name a food that the request ruled out, so check every answer before cooking for an allergy.
                """.formatted(base());
    }

    private String asking() {
        var example = new Reference(
                new Answer("TITLE", List.of("INGREDIENT"), List.of("STEP")),
                List.of(new Unmade(Unmade.Kind.WANTED_FOOD, "FOOD")));
        String plain = prompt().system(Optional.empty()).content();
        String showing = prompt().system(Optional.of(example)).content();
        return "## The prompt\n\nUse the base's chat template with thinking off, and this system message:\n\n```text\n%s\n```\n"
                        .formatted(plain)
                + (showing.equals(plain)
                        ? ""
                        : "\nIt was also taught to work from a recipe:\n\n```text\n%s\n```\n".formatted(showing));
    }

    private String evaluation() {
        String newest = store.list(ArtifactKind.REPORT).stream()
                .filter(report -> report.manifest().parents().contains(tuned.id()))
                .findFirst()
                .map(report -> report.summary(ReportSummary.class).headline()
                        + " The guard was off, the ranges are 95% intervals, and rules did the grading."
                        + (form == ExportChoice.Form.ADAPTER ? "" : " That was before it was exported in this form."))
                .orElse("It has not been evaluated.");
        return "## Evaluation\n\n" + newest + "\n";
    }

    private String lineage() {
        TunedParameters made = tuned.parameters(TunedParameters.class);
        var text = new StringBuilder("## Lineage\n\n| Input | Value |\n|---|---|\n")
                .append(row(
                        "Base",
                        base()
                                + (hubBase().isPresent() && made.baseRevision() != null
                                        ? " at " + made.baseRevision()
                                        : "")))
                .append(row("Tadka's " + tuned.manifest().kind(), tuned.id()))
                .append(row("Prompt version", String.valueOf(prompt().version())));
        for (Artifact dataset : datasets()) {
            Taught taught = dataset.parameters(Taught.class);
            text.append(row("Dataset", dataset.id()))
                    .append(row("Rows", dataset.summary(DatasetSummary.class).headline()))
                    .append(row("Corpus", requireNonNullElse(taught.corpusId(), "none")))
                    .append(row("Teacher", taught.teacherModel() == null ? "none" : named(taught.teacherModel())));
        }
        return text.toString();
    }

    private String licences() {
        var text = new StringBuilder("""
                ## Licences

                The base model's licence applies, and so may the teacher's and these:

                | Taught from | Licence |
                |---|---|
                """);
        for (Artifact dataset : datasets()) {
            dataset.summary(DatasetSummary.class)
                    .licenses()
                    .forEach((license, count) -> text.append(row(count + " recipes and notes", license)));
            requireNonNullElse(dataset.parameters(Taught.class).imports(), List.<Imported>of())
                    .forEach(each -> text.append(row(each.source(), requireNonNullElse(each.license(), "not stated"))));
        }
        return datasets().isEmpty()
                ? "## Licences\n\nThe base model's licence applies. What it was taught from is not on record.\n"
                : text.toString();
    }

    private Optional<String> hubBase() {
        return Optional.ofNullable(tuned.parameters(TunedParameters.class).baseModel())
                .filter(HUB_ID.asMatchPredicate());
    }

    private String base() {
        return hubBase().orElse("a local model");
    }

    /** A folder's path says where its owner keeps things, and nothing of the model. */
    private static String named(String model) {
        return HUB_ID.matcher(model).matches() ? model : "a local model";
    }

    private static String row(String name, String value) {
        return "| %s | %s |\n".formatted(TextTable.markdownCell(name), TextTable.markdownCell(value));
    }
}
