package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    private static String dish(String title) {
        return "# " + title + "\n## Ingredients\n- 1 leek\n";
    }

    private Scratch limited(long fileBytes, int documentBytes, int depth, int entries) {
        return new Scratch(
                files.folder(), new ReadLimits(fileBytes, documentBytes, 1 << 28, 1 << 20, 64, depth, entries, 200));
    }

    private static void assertRefused(CollectedRecipes found, String words) {
        assertThat(found.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains(words);
    }

    @Test
    void walksAFolderInTheOrderOfItsNamesAndAccountsForEveryFile() throws IOException {
        Path root = files.folder();
        Files.writeString(root.resolve("z.md"), dish("Z"));
        Files.writeString(Files.createDirectory(root.resolve("m")).resolve("b.md"), dish("B"));
        Files.writeString(Files.createDirectory(root.resolve(".git")).resolve("c.md"), dish("C"));
        Files.write(
                root.resolve("a.zip"),
                Packed.zip(
                        new Packed.File("2.md", dish("A2")),
                        new Packed.File("1.md", dish("A1")),
                        new Packed.File("__MACOSX/._1.md", "x")));
        Files.write(root.resolve("photo.png"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 1, 2, 3, 4, 5, 6});
        Files.writeString(root.resolve("empty.json"), "");
        Files.writeString(root.resolve("scan.pdf"), "%PDF-1.7");

        CollectedRecipes found = files.read(root);

        assertThat(found.recipes())
                .extracting(recipe -> recipe.origin().file())
                .containsExactly("a.zip!/1.md", "a.zip!/2.md", "m/b.md", "z.md");
        assertThat(found.skipped())
                .extracting(Skipped::file)
                .containsExactly(".git", "a.zip!/__MACOSX/._1.md", "photo.png");
        assertThat(found.rejected()).extracting(Rejected::file).containsExactly("empty.json", "scan.pdf");
    }

    @Test
    void followsNoLinkOutOfTheFolder() throws IOException {
        Path outside = Files.writeString(files.folder().resolve("outside.md"), dish("Outside"));
        Path root = Files.createDirectory(files.folder().resolve("root"));
        Files.createSymbolicLink(root.resolve("file.md"), outside);
        Files.createSymbolicLink(root.resolve("loop"), root);
        Files.createSymbolicLink(root.resolve("up"), files.folder());

        CollectedRecipes found = files.read(root);

        assertThat(found.recipes()).isEmpty();
        assertThat(found.rejected()).extracting(Rejected::file).containsExactly("file.md", "up");
        assertThat(found.skipped()).extracting(Skipped::file).containsExactly("loop");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out.md", "a/../../out.md", "/out.md", "..\\out.md"})
    void rejectsAnEntryThatLeadsOutOfItsArchive(String name) throws IOException {
        Packed.File[] entries = {new Packed.File(name, dish("Out")), new Packed.File("in.md", dish("In"))};

        for (byte[] archive : List.of(Packed.zip(entries), Packed.tar(entries))) {
            CollectedRecipes found = files.read("archive", archive);
            assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("In");
            assertRefused(found, "leads out of the archive");
        }
    }

    @Test
    void refusesArchivesThatExpandTooFar() throws IOException {
        byte[] spaces = ("[" + " ".repeat(20 << 20)).getBytes(StandardCharsets.UTF_8);
        byte[] gzip = Packed.gzip(spaces);

        assertRefused(files.read("a.gz", gzip), "maxExpansion");
        assertRefused(files.read("a.zip", Packed.zip(new Packed.File("a.json", spaces))), "maxExpansion");
        assertRefused(
                files.read("b.zip", Packed.zip(new Packed.File("a.gz", gzip), new Packed.File("b.gz", gzip))),
                "maxExpansion");
    }

    @Test
    void namesTheLimitThatWasPassed() throws IOException {
        byte[] two = Packed.zip(new Packed.File("a.md", dish("A")), new Packed.File("b.md", dish("B")));
        byte[] nested = Packed.zip(new Packed.File("inner.zip", two));

        assertThat(limited(9999, 999, 2, 3).read("a.zip", nested).recipes()).hasSize(2);
        assertRefused(limited(9999, 999, 1, 3).read("a.zip", nested), "maxArchiveDepth is 1");
        assertRefused(limited(9999, 999, 2, 2).read("a.zip", nested), "maxArchiveEntries is 2");
        assertRefused(limited(10, 999, 2, 3).read("a.md", dish("A")), "maxFileBytes is 10");
        assertRefused(limited(9999, 10, 2, 3).read("a.md", dish("A")), "maxDocumentBytes is 10");
    }

    @Test
    void keepsTheRecordsBeforeTheCutOfACompressedFile() throws IOException {
        String lines = IntStream.range(0, 9000)
                .mapToObj(i -> "{\"title\": \"Dish " + i + "\", \"ingredients\": [\"salt\"]}\n")
                .collect(Collectors.joining());
        byte[] whole = Packed.gzip(lines.getBytes(StandardCharsets.UTF_8));

        CollectedRecipes found = files.read("a.jsonl.gz", Arrays.copyOf(whole, whole.length * 3 / 4));

        assertThat(found.recipes()).hasSizeBetween(4500, 8999);
        assertThat(found.rejected()).extracting(Rejected::place).containsExactly("rest of file");
    }

    @Test
    void saysWhatIsWrongWithAZipThatCannotBeRead() throws IOException {
        assertRefused(
                files.read("a.zip", Arrays.copyOf(Packed.zip(new Packed.File("a.md", dish("A"))), 40)),
                "damaged or cut short");
        assertRefused(files.read("a.xlsx", Packed.zip(new Packed.File("[Content_Types].xml", "<a/>"))), "damaged");
    }

    @Test
    void aFailingSinkEndsTheReading() throws IOException {
        Path archive = Files.write(files.folder().resolve("a.zip"), Packed.zip(new Packed.File("a.md", dish("A"))));
        CollectedRecipes full = new CollectedRecipes(
                List.of(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

        assertThatThrownBy(() -> new CollectionReader(ReadLimits.DEFAULTS).read(archive, full))
                .isInstanceOf(UnsupportedOperationException.class);
        assertThat(full.rejected()).isEmpty();
    }
}
