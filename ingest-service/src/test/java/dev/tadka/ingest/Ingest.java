package dev.tadka.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tadka.ingest.fetch.LocalLibrary;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.StreamSupport;
import org.assertj.core.util.Files;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The service that the tests share, and an operator's steps with it. */
public final class Ingest {
    public static final int MAX_UPLOAD_FILES = 1200;
    public static final LocalLibrary LIBRARY = new LocalLibrary();
    public static final Path ROOT = Files.newTemporaryFolder().toPath();
    public static final RunningService SERVICE = RunningService.shared(
            IngestService.class,
            Map.of(
                    "tadka.ingest.roots",
                    ROOT.toString(),
                    "tadka.ingest.max-upload-files",
                    Integer.toString(MAX_UPLOAD_FILES),
                    "tadka.ingest.limits.max-nesting",
                    "32",
                    "tadka.ingest.fetch.contact",
                    "cook@example.org",
                    "tadka.ingest.fetch.wikibooks",
                    LIBRARY.address("/wikibooks/api.php").toString(),
                    "tadka.ingest.fetch.wikipedia",
                    LIBRARY.address("/wikipedia/api.php").toString(),
                    "tadka.ingest.fetch.gutenberg",
                    LIBRARY.address("/mirror").toString(),
                    "tadka.ingest.fetch.wiki-pause",
                    "0s",
                    "tadka.ingest.fetch.gutenberg-pause",
                    "0s"));

    /** Enough words that a copy with one more is still a near-duplicate. */
    public static final String DAL = "1 cup red lentils;1 large onion, finely chopped;2 cloves garlic;"
            + "1 tsp ground cumin;3 ripe tomatoes;a pinch of salt;fresh ginger;water";

    private Ingest() {}

    /** A form's file, or with no file name one of its fields. */
    public record Part(String field, String fileName, String content) {}

    public static Api api() {
        return SERVICE.api();
    }

    public static Part file(String name, String... lines) {
        return new Part("files", name, String.join("\n", lines) + "\n");
    }

    /** One line of JSON Lines; the ingredients are parted by semicolons. */
    public static String recipe(String title, String ingredients) {
        return JsonMapper.shared()
                .writeValueAsString(Map.of(
                        "title", title,
                        "ingredients", ingredients.split(";"),
                        "steps", List.of("Simmer gently.", "Serve hot.")));
    }

    public static Reply send(String path, Part... parts) {
        return api().send(form(path, parts));
    }

    public static HttpRequest.Builder form(String path, Part... parts) {
        String boundary = UUID.randomUUID().toString();
        String body = Arrays.stream(parts)
                .map(part -> "--%s\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n"
                        .formatted(
                                boundary,
                                part.field(),
                                part.fileName() == null ? "" : "; filename=\"" + part.fileName() + "\"",
                                part.content()))
                .collect(joining("", "", "--" + boundary + "--\r\n"));
        return api().request(path)
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofString(body, UTF_8));
    }

    public static String upload(Part... files) {
        return send("/api/v1/uploads", files).expect(201).path("id").asString();
    }

    public static JsonNode corpusOf(Part... parts) {
        return api().awaitResult(send("/api/v1/corpora", parts));
    }

    public static Reply askFor(Object... sources) {
        return api().post("/api/v1/corpora", Map.of("sources", sources));
    }

    public static JsonNode corpusFrom(Object... sources) {
        return api().awaitResult(askFor(sources));
    }

    public static String route(JsonNode corpus, String rest) {
        return "/api/v1/corpora/" + corpus.path("id").asString() + rest;
    }

    public static List<JsonNode> recipes(JsonNode corpus, String query) {
        return api().get(route(corpus, "/recipes" + query))
                .body()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    /** The text at a JSON pointer in each of the nodes. */
    public static List<String> each(Iterable<JsonNode> nodes, String pointer) {
        return StreamSupport.stream(nodes.spliterator(), false)
                .map(node -> node.at(pointer).asString(""))
                .toList();
    }
}
