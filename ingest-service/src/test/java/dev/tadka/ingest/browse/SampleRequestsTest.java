package dev.tadka.ingest.browse;

import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.file;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.Match;
import dev.tadka.cookbook.search.Nearness;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.ingest.Ingest;
import dev.tadka.ingestion.passes.CorpusFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Holds the search to a table of requests, on the samples as ingest reads them. */
class SampleRequestsTest {
    private static RecipeIndex index;

    @BeforeAll
    static void ingest() throws IOException {
        var files = new TreeSet<Path>();
        try (DirectoryStream<Path> yaml = Files.newDirectoryStream(Path.of("../samples/collection"), "*.yaml")) {
            yaml.forEach(files::add);
        }
        var parts = new ArrayList<Ingest.Part>();
        for (Path path : files) {
            parts.add(file(path.getFileName().toString(), Files.readString(path)));
        }
        String id = corpusOf(parts.toArray(Ingest.Part[]::new)).path("id").asString();
        Path recipes = Ingest.SERVICE
                .bean(ArtifactStore.class)
                .require(ArtifactKind.CORPUS, id)
                .file(CorpusFiles.RECIPES);
        index = RecipeIndex.of(JsonLines.readAll(recipes, CorpusRecipe.class));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "requests.txt", delimiter = '|')
    void findsWhatACookWouldExpect(String request, Nearness nearness, String title) {
        List<Match> matches = index.find(request, new RequestReader(Lexicon.builtIn()).read(request), _ -> true)
                .matches();

        if (nearness == null) {
            assertThat(matches).as(request).isEmpty();
        } else {
            assertThat(matches.stream()
                            .limit(nearness == Nearness.FITS ? 5 : 1)
                            .map(match -> match.nearness() + " "
                                    + match.recipe().title().replaceAll(" \\(.*", "")))
                    .as(request)
                    .contains(nearness + " " + title);
        }
    }
}
