package dev.tadka.bench.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Tag("long")
class SearchBenchmarkTest {
    @Test
    void indexesEveryRecipeAndTimesSearchesThatFindSome(@TempDir Path folder) {
        var out = new StringWriter();
        new CommandLine(new SearchBenchmark())
                .setOut(new PrintWriter(out))
                .execute("--json", "--recipes", "500", "--folder", folder.toString());

        JsonNode results = JsonMapper.shared().readTree(out.toString());
        assertThat(results.at("/index/0/recipes").asInt()).isEqualTo(500);
        assertThat(results.at("/searches/0/withMatches").asInt()).isGreaterThan(15);
        assertThat(folder).isEmptyDirectory();
    }
}
