package dev.tadka.ingest.fetch;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FetchTest {
    @AutoClose
    final LocalLibrary library = new LocalLibrary();

    @TempDir
    Path folder;

    private final List<Duration> pauses = new ArrayList<>();
    private final List<String> news = new ArrayList<>();
    private final OnlineLibraries libraries = libraries(Duration.ZERO);

    @Test
    void pagesThroughACategoryAndExportsFiftyPagesAtATime() throws Exception {
        for (int page = 0; page < 110; page++) {
            library.addPage("Soups & stews", "Cookbook:Soup " + page, "text");
        }

        fetch("Soups & stews", 0, 1000);

        assertThat(pagesSaved()).isEqualTo(110);
        assertThat(library.requests()).hasSize(3 + 3).allSatisfy(request -> {
            assertThat(request.query()).containsEntry("maxlag", "5");
            assertThat(request.userAgent()).matches("TadkaBot/\\S+ \\(cook@example.org\\) \\S+/\\d+");
        });
        assertThat(library.requests().get(1).query())
                .containsEntry("cmcontinue", "page|40")
                .containsEntry("continue", "-||");
    }

    @Test
    void descendsOnlyAsDeepAsAskedAndOnceIntoEachCategory() throws Exception {
        library.addPage("Top", "Cookbook:A", "text");
        library.addSubcategory("Top", "Middle");
        library.addPage("Middle", "Cookbook:B", "text");
        library.addSubcategory("Middle", "Top");
        library.addSubcategory("Middle", "Bottom");
        library.addPage("Bottom", "Cookbook:C", "text");

        fetch("Category:Top", 1, 1000);
        assertThat(pagesSaved()).isEqualTo(2);

        fetch("Top", 5, 1000);
        assertThat(pagesSaved()).isEqualTo(3);
        assertThat(library.requests()).hasSize((2 + 1) + (3 + 1));
    }

    @Test
    void stopsAtMaxPagesAndSaysSo() throws Exception {
        for (int page = 0; page < 100; page++) {
            library.addPage("Soups", "Cookbook:Soup " + page, "text");
        }

        fetch("Soups", 0, 7);

        assertThat(pagesSaved()).isEqualTo(7);
        assertThat(library.requests()).hasSize(2);
        assertThat(news).anyMatch(line -> line.contains("maxPages"));
    }

    @Test
    void pausesBetweenRequestsEvenAcrossTheTwoWikis() throws Exception {
        library.addPage("Soups", "Soup", "text");
        OnlineLibraries paced = libraries(ofMinutes(60));

        paced.wikibooks().download("Soups", 0, 10, folder, news::add);
        paced.wikipedia().download("Soups", 0, 10, folder, news::add);

        assertThat(pauses).hasSize(3).allMatch(pause -> pause.compareTo(ofMinutes(50)) > 0);
    }

    @Test
    void waitsAsLongAsABusyWikiAsksAndLongerEachTime() throws Exception {
        library.addPage("Soups", "Cookbook:Soup", "text");
        library.answerNext(200, Map.of("MediaWiki-API-Error", "maxlag", "Retry-After", "1"), "{\"error\":{}}");
        library.answerNext(429, Map.of("Retry-After", "90"), "");
        library.answerNext(503, Map.of(), "");
        library.answerNext(429, Map.of("Retry-After", "Sun, 1 Mar 2026 09:02:00 GMT"), "");

        fetch("Soups", 0, 10);

        assertThat(pauses).containsExactly(ofSeconds(5), ofSeconds(90), ofSeconds(20), ofMinutes(2));
        assertThat(pagesSaved()).isOne();
    }

    @Test
    void givesUpWithTheReason() {
        assertFails(() -> fetch("Nothing", 0, 10), "no page in \"Category:Nothing\"");

        library.answerNext(403, Map.of(), "");
        assertFails(() -> fetch("Soups", 0, 10), "refused the request: HTTP 403");

        library.answerNext(200, Map.of("MediaWiki-API-Error", "invalidcategory"), "{}");
        assertFails(() -> fetch("Soups", 0, 10), "invalidcategory");

        library.answerNext(200, Map.of(), "<html>Sign in</html>");
        assertFails(() -> fetch("Soups", 0, 10), "does not answer as a MediaWiki API");

        library.answerNext(429, Map.of("Retry-After", "Fri, 1 Jan 2100 00:00:00 GMT"), "");
        assertFails(() -> fetch("Soups", 0, 10), "stay away");
        assertThat(pauses).isEmpty();

        for (int attempt = 0; attempt < PoliteClient.ATTEMPTS; attempt++) {
            library.answerNext(502, Map.of(), "");
        }
        assertFails(() -> fetch("Soups", 0, 10), "after 5 attempts: it is busy (HTTP 502)");
    }

    @Test
    void findsABookWhereverTheMirrorShelvesIt() throws Exception {
        library.addFile("/mirror/cache/epub/10234/pg10234.txt", "generated");
        library.addFile("/mirror/1/0/2/3/10235/10235-8.txt", "older");
        library.addFile("/mirror/0/7/7.txt", "oldest");

        for (int book : new int[] {10234, 10235, 7}) {
            libraries.gutenberg().download(book, folder);
        }

        assertThat(folder.resolve("pg10234.txt")).hasContent("generated");
        assertThat(folder.resolve("pg10235.txt")).hasContent("older");
        assertThat(folder.resolve("pg7.txt")).hasContent("oldest");
        assertFails(() -> libraries.gutenberg().download(8, folder), "no plain text of book 8");
    }

    @Test
    void followsRedirectsOnlyToConfiguredServers() throws Exception {
        try (LocalLibrary other = new LocalLibrary()) {
            other.addFile("/book", "moved");
            Map<String, String> moved =
                    Map.of("Location", other.address("/book").toString());

            library.answerNext(302, moved, "");
            assertFails(() -> libraries.gutenberg().download(1, folder), "not among tadka.ingest.fetch.redirects");
            assertThat(other.requests()).isEmpty();

            library.answerNext(302, moved, "");
            libraries(Duration.ZERO, other.address("")).gutenberg().download(1, folder);
            assertThat(folder.resolve("pg1.txt")).hasContent("moved");
        }
    }

    @Test
    void endsARedirectLoop() {
        for (int hop = 0; hop < 10; hop++) {
            library.answerNext(301, Map.of("Location", "/again"), "");
        }

        assertFails(() -> libraries.gutenberg().download(1, folder), "redirects more than 5 times");
    }

    @Test
    void refusesAnOversizedAnswerAtOncePackedOrNot() {
        String huge = "a".repeat(PoliteClient.MAX_BYTES + 1);

        library.answerNext(200, Map.of(), huge);
        assertFails(() -> libraries.gutenberg().download(1, folder), "more than 32 MiB");

        library.answerNext(200, Map.of(), huge);
        assertFails(() -> fetch("Soups", 0, 10), "more than 32 MiB");
        assertThat(library.requests()).hasSize(2);
    }

    @Test
    void refusesAServerThatIsNotOnTheWeb() {
        assertThatIllegalArgumentException().isThrownBy(() -> libraries(Duration.ZERO, folder.toUri()));
    }

    private void fetch(String category, int depth, int maxPages) throws IOException, InterruptedException {
        libraries.wikibooks().download(category, depth, maxPages, folder, news::add);
    }

    private long pagesSaved() throws IOException {
        long pages = 0;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                pages += Files.readAllLines(file).stream()
                        .filter(line -> line.startsWith("<page>"))
                        .count();
            }
        }
        return pages;
    }

    private static void assertFails(ThrowingCallable download, String reason) {
        assertThatExceptionOfType(FetchFailed.class).isThrownBy(download).withMessageContaining(reason);
    }

    private OnlineLibraries libraries(Duration pause, URI... redirects) {
        var settings = new FetchSettings(
                "cook@example.org",
                library.address("/wikibooks/api.php"),
                library.address("/wikipedia/api.php"),
                library.address("/mirror"),
                List.of(redirects),
                pause,
                pause);
        return OnlineLibraries.of(
                settings, pauses::add, Clock.fixed(Instant.parse("2026-03-01T09:00:00Z"), ZoneOffset.UTC));
    }
}
