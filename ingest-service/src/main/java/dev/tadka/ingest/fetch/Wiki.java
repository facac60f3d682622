package dev.tadka.ingest.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Gatherers;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One MediaWiki site, through its Action API. */
public final class Wiki {
    private static final int PAGES_PER_EXPORT = 50;
    private static final int CATEGORY_NAMESPACE = 14;
    private static final String CATEGORY_PREFIX = "Category:";

    private final String name;
    private final URI api;
    private final PoliteClient client;

    Wiki(String name, URI api, PoliteClient client) {
        this.name = name;
        this.api = api;
        this.client = client;
    }

    public URI address() {
        return api;
    }

    /**
     * Saves a category's pages as MediaWiki export files.
     *
     * @param depth how many levels of subcategories to take as well
     * @param news hears what is going on, and may throw to end the download
     */
    public void download(String category, int depth, int maxPages, Path folder, Consumer<String> news)
            throws IOException, InterruptedException {
        boolean prefixed = category.regionMatches(true, 0, CATEGORY_PREFIX, 0, CATEGORY_PREFIX.length());
        String title = prefixed ? category : CATEGORY_PREFIX + category;
        SortedSet<Long> pages = new Listing(depth, maxPages, news).pagesOf(title);
        if (pages.isEmpty()) {
            throw new FetchFailed("%s has no page in \"%s\". Check its spelling and capitals, or raise depth."
                    .formatted(api.getHost(), title));
        }
        int saved = 0;
        for (List<Long> batch :
                pages.stream().gather(Gatherers.windowFixed(PAGES_PER_EXPORT)).toList()) {
            String ids = batch.stream().map(String::valueOf).collect(joining("|"));
            byte[] export = query(Map.of("pageids", ids, "export", "1", "exportnowrap", "1"));
            if (!new String(export, 0, Math.min(export.length, 200), UTF_8).contains("<mediawiki")) {
                throw notAWiki();
            }
            Files.write(folder.resolve(String.format(Locale.ROOT, "%s-%09d.xml", name, batch.getFirst())), export);
            saved += batch.size();
            news.accept("Fetched %d of %d pages of %s".formatted(saved, pages.size(), title));
        }
    }

    private byte[] query(Map<String, String> parameters) throws InterruptedException {
        String query = new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(each -> URLEncoder.encode(each.getKey(), UTF_8) + "="
                                + URLEncoder.encode(each.getValue(), UTF_8))
                        .collect(joining("&"));
        // With maxlag the wiki turns us away while its replicas lag, so that people come first.
        return client.get(URI.create(api + "?action=query&format=json&formatversion=2&maxlag=5&" + query))
                .orElseThrow(this::notAWiki);
    }

    private FetchFailed notAWiki() {
        return new FetchFailed(api + " does not answer as a MediaWiki API does.");
    }

    private record Category(String title, int level) {}

    /** A breadth-first walk. Categories can hold each other, so each is listed once. */
    private final class Listing {
        private final int depth;
        private final int maxPages;
        private final Consumer<String> news;
        private final SortedSet<Long> pages = new TreeSet<>();
        private final Set<String> known = new HashSet<>();
        private final Queue<Category> waiting = new ArrayDeque<>();

        Listing(int depth, int maxPages, Consumer<String> news) {
            this.depth = depth;
            this.maxPages = maxPages;
            this.news = news;
        }

        SortedSet<Long> pagesOf(String title) throws InterruptedException {
            known.add(title);
            waiting.add(new Category(title, 0));
            while (!waiting.isEmpty() && pages.size() < maxPages) {
                list(waiting.remove());
            }
            if (pages.size() == maxPages) {
                news.accept("Stopped listing %s at maxPages, %d".formatted(title, maxPages));
            }
            return pages;
        }

        private void list(Category category) throws InterruptedException {
            news.accept("Listing " + category.title());
            Set<JsonNode> continuations = new HashSet<>();
            JsonNode continuation = JsonMapper.shared().createObjectNode();
            while (continuation.isObject() && pages.size() < maxPages) {
                if (!continuations.add(continuation)) {
                    throw new FetchFailed(api.getHost() + " lists " + category.title() + " in a circle.");
                }
                JsonNode answer = members(category, continuation);
                answer.path("query").path("categorymembers").forEach(member -> take(member, category));
                continuation = answer.path("continue");
            }
        }

        /** The API's paging: send back every field of the last answer's {@code continue}, whatever they are. */
        private JsonNode members(Category category, JsonNode continuation) throws InterruptedException {
            Map<String, String> parameters = new TreeMap<>(Map.of(
                    "list", "categorymembers", "cmtitle", category.title(), "cmtype", "page|subcat", "cmlimit", "500"));
            continuation.forEachEntry((field, value) -> parameters.put(field, value.asString("")));
            try {
                JsonNode answer = JsonMapper.shared().readTree(query(parameters));
                if (answer.path("query").path("categorymembers").isArray()) {
                    return answer;
                }
                throw notAWiki();
            } catch (JacksonException e) {
                throw notAWiki();
            }
        }

        private void take(JsonNode member, Category parent) {
            String title = member.path("title").asString("");
            if (member.path("ns").asInt(0) != CATEGORY_NAMESPACE) {
                if (pages.size() < maxPages) {
                    pages.add(member.path("pageid").asLong(0));
                }
            } else if (parent.level() < depth && known.add(title)) {
                waiting.add(new Category(title, parent.level() + 1));
            }
        }
    }
}
