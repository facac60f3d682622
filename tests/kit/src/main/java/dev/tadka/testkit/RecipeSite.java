package dev.tadka.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A web site on loopback, with a recipe at {@code /thepla} and whatever else a test puts there. */
public final class RecipeSite implements AutoCloseable {
    public static final String PAGE = """
            <!doctype html><html><head><title>Thepla</title><script type="application/ld+json">
            {"@context": "https://schema.org", "@type": "Recipe", "name": "Methi Thepla", "recipeYield": "4",
             "recipeIngredient": ["2 cups wheat flour", "½ cup yogurt"], "recipeInstructions": ["Knead.", "Roll and fry."]}
            </script></head><body><p>Our story</p></body></html>""";

    private final HttpServer server;
    private final AtomicInteger requests = new AtomicInteger();

    public RecipeSite() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        serve("/thepla", 200, Map.of(), PAGE.getBytes(UTF_8));
        server.start();
    }

    /** Returns its address. */
    public String serve(String path, int status, Map<String, String> headers, byte[] body) {
        server.createContext(path, exchange -> {
            requests.incrementAndGet();
            try (exchange) {
                headers.forEach(exchange.getResponseHeaders()::set);
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(body);
            }
        });
        return address(path);
    }

    public String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    public boolean isAt(InetSocketAddress address) {
        return server.getAddress().equals(address);
    }

    public int requests() {
        return requests.get();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
