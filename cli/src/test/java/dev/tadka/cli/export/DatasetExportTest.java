package dev.tadka.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatasetExportTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHouseholdsRequestsGoOnlyWhenAskedFor(boolean asked, @TempDir Path root, @TempDir Path out)
            throws IOException {
        Artifact dataset;
        try (ArtifactDraft draft = new ArtifactStore(root).draft(ArtifactKind.DATASET)) {
            JsonLines.writeAll(
                    draft.file("train.jsonl"), List.of(row("a dal", "template"), row("our secret", "feedback")));
            JsonLines.writeAll(draft.file("validation.jsonl"), List.of(row("another secret", "feedback")));
            JsonLines.writeAll(draft.file("test.jsonl"), List.of(row("a soup", "template")));
            Files.writeString(draft.file("rejected.jsonl"), "a rejected secret");
            Files.writeString(draft.file("sources.jsonl"), "");
            Files.writeString(draft.file("README.md"), "      - {split: validation, path: validation.jsonl}\n");
            var summary = new DatasetSummary(4, 4, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), 0L, 0L);
            dataset = draft.publish(new Provenance(null, List.of(), Map.of(), summary));
        }

        DatasetExport.write(dataset, asked, out);

        try (Stream<Path> files = Files.list(out)) {
            String all = files.map(file -> contentOf(file.toFile())).collect(Collectors.joining());
            assertThat(all).contains("a dal", "a soup").doesNotContain("rejected");
            assertThat(List.of(all.contains("secret"), all.contains("split: validation")))
                    .containsOnly(asked);
        }
        assertThat(DatasetExport.teachesTheHouseholdsRequests(dataset)).isTrue();
    }

    private static DatasetRow row(String request, String from) {
        return new DatasetRow(
                "1",
                List.of(Message.user(request), Message.assistant("Boil it.")),
                request,
                "advice",
                from,
                from,
                null);
    }
}
