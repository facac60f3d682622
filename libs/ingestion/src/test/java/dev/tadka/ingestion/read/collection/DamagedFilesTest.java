package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingestion.read.CollectedRecipes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class DamagedFilesTest {

    private static final List<String> NOISE = List.of(
            "", "\"", "{", "}", "[", "]", "{{", "[[", "<", "|", "\n", ",", "\\", "@", "#", "\0", "/*", "---\n", "(");

    @Provide
    Arbitrary<String> fixtures() {
        return Arbitraries.of(
                "soup.md",
                "soup.txt",
                "soup-front-matter.md",
                "soup.json",
                "soup.jsonl",
                "soup.jsonld",
                "soup.yaml",
                "soup.csv",
                "soup.tsv",
                "soup-microdata.html",
                "soup-linked-data.html",
                "soup-headings.html",
                "soup.cook",
                "soup.wikitext",
                "soup.xml",
                "soup-book.txt",
                "soup-mealie.json",
                "soup-mealie-backup.json");
    }

    @Property(tries = 500, seed = "4")
    void damageIsReportedInOurWordsAndNeverCrashesAReader(
            @ForAll("fixtures") String name,
            @ForAll @IntRange(max = 1200) int at,
            @ForAll @IntRange(max = 300) int lost,
            @ForAll @IntRange(max = 18) int noise)
            throws IOException {
        String text = Scratch.fixture(name);
        int start = at % text.length();
        String damaged =
                text.substring(0, start) + NOISE.get(noise) + text.substring(Math.min(text.length(), start + lost));
        Path folder = Files.createTempDirectory("damaged");
        try {
            CollectedRecipes found = new Scratch(folder).read(name, damaged);

            assertThat(List.of(found.recipes(), found.articles(), found.rejected(), found.skipped()))
                    .anyMatch(list -> !list.isEmpty());
            assertThat(found.rejected()).noneMatch(rejected -> rejected.reason().startsWith("The file is damaged"));
        } finally {
            Files.deleteIfExists(folder.resolve(name));
            Files.delete(folder);
        }
    }
}
