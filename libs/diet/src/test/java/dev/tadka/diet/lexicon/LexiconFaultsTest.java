package dev.tadka.diet.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.tagging.DietTagger;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LexiconFaultsTest {
    private final Path folder;

    LexiconFaultsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nani's masala | has gheee",
                "nani's masala | hass ghee",
                "nani's masala | has cumin | allergen dairy",
                "nani's masala has cumin, ghee",
                "nani's masala: has ghee",
                "nani's masala",
                "nani's masala = a = b | has ghee",
                "dadi's masala, nani's masala | has ghee",
                "gheee = nani's masala | also",
                "(old) nani's masala | has ghee"
            })
    void skipsAFaultyLineAndDistrustsItsName(String faulty) throws IOException {
        Lexicon lexicon = lexiconOf("flimbert | is fish", faulty, "zorblatt | is vegetable");

        assertThat(lexicon.faults()).singleElement().asString().startsWith("family.txt, line 2: ");
        assertThat(lexicon.readIngredientLine("1 tsp Nani's masala").unknown()).containsExactly("Nani's masala");
        assertThat(lexicon.require("nani's masala").possibleAllergens()).contains(Allergen.MILK);
        assertThat(dietOf(lexicon, "1 flimbert")).isEqualTo(Diet.NON_VEGETARIAN);
        assertThat(dietOf(lexicon, "1 zorblatt with cumin")).isEqualTo(Diet.VEGAN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ketchup", "zarbit rice", "Zarbit's tahini", "amul", "tamatar"})
    void distrustsANameThatWouldOtherwiseBeVouchedFor(String name) throws IOException {
        assertThat(Lexicon.builtIn().readIngredientLine("1 cup " + name).unknown())
                .isEmpty();

        assertThat(dietOf(lexiconOf(name + " | has gheee"), "1 cup " + name)).isEqualTo(Diet.UNCERTAIN);
    }

    @Test
    void distrustsWhatDependsOnTheFaultyLineAndBlamesOnlyThatLine() throws IOException {
        Lexicon lexicon = lexiconOf(
                "house rub | has salt, house paste",
                "house paste | is zorblatt",
                "zorblatt = zorb | has gheee",
                "zorb = zorby | also",
                "flimbert = zorb | is vegetable",
                "onion | has gheee");

        assertThat(lexicon.faults()).extracting(LexiconFault::line).containsExactly(3, 6);
        assertThat(List.of("house rub", "house paste", "zorb", "zorby", "2 shallots"))
                .allSatisfy(line -> assertThat(dietOf(lexicon, line)).as(line).isEqualTo(Diet.UNCERTAIN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[is fihs]", "[is fish"})
    void aFaultyHeadingSpoilsTheLinesUnderIt(String heading) throws IOException {
        Lexicon lexicon = lexiconOf(heading, "zarbit rice; flimbert | has salt", "[is fruit]", "zorblatt");

        assertThat(lexicon.faults()).extracting(LexiconFault::line).containsExactly(1);
        assertThat(dietOf(lexicon, "zarbit rice")).isEqualTo(Diet.UNCERTAIN);
        assertThat(dietOf(lexicon, "flimbert")).isEqualTo(Diet.UNCERTAIN);
        assertThat(dietOf(lexicon, "zorblatt")).isEqualTo(Diet.VEGAN);
    }

    @Test
    void losesNothingThatWasKnownAndTakesNothingFromTheFaultyLine() throws IOException {
        Lexicon lexicon = lexiconOf("nani's chicken mix; paneer | has peanut, gheee");

        assertThat(dietOf(lexicon, "nani's chicken mix")).isEqualTo(Diet.NON_VEGETARIAN);
        assertThat(lexicon.require("paneer").allergens()).containsExactly(Allergen.MILK);
    }

    @Test
    void namesWhatCannotBeReadWithoutItsPath() throws IOException {
        Path large = Files.write(folder.resolve("large.txt"), new byte[(8 << 20) + 1]);

        assertThat(lexiconOf("zorblatt | is fruit").faults())
                .map(LexiconFault::toString)
                .containsExactly("large.txt: a lexicon file may have at most 8 MiB");
        assertThat(Lexicon.faultsIn(large))
                .singleElement()
                .asString()
                .startsWith("large.txt: cannot be read as a folder")
                .doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void readsAFileHoweverNotepadSavedIt(String charset, boolean withMark) throws IOException {
        String text = (withMark ? "\uFEFF" : "") + "zorblé | is fish\r\nflimbert | has zorblé";
        Files.writeString(folder.resolve("family.txt"), text, Charset.forName(charset));

        assertThat(dietOf(Lexicon.withUserFiles(folder).faultless(), "flimbert"))
                .isEqualTo(Diet.NON_VEGETARIAN);
    }

    @Test
    void survivesAFileThatIsNoLexicon() throws IOException {
        byte[] noise = new byte[200_000];
        new Random(1).nextBytes(noise);
        Files.write(folder.resolve("photo.txt"), noise);

        Lexicon lexicon = lexiconOf("flimbert | is fish");

        assertThat(lexicon.faults()).hasSize(100);
        assertThat(dietOf(lexicon, "flimbert")).isEqualTo(Diet.NON_VEGETARIAN);
    }

    @Test
    void storedWorkIsRefusedUntilTheLineIsMended() throws IOException {
        LexiconFolder files = new LexiconFolder(folder);
        Files.writeString(folder.resolve("family.txt"), "zorblatt | has gheee");
        assertThatThrownBy(() -> files.current().faultless())
                .hasMessage("family.txt, line 1: 'gheee' is not a food in the lexicon");

        Files.writeString(folder.resolve("family.txt"), "zorblatt | has ghee");
        assertThat(dietOf(files.current().faultless(), "zorblatt")).isEqualTo(Diet.VEGETARIAN);
    }

    private Lexicon lexiconOf(String... lines) throws IOException {
        Files.write(folder.resolve("family.txt"), List.of(lines));
        return Lexicon.withUserFiles(folder);
    }

    private static Diet dietOf(Lexicon lexicon, String line) {
        return new DietTagger(lexicon).tag("", List.of(line), List.of()).diet();
    }
}
