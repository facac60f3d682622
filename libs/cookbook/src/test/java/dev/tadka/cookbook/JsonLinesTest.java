package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonLinesTest {
    @Test
    void writesARowWithExactlyItsPublicFields(@TempDir Path folder) {
        Path file = folder.resolve("train.jsonl");
        var row = new DatasetRow(
                "r1", List.of(Message.assistant("a\nb")), "dal", "recipe", "template", "corpus", "recipe-1");

        JsonLines.writeAll(file, List.of(row));

        assertThat(file).hasContent("""
                {"id":"r1","messages":[{"role":"assistant","content":"a\\nb"}],"request":"dal","task":"recipe",\
                "requestFrom":"template","answerFrom":"corpus","sourceRecipe":"recipe-1"}
                """);
        assertThat(JsonLines.readAll(file, DatasetRow.class)).containsExactly(row);
    }

    @Test
    void readsARecipeWithFieldsAddedAndListsLeftOut(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("recipes.jsonl"), """
                {"id":"a","title":"Dal","diet":"vegan","source":{"file":"f","format":"csv","new":1},"rating":5}

                """);

        assertThat(JsonLines.readAll(file, CorpusRecipe.class))
                .singleElement()
                .satisfies(recipe -> assertThat(recipe.tags()).isEmpty());
    }

    @Test
    void namesTheLineThatCannotBeRead(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("chat.jsonl"), """
                {"role":"user","content":"x"}
                {"role":"user"}
                """);

        assertThatThrownBy(() -> JsonLines.readAll(file, Message.class))
                .hasMessageContainingAll("chat.jsonl, line 2", "needs content");
    }
}
