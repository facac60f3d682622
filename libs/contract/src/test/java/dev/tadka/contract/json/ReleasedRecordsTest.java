package dev.tadka.contract.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.eval.EvaluationReport;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.ReportSummary;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TrainingSummary;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a released version stored comes back from the records unchanged, so its ids and input keys still hold. */
class ReleasedRecordsTest {
    /** Fields that were added after that release. */
    private static final String LATER = String.join(
            "|",
            "\"(leftOut|corrected|note|pairs|complaints)\":0,?",
            "\"firstLeftOut\":\\[],?",
            "\"pairs\":\\[.*?\"],",
            "\"againstInService\":true,",
            ",\"unaided\":false");

    @TempDir
    static Path unpacked;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        Path home = Path.of(System.getProperty("tadka.root", "../.."), "tests/released/home-0.1.0-trained.tar.gz");
        List<String> tar = List.of("tar", "xzf", home.toString(), "-C", unpacked.toString());
        assertThat(ShortProgram.run(tar, Duration.ofMinutes(1)).status()).isZero();
    }

    @Test
    void manifests() {
        assertSame(stored(ArtifactKind.CORPUS).manifest().parameters(), CorpusParameters.class);
        assertSame(stored(ArtifactKind.CORPUS).manifest().summary(), CorpusReport.class);
        assertSame(stored(ArtifactKind.DATASET).manifest().summary(), DatasetSummary.class);
        assertSame(stored(ArtifactKind.ADAPTER).manifest().parameters(), TunedParameters.class);
        assertSame(stored(ArtifactKind.ADAPTER).manifest().summary(), TrainingSummary.class);
        assertSame(stored(ArtifactKind.REPORT).manifest().parameters(), ReportSubject.class);
        assertSame(stored(ArtifactKind.REPORT).manifest().summary(), ReportSummary.class);
    }

    @Test
    void aReportsFile() {
        Path file = stored(ArtifactKind.REPORT).file("report.json");

        assertThat(file)
                .hasContent(StoredJson.MAPPER
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(StoredJson.MAPPER.readValue(file, EvaluationReport.class)));
    }

    @Test
    void jobRows() throws IOException {
        assertFirstJobSame("ingest", CorpusRequest.class, CorpusResult.class);
        assertFirstJobSame("gen", DatasetRequest.class, DatasetResult.class);
        assertFirstJobSame("train", TrainingRequest.class, TrainingResult.class);
        assertFirstJobSame("eval", EvaluationRequest.class, EvaluationResult.class);
    }

    private static Artifact stored(ArtifactKind kind) {
        return new ArtifactStore(unpacked.resolve("backup/artifacts"))
                .list(kind)
                .getFirst();
    }

    private static void assertFirstJobSame(String schema, Class<?> request, Class<?> result) throws IOException {
        try (var dumps = Files.newDirectoryStream(unpacked.resolve("backup"), "*.sql")) {
            String[] columns = Files.readAllLines(dumps.iterator().next()).stream()
                    .dropWhile(line -> !line.startsWith("COPY " + schema + ".job "))
                    .filter(line -> line.contains("\tsucceeded\t"))
                    .findFirst()
                    .orElseThrow()
                    .replace("\\\\", "\\")
                    .split("\t");
            assertSame(StoredJson.MAPPER.readTree(columns[2]), request);
            assertSame(StoredJson.MAPPER.readTree(columns[12]), result);
        }
    }

    private static void assertSame(JsonNode stored, Class<?> record) {
        assertThat(StoredJson.canonical(StoredJson.MAPPER.treeToValue(stored, record))
                        .replaceAll(LATER, ""))
                .isEqualTo(StoredJson.canonical(stored));
    }
}
