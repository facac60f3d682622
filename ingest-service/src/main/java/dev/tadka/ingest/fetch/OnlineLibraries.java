package dev.tadka.ingest.fetch;

import java.net.http.HttpClient;
import java.time.Clock;
import java.time.Duration;

/** The three places that recipes and articles are fetched from. */
public record OnlineLibraries(Wiki wikibooks, Wiki wikipedia, Gutenberg gutenberg) {
    public static OnlineLibraries of(FetchSettings settings, Sleeper sleeper, Clock clock) {
        HttpClient http = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NEVER)
                .connectTimeout(Duration.ofSeconds(15))
                .build();
        // Both wikis run on the same servers, so they share one turn.
        PoliteClient wikimedia = new PoliteClient(http, settings, settings.wikiPause(), sleeper, clock);
        PoliteClient mirror = new PoliteClient(http, settings, settings.gutenbergPause(), sleeper, clock);
        return new OnlineLibraries(
                new Wiki("wikibooks", settings.wikibooks(), wikimedia),
                new Wiki("wikipedia", settings.wikipedia(), wikimedia),
                new Gutenberg(settings.gutenberg(), mirror));
    }
}
