package dev.tadka.cli.export;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.PreferencePair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A dataset's splits, credits and card. Its rejects and its manifest stay, since they can hold requests and paths. */
final class DatasetExport {
    private static final List<String> SPLITS = List.of("train", "validation", "test");

    private DatasetExport() {}

    static boolean teachesTheHouseholdsRequests(Artifact dataset) {
        try (Stream<DatasetRow> rows = JsonLines.read(dataset.file("train.jsonl"), DatasetRow.class)) {
            return rows.anyMatch(DatasetExport::isTheHouseholds)
                    || FeedbackFiles.read(dataset, PreferencePair.TRAIN_FILE, PreferencePair.class).stream()
                            .anyMatch(pair -> pair.from().equals("feedback"));
        }
    }

    static void write(Artifact dataset, boolean withHousehold, Path folder) throws IOException {
        String card = Files.readString(dataset.file("README.md")).replaceAll("(?m)^`manifest.json`.*\\n", "");
        long kept = 0;
        for (String split : SPLITS) {
            String file = split + ".jsonl";
            try (Stream<DatasetRow> rows = JsonLines.read(dataset.file(file), DatasetRow.class);
                    JsonLines.Writer<DatasetRow> out = JsonLines.writer(folder.resolve(file))) {
                rows.filter(row -> withHousehold || !isTheHouseholds(row)).forEach(out::write);
                kept += out.count();
            }
            // The datasets library refuses a split with no rows.
            if (Files.size(folder.resolve(file)) == 0) {
                Files.delete(folder.resolve(file));
                card = card.replaceAll("(?m)^ *- \\{split: " + split + ",.*\\n", "");
            }
        }
        if (kept == 0) {
            throw new CommandFailed(
                    "All its rows are the household's own requests, which go only with --with-household.");
        }
        for (String file : List.of(PreferencePair.TRAIN_FILE, PreferencePair.VALIDATION_FILE)) {
            List<PreferencePair> pairs = FeedbackFiles.read(dataset, file, PreferencePair.class).stream()
                    .filter(pair -> withHousehold || !pair.from().equals("feedback"))
                    .toList();
            if (!pairs.isEmpty()) {
                JsonLines.writeAll(folder.resolve(file), pairs);
            }
        }
        long leftOut = dataset.summary(DatasetSummary.class).rows() - kept;
        Files.copy(dataset.file("sources.jsonl"), folder.resolve("sources.jsonl"));
        Files.writeString(folder.resolve("README.md"), card + (leftOut == 0 ? "" : """

                ## Left out

                The counts above include %d rows of the household's own requests, which are not in this copy.
                """.formatted(leftOut)));
    }

    private static boolean isTheHouseholds(DatasetRow row) {
        return row.requestFrom().equals("feedback");
    }
}
