package dev.tadka.gen.dataset;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.system.TextTable;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** A dataset's {@code README.md}, with the front matter by which the {@code datasets} library finds its splits. */
final class DatasetCard {
    static final String NO_LICENSE = "not stated";

    private DatasetCard() {}

    static String of(DatasetSummary summary, Lineage lineage, long seed) {
        String dataFiles = Arrays.stream(Split.values())
                .filter(split -> summary.splits().getOrDefault(split.toString(), 0L) > 0)
                .map(split -> "      - {split: %s, path: %s}".formatted(split, split.fileName()))
                .collect(Collectors.joining("\n"));
        return """
                ---
                task_categories: [text-generation]
                configs:
                  - config_name: default
                    data_files:
                %s
                ---

                # Recipe requests and answers

                %s Each row says who wrote its request and its answer. All were checked by rules for diet, exclusions
                and title; no person has reviewed them. All rows about one dish are in one split.%s

                ## Lineage

                | Input | Value |
                |---|---|
                | Corpus | %s |
                | Teacher | %s |
                | Prompt version | %d |
                | Question prompt version | %d |
                | Lexicon | %s |
                | Seed | %d |

                `manifest.json` holds every setting and template.

                ## Rows

                %s
                %s
                %s
                ## Licences

                `sources.jsonl` gives the address and the attribution of each source recipe, note and article.
                What the teacher wrote is also subject to that model's licence.

                %s%s""".formatted(
                        dataFiles,
                        summary.headline(),
                        lineage.settings().path("tailored").asBoolean(false)
                                ? "\nRecipes were changed to suit their requests: a new title, and the foods asked for listed first."
                                : "",
                        lineage.shared().corpusId(),
                        teacher(lineage),
                        lineage.shared().promptVersion(),
                        lineage.questionPromptVersion(),
                        lineage.lexiconHash(),
                        seed,
                        table("Kind", "Rows", summary.kinds()),
                        table("Task", "Rows", summary.tasks()),
                        table("Rejected for", "Attempts", summary.rejected()),
                        table("Licence", "Sources", summary.licenses()),
                        imports(lineage));
    }

    private static String teacher(Lineage lineage) {
        String model = lineage.teacherModel();
        String revision = lineage.teacherRevision();
        return model == null ? "none" : TextTable.markdownCell(revision == null ? model : model + " at " + revision);
    }

    private static String imports(Lineage lineage) {
        if (lineage.imports().isEmpty()) {
            return "";
        }
        return lineage.imports().stream()
                .map(each -> "| %s | %s | %s |\n"
                        .formatted(
                                TextTable.markdownCell(each.source()),
                                TextTable.markdownCell(requireNonNullElse(each.license(), NO_LICENSE)),
                                each.sha256()))
                .collect(Collectors.joining("", "\n| Import | Licence | Fingerprint |\n|---|---|---|\n", ""));
    }

    private static String table(String name, String unit, Map<String, Long> counts) {
        if (counts.isEmpty()) {
            return "";
        }
        return counts.entrySet().stream()
                .map(each -> "| %s | %d |\n".formatted(TextTable.markdownCell(each.getKey()), each.getValue()))
                .collect(Collectors.joining("", "| %s | %s |\n|---|---|\n".formatted(name, unit), ""));
    }
}
