package dev.tadka.ingest.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.testkit.RecipeSite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebPagesTest {
    private static final URI UNUSED = URI.create("http://127.0.0.1");
    private static final FetchSettings SETTINGS =
            new FetchSettings("", UNUSED, UNUSED, UNUSED, List.of(), Duration.ZERO, Duration.ZERO);
    private static final byte[] NOTHING = {};

    private final RecipeSite allowed = new RecipeSite();
    private final RecipeSite other = new RecipeSite();
    private final WebPages pages = new WebPages(allowed::isAt, SETTINGS);

    @AfterEach
    void close() {
        allowed.close();
        other.close();
    }

    /** The policy is only asked about these. Nothing connects to them. */
    @ParameterizedTest
    @CsvSource({
        "8.8.8.8, true",
        "172.32.0.1, true",
        "2606:4700::1, true",
        "127.0.0.2, false",
        "0.0.0.0, false",
        "10.1.2.3, false",
        "172.31.0.1, false",
        "192.168.1.1, false",
        "169.254.1.1, false",
        "100.64.0.1, false",
        "224.0.0.1, false",
        "255.255.255.255, false",
        "::1, false",
        "::, false",
        "fd00::1, false",
        "fe80::1, false",
        "::ffff:10.0.0.1, false",
        "64:ff9b::a00:1, false",
        "2002:a00:1::, false"
    })
    void onlyThePublicInternetIsAllowedByDefault(String number, boolean isPublic) {
        assertThat(new PublicAddresses().allows(new InetSocketAddress(InetAddress.ofLiteral(number), 443)))
                .isEqualTo(isPublic);
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "localhost", "2130706433", "0x7f.1"})
    void theDefaultNeverReachesThisMachineHoweverItIsSpelt(String host) {
        assertThatThrownBy(() -> new WebPages(new PublicAddresses(), SETTINGS)
                        .fetch(other.address("/thepla").replace("127.0.0.1", host)))
                .hasMessageContaining("not on the public internet");
        assertThat(other.requests()).isZero();
    }

    @Test
    void aRedirectIsFollowedOnlyToWhereThePolicyAllows() {
        String within = allowed.serve("/moved", 301, Map.of("Location", "/thepla"), NOTHING);
        String away = allowed.serve("/away", 302, Map.of("Location", other.address("/thepla")), NOTHING);

        assertThat(pages.fetch(within).content()).asString(UTF_8).isEqualTo(RecipeSite.PAGE);
        assertThatThrownBy(() -> pages.fetch(away)).hasMessageContaining("not on the public internet");
        assertThat(other.requests()).isZero();
    }

    @Test
    void anAddressIsTakenAsABrowserTakesItAndAPageInItsCharset() {
        allowed.serve(
                "/crème", 200, Map.of("Content-Type", "text/html; charset=ISO-8859-1"), "crème".getBytes(ISO_8859_1));

        assertThat(pages.fetch(" " + allowed.address("/crème brûlée?from=a|b%20c#top") + "\n")
                        .content())
                .asString(UTF_8)
                .isEqualTo("crème");
    }

    @Test
    void whatCannotBeHadIsRefusedWithItsCause() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var zip = new GZIPOutputStream(packed)) {
            zip.write(new byte[WebPages.MAX_BYTES + 1]);
        }
        Map<String, String> causes = Map.of(
                allowed.serve("/huge", 200, Map.of("Content-Encoding", "gzip"), packed.toByteArray()),
                "larger than 8 MiB",
                allowed.serve("/closed", 403, Map.of(), NOTHING),
                "copy the recipe and paste it",
                allowed.serve("/round", 302, Map.of("Location", "/round"), NOTHING),
                "could not be fetched",
                "file:///recipe.html",
                "not the address of a web page",
                "dal with rice",
                "not the address of a web page");

        causes.forEach((address, cause) ->
                assertThatThrownBy(() -> pages.fetch(address)).as(address).hasMessageContaining(cause));
    }
}
