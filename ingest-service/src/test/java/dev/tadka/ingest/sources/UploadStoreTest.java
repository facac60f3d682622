package dev.tadka.ingest.sources;

import static dev.tadka.ingest.Ingest.MAX_UPLOAD_FILES;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.send;
import static dev.tadka.ingest.Ingest.upload;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingest.Ingest.Part;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UploadStoreTest {
    @Test
    void takesHundredsOfFilesInOneRequestUpToItsLimit() {
        assertThat(send("/api/v1/uploads", notes(1100))
                        .expect(201)
                        .path("files")
                        .asInt())
                .isEqualTo(1100);
        assertThat(send("/api/v1/uploads", notes(MAX_UPLOAD_FILES + 1)).problem(413))
                .contains("at most " + MAX_UPLOAD_FILES + " files");
    }

    @Test
    void losesNoFileToAClashOfNamesAndIgnoresTheirOrder() {
        List<Part> files = List.of(
                file("soup.md", "one"),
                file("soup.md", "two"),
                file("manifest.json", "{}"),
                file("dal", "a file"),
                file("/dal/./crème.md", "in a folder"));

        String id = upload(files.toArray(Part[]::new));

        assertThat(upload(files.reversed().toArray(Part[]::new))).isEqualTo(id);
        assertThat(each(api().get("/api/v1/artifacts/upload/" + id).expect(200).at("/manifest/files"), "/path"))
                .containsExactlyInAnyOrder(
                        "files/soup.md",
                        "files/soup (2).md",
                        "files/manifest.json",
                        "files/dal (2)",
                        "files/dal/crème.md");
    }

    @Test
    void refusesNamesThatCannotBeKept() {
        for (String name : List.of("../soup.md", "a/../../soup.md", ".", "x".repeat(300))) {
            assertThat(send("/api/v1/uploads", file(name, "text")).problem(400))
                    .as(name)
                    .startsWith("files:");
        }
        assertThat(send("/api/v1/corpora", new Part("file", "soup.md", "text")).problem(400))
                .contains("files");
        assertThat(send("/api/v1/corpora", file("soup.md", "text"), new Part("similarity", null, "2"))
                        .problem(400))
                .startsWith("similarity:");
    }

    @Test
    void keepsOddNamesSoThatTheyCanBeFetchedBack() {
        String id = upload(file("50% dal; hot.md", "half"), file("tab\tbed.md", "tabbed"));

        String files = "/api/v1/artifacts/upload/" + id + "/files/files/";
        assertThat(api().get(files + "50%25%20dal%3B%20hot.md").body()).isEqualTo("half\n");
        assertThat(api().get(files + "tab_bed.md").body()).isEqualTo("tabbed\n");
    }

    private static Part[] notes(int count) {
        return IntStream.range(0, count)
                .mapToObj(note -> file("notes/" + note + ".txt", "note"))
                .toArray(Part[]::new);
    }
}
