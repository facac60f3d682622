package dev.tadka.ingest.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** Fetches one page that a person has named, once, and only from where the {@link AddressPolicy} allows. */
@Component
public final class WebPages {
    static final int MAX_BYTES = 8 << 20;
    private static final int MAX_REDIRECTS = 5;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

    /** Browsers show these as they are, and {@link URI} refuses them. */
    private static final Pattern UNESCAPED = Pattern.compile("[^!-~]+|[\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})");

    private final AddressPolicy policy;
    private final FetchSettings settings;

    WebPages(AddressPolicy policy, FetchSettings settings) {
        this.policy = policy;
        this.settings = settings;
    }

    /** @param content in UTF-8 where the server named a charset, and else as it came */
    @SuppressWarnings("ArrayRecordComponent") // It is written to a file once, and never compared.
    public record WebPage(URI address, byte[] content) {}

    /** Every failure is a 422 whose words are for the cook. */
    public WebPage fetch(String typed) {
        URI address = addressOf(typed);
        var request = new HttpGet(address);
        CompletableFuture.delayedExecutor(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS)
                .execute(request::cancel);
        try (CloseableHttpClient client = client()) {
            // Closing a response would read the rest of it, and closing the client does not.
            return new WebPage(address, contentOf(client.executeOpen(null, request, null), address));
        } catch (UnknownHostException e) {
            throw refusal("There is no site by the name in that address.");
        } catch (IOException | IllegalStateException | IllegalArgumentException e) {
            throw refusal(
                    request.isCancelled()
                            ? "%s did not answer within %d seconds."
                                    .formatted(address.getHost(), TIME_LIMIT.toSeconds())
                            : "The page at %s could not be fetched (%s).".formatted(address.getHost(), e.getMessage()));
        }
    }

    private static URI addressOf(String typed) {
        String text = typed.strip();
        try {
            String parsed = UriComponentsBuilder.fromUriString(
                            text.contains("://") ? text : "https://" + text, UriComponentsBuilder.ParserType.WHAT_WG)
                    .fragment(null)
                    .build()
                    .toUriString();
            URI address =
                    URI.create(UNESCAPED.matcher(parsed).replaceAll(found -> UriUtils.encode(found.group(), UTF_8)));
            if (address.getHost() != null
                    && address.getUserInfo() == null
                    && address.getScheme().matches("https?")) {
                return address;
            }
        } catch (IllegalArgumentException notAnAddress) {
            // It gets the same words as an address of another kind.
        }
        throw refusal("That is not the address of a web page. It begins with https://.");
    }

    /** The addresses that are checked are the very ones connected to, so a name cannot change its meaning between. */
    private CloseableHttpClient client() {
        var resolver = new SystemDefaultDnsResolver() {
            @Override
            public List<InetSocketAddress> resolve(String host, int port) throws UnknownHostException {
                List<InetSocketAddress> addresses = Stream.of(resolve(host))
                        .map(address -> new InetSocketAddress(address, port))
                        .toList();
                if (!addresses.stream().allMatch(policy::allows)) {
                    throw refusal("That address is not on the public internet, or leads to one that is not.");
                }
                return addresses;
            }
        };
        return HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(resolver)
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setMaxRedirects(MAX_REDIRECTS)
                        .setProtocolUpgradeEnabled(false)
                        .build())
                .setUserAgent(settings.userAgent())
                .disableAutomaticRetries()
                .build();
    }

    private static byte[] contentOf(ClassicHttpResponse response, URI address) throws IOException {
        HttpEntity entity = response.getEntity();
        if (response.getCode() != 200 || entity == null) {
            throw refusal(
                    "%s would not give me that page (status %d). If it opens for you, copy the recipe and paste it."
                            .formatted(address.getHost(), response.getCode()));
        }
        byte[] content = entity.getContent().readNBytes(MAX_BYTES + 1);
        if (content.length > MAX_BYTES) {
            throw refusal("That page is larger than %d MiB.".formatted(MAX_BYTES >> 20));
        }
        return Optional.ofNullable(ContentType.parseLenient(entity.getContentType()))
                .map(ContentType::getCharset)
                .filter(charset -> !charset.equals(UTF_8))
                .map(charset -> new String(content, charset).getBytes(UTF_8))
                .orElse(content);
    }

    private static ErrorResponseException refusal(String words) {
        return Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, words);
    }
}
