package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class NotesTest {

    @TempDir
    Path folder;

    static Stream<Arguments> forms() {
        String record = """
                {"question": "What is hing?", "also_asked": ["hing meaning", "what is asafoetida"], \
                "answer": "A resin. Use a pinch, no more.", "license": "CC0-1.0", "author": "A cook"}""";
        return Stream.of(
                arguments("notes.yaml", """
                        - question: What is hing?
                          alsoAsked: [hing meaning, what is asafoetida]
                          answer: |
                            A resin.
                            Use a pinch, no more.
                          license: CC0-1.0
                          author: A cook
                        """),
                arguments("notes.json", "[" + record + "]"),
                arguments("notes.jsonl", record + "\n"),
                arguments("wrapped.json", """
                        {"license": "CC0-1.0", "author": "A cook", "faq": [{"Q": "What is hing?",
                          "alsoAsked": "hing meaning | what is asafoetida", "A": "A resin. Use a pinch, no more."}]}"""),
                arguments("notes.csv", """
                        Kitchen questions

                        Question,Also asked,Answer,Licence,Author
                        What is hing?,hing meaning; what is asafoetida,"A resin. Use a pinch, no more.",CC0-1.0,A cook
                        ,,,,
                        """));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void everyFormGivesTheSameNote(String name, String text) throws IOException {
        CollectedRecipes findings = new Scratch(folder).read(name, text);

        assertThat(findings.rejected()).isEmpty();
        assertThat(findings.leftOut()).isEmpty();
        assertThat(findings.articles()).singleElement().satisfies(note -> {
            assertThat(note.title()).isEqualTo("What is hing?");
            assertThat(note.questions()).containsExactly("What is hing?", "hing meaning", "what is asafoetida");
            assertThat(note.text()).isEqualTo("A resin. Use a pinch, no more.");
            assertThat(note.origin().license()).isEqualTo("CC0-1.0");
            assertThat(note.origin().attribution()).isEqualTo("A cook");
        });
    }

    @Test
    void notesStandAmongRecipesAndWhatIsNotKeptIsNamed() throws IOException {
        CollectedRecipes findings = new Scratch(folder).read("mixed.yaml", """
                - {title: Rice, ingredients: [1 cup rice]}
                - {question: "What is gur?", answer: Jaggery., votes: 3}
                - {question: "What is khoya?"}
                - {answer: Yes it does.}
                - {question: "A recipe for tea?", answer: {title: Tea, ingredients: [1 tsp tea]}}
                """);

        assertThat(findings.recipes()).extracting(ReadRecipe::title).containsExactly("Rice", "Tea");
        assertThat(findings.articles()).extracting(Article::text).containsExactly("Jaggery.");
        assertThat(findings.rejected())
                .extracting(Rejected::reason)
                .containsExactly("\"What is khoya?\" has no answer", "The note has no question");
        assertThat(findings.leftOut()).singleElement().asString().contains("votes");
    }

    @Test
    void theSampleNotesAreAllRead() throws IOException {
        CollectedRecipes findings = new Scratch(folder).read(Path.of("../../samples/collection"));

        assertThat(findings.rejected()).isEmpty();
        assertThat(findings.articles())
                .hasSizeGreaterThan(300)
                .allSatisfy(note -> assertThat(note.questions()).hasSizeGreaterThan(2));
    }
}
