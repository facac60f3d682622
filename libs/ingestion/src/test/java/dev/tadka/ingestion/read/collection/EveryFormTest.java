package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.Format;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** One soup, written in every format and saved in every form, is always the same soup. */
class EveryFormTest {

    private static final Map<String, Format> FIXTURES = new TreeMap<>(Map.ofEntries(
            Map.entry("soup.md", Format.MARKDOWN),
            Map.entry("soup-front-matter.md", Format.MARKDOWN),
            Map.entry("soup.txt", Format.MARKDOWN),
            Map.entry("soup.json", Format.JSON),
            Map.entry("soup.jsonl", Format.JSON_LINES),
            Map.entry("soup.jsonld", Format.JSON_LD),
            Map.entry("soup.yaml", Format.YAML),
            Map.entry("soup.csv", Format.CSV),
            Map.entry("soup.tsv", Format.TSV),
            Map.entry("soup-linked-data.html", Format.HTML),
            Map.entry("soup-microdata.html", Format.HTML),
            Map.entry("soup-headings.html", Format.HTML),
            Map.entry("soup.cook", Format.COOKLANG),
            Map.entry("soup.wikitext", Format.WIKITEXT),
            Map.entry("soup.xml", Format.MEDIAWIKI_XML),
            Map.entry("soup-book.txt", Format.GUTENBERG),
            Map.entry("soup-paprika.json", Format.PAPRIKA),
            Map.entry("soup-mealie.json", Format.MEALIE),
            Map.entry("soup-mealie-backup.json", Format.MEALIE)));

    enum Form {
        CLEAN,
        UTF_8_WITH_BOM,
        LATIN_1,
        UTF_16_LE_WITH_BOM,
        UTF_16_BE_WITH_BOM,
        UTF_16_LE,
        UTF_16_BE,
        UTF_32_WITH_BOM,
        CRLF,
        CR,
        EXCEL_UNICODE_TEXT,
        SEPARATE_ACCENTS,
        NO_BREAK_SPACES,
        TRAILING_SPACES,
        BLANK_LINES_AROUND,
        CODE_FENCE,
        GZIP,
        BZIP2,
        XZ,
        ZIP,
        TAR_GZIP;

        byte[] save(String name, String text) throws IOException {
            return switch (this) {
                case CLEAN -> utf8(text);
                case UTF_8_WITH_BOM -> utf8("\uFEFF" + text);
                case LATIN_1 -> text.getBytes(StandardCharsets.ISO_8859_1);
                case UTF_16_LE_WITH_BOM -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
                case UTF_16_BE_WITH_BOM -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16BE);
                case UTF_16_LE -> text.getBytes(StandardCharsets.UTF_16LE);
                case UTF_16_BE -> text.getBytes(StandardCharsets.UTF_16BE);
                case UTF_32_WITH_BOM -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_32LE);
                case CRLF -> utf8(text.replace("\n", "\r\n"));
                case CR -> utf8(text.replace("\n", "\r"));
                case EXCEL_UNICODE_TEXT -> UTF_16_LE_WITH_BOM.save(name, text.replace("\n", "\r\n"));
                case SEPARATE_ACCENTS -> utf8(Normalizer.normalize(text, Normalizer.Form.NFD));
                case NO_BREAK_SPACES -> utf8(text.replace(' ', '\u00A0'));
                case TRAILING_SPACES -> utf8(text.replace("\n", " \n"));
                case BLANK_LINES_AROUND -> utf8("\n\n" + text + "\n \n");
                case CODE_FENCE -> utf8("```text\n" + text + "```\n");
                case GZIP -> Packed.gzip(utf8(text));
                case BZIP2 -> Packed.bzip2(utf8(text));
                case XZ -> Packed.xz(utf8(text));
                case ZIP -> Packed.zip(new Packed.File("winter/" + name, text));
                case TAR_GZIP -> Packed.gzip(Packed.tar(new Packed.File("winter/" + name, text)));
            };
        }

        private static byte[] utf8(String text) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
    }

    @TempDir
    Path folder;

    static Stream<Arguments> fixturesInEveryForm() {
        return FIXTURES.keySet().stream()
                .flatMap(name -> Stream.of(Form.values()).map(form -> Arguments.of(name, form)));
    }

    /** YAML has no marks of its own, and one line of JSON is just JSON. */
    static Stream<String> fixturesKnownByContent() {
        return FIXTURES.keySet().stream().filter(name -> !name.matches(".*\\.(?:yaml|jsonl)"));
    }

    @ParameterizedTest
    @MethodSource("fixturesInEveryForm")
    void readsTheSameSoup(String name, Form form) throws IOException {
        // A page of wikitext is named by its file.
        String file = name.replace("soup.wikitext", "Crème de céleri.wikitext");
        assertSoup(new Scratch(folder).read(file, form.save(file, Scratch.fixture(name))), FIXTURES.get(name));
    }

    @ParameterizedTest
    @MethodSource("fixturesKnownByContent")
    void knowsTheFormatWithoutAnExtension(String name) throws IOException {
        assertSoup(new Scratch(folder).read("Crème de céleri", Scratch.fixture(name)), FIXTURES.get(name));
    }

    private static void assertSoup(CollectedRecipes findings, Format format) {
        assertThat(findings.rejected()).isEmpty();
        assertThat(findings.skipped()).isEmpty();
        assertThat(findings.recipes()).singleElement().satisfies(soup -> {
            assertThat(soup.title()).isEqualToIgnoringCase("Crème de céleri");
            assertThat(soup.ingredients())
                    .containsExactlyInAnyOrder("1 celeriac, peeled", "½ litre milk", "2 tbsp butter");
            assertThat(soup.steps())
                    .containsExactly("Sauté the celeriac in the butter.", "Add the milk and simmer until soft.");
            assertThat(soup.servings()).isEqualTo("4");
            assertThat(soup.origin().format()).isEqualTo(format);
        });
    }
}
