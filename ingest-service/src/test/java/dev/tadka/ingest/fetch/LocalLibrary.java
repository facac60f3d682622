package dev.tadka.ingest.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.json.JsonMapper;

/** Two wikis and a Gutenberg mirror on loopback, which page and refuse as the real ones are documented to. */
public final class LocalLibrary implements AutoCloseable {
    private static final int MEMBERS_PER_ANSWER = 40;

    private final HttpServer server;
    private final Map<String, List<Map<String, Object>>> categories = new ConcurrentHashMap<>();
    private final Map<String, String> pages = new ConcurrentHashMap<>();
    private final Map<String, String> files = new ConcurrentHashMap<>();
    private final Queue<Answer> interruptions = new ConcurrentLinkedQueue<>();
    private final List<Request> requests = new CopyOnWriteArrayList<>();

    public record Request(String path, Map<String, String> query, String userAgent) {}

    private record Answer(int status, Map<String, String> headers, String body) {}

    public LocalLibrary() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", this::serve);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.start();
    }

    public URI address(String path) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
    }

    public void addPage(String category, String title, String wikitext) {
        int id = pages.size() + 1;
        int namespace = title.startsWith("Cookbook:") ? 102 : 0;
        pages.put(Integer.toString(id), """
                <page><title>%s</title><ns>%d</ns><id>%d</id><revision><text>%s</text></revision></page>
                """.formatted(title, namespace, id, wikitext));
        members(category).add(Map.of("pageid", id, "ns", namespace, "title", title));
    }

    void addSubcategory(String category, String subcategory) {
        members(category).add(Map.of("pageid", 0, "ns", 14, "title", "Category:" + subcategory));
    }

    public void addFile(String path, String text) {
        files.put(path, text);
    }

    /** The next request gets this in place of its real answer. */
    void answerNext(int status, Map<String, String> headers, String body) {
        interruptions.add(new Answer(status, headers, body));
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    private List<Map<String, Object>> members(String category) {
        return categories.computeIfAbsent("Category:" + category, _ -> new CopyOnWriteArrayList<>());
    }

    private void serve(HttpExchange exchange) throws IOException {
        Request request = new Request(
                exchange.getRequestURI().getPath(),
                parameters(exchange.getRequestURI()),
                exchange.getRequestHeaders().getFirst("User-Agent"));
        requests.add(request);
        Answer answer = interruptions.isEmpty() ? answer(request) : interruptions.remove();
        answer.headers().forEach(exchange.getResponseHeaders()::set);
        byte[] body = answer.body().getBytes(UTF_8);
        if (request.path().endsWith("api.php")
                && "gzip".equals(exchange.getRequestHeaders().getFirst("Accept-Encoding"))) {
            exchange.getResponseHeaders().set("Content-Encoding", "gzip");
            body = gzip(body);
        }
        try (exchange) {
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(body);
        }
    }

    private Answer answer(Request request) {
        if (request.path().endsWith("api.php")) {
            return new Answer(200, Map.of(), request.query().containsKey("export") ? export(request) : list(request));
        }
        String text = files.get(request.path());
        return text == null ? new Answer(404, Map.of(), "") : new Answer(200, Map.of(), text);
    }

    private String list(Request request) {
        List<Map<String, Object>> all = categories.getOrDefault(request.query().get("cmtitle"), List.of());
        int from = Integer.parseInt(
                request.query().getOrDefault("cmcontinue", "page|0").substring(5));
        int to = Math.min(all.size(), from + MEMBERS_PER_ANSWER);
        Map<String, Object> answer = new HashMap<>(Map.of("query", Map.of("categorymembers", all.subList(from, to))));
        if (to < all.size()) {
            answer.put("continue", Map.of("cmcontinue", "page|" + to, "continue", "-||"));
        }
        return JsonMapper.shared().writeValueAsString(answer);
    }

    private String export(Request request) {
        boolean books = request.path().startsWith("/wikibooks");
        return """
                <mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
                <siteinfo><sitename>%s</sitename><base>https://en.%s.org/wiki/Main_Page</base></siteinfo>
                %s</mediawiki>
                """.formatted(
                        books ? "Wikibooks" : "Wikipedia",
                        books ? "wikibooks" : "wikipedia",
                        Arrays.stream(request.query().get("pageids").split("\\|"))
                                .map(pages::get)
                                .collect(joining()));
    }

    private static Map<String, String> parameters(URI address) {
        return address.getRawQuery() == null
                ? Map.of()
                : Arrays.stream(address.getRawQuery().split("&"))
                        .map(pair -> pair.split("=", 2))
                        .collect(toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
