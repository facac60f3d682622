package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tadka.gateway.Gateway;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class NonOperatorRoutesTest {
    private static final String DAL = "{\"request\": \"dal\"}";

    private final Api api = Gateway.ready().api;

    @Test
    void onLoopbackTheCookGetsACookieThatOpensOnlyHerRoutes() {
        Reply form = api.send(api.anonymous("/"));
        String cookie = cookieOf(form);
        String csrfToken = form.body().replaceFirst("(?s).*name=\"csrf-token\" content=\"([^\"]+)\".*", "$1");

        assertThat(form.headers().firstValue("Set-Cookie").orElseThrow()).contains("HttpOnly", "SameSite=Lax");
        assertThat(form.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        api.send(recipe().header("Cookie", cookie).header("X-CSRF-Token", csrfToken))
                .expect(200);
        assertThat(api.send(recipe().header("Cookie", cookie)).problem(403)).startsWith("X-CSRF-Token");
        api.send(recipe().header("Cookie", cookie + "x").header("X-CSRF-Token", csrfToken))
                .expect(401);
        api.send(recipe()).expect(401);
        for (String path :
                List.of("/api/v1/routes", "/api/v1/audit", "/v1/models", "/actuator/prometheus", "/v3/api-docs")) {
            api.send(api.anonymous(path).header("Cookie", cookie)).expect(401);
        }
    }

    /** Another site's name that leads to loopback, and what nginx sends for a bare proxy_pass. */
    @ParameterizedTest
    @CsvSource({"HTTP/1.1, kitchen.test", "HTTP/1.0, 127.0.0.1:8080"})
    void whatOnlyArrivesOnLoopbackGetsNoCookie(String protocol, String host) throws IOException {
        // The JDK's HTTP client does not let a caller set the Host header.
        try (var socket = new Socket(api.base().getHost(), api.base().getPort())) {
            String request = "GET / " + protocol + "\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 401")
                    .doesNotContain("Set-Cookie");
        }
    }

    @Test
    void aProxyThatRunsAsAnotherUserGetsNoCookie() throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/setpriv")) && "root".equals(System.getProperty("user.name")));
        String ask =
                "exec 3<>/dev/tcp/127.0.0.1/$0; printf 'GET / HTTP/1.1\\r\\nHost: 127.0.0.1\\r\\n\\r\\n' >&3; head -1 <&3";
        for (var expected : Map.of("0", "HTTP/1.1 200", "65534", "HTTP/1.1 401").entrySet()) {
            String port = String.valueOf(api.base().getPort());
            Process client =
                    new ProcessBuilder("setpriv", "--reuid", expected.getKey(), "bash", "-c", ask, port).start();

            assertThat(client.getInputStream()).asString(StandardCharsets.UTF_8).startsWith(expected.getValue());
            client.waitFor();
        }
    }

    @Test
    void onceThereIsAPassphraseLoopbackIsAskedForItToo() {
        String earlierCookie = cookieOf(api.send(api.anonymous("/")));

        api.put("/api/v1/passphrase", Map.of("passphrase", "mustard-seeds"));

        for (String path : List.of("/", "/?invitation=1.x", "/kitchen/rules", "/kitchen/dishes")) {
            Reply reply = api.send(api.anonymous(path).header("Cookie", earlierCookie));
            assertThat(reply.status()).as(path).isEqualTo(401);
            assertThat(reply.headers().firstValue("Set-Cookie")).isEmpty();
        }
        String link = api.post("/api/v1/form-links", "").expect(200).path("url").asString();
        assertThat(cookieOf(api.send(api.anonymous(link)))).startsWith("tadka_cook=");
    }

    @Test
    void behindATlsProxyTheCookieIsNeverSentInTheClear() {
        String link = api.post(
                        "/api/v1/form-links", Map.of("address", api.base().toString()))
                .expect(200)
                .path("url")
                .asString();

        Reply reply = api.send(fromAfar(link).header("X-Forwarded-Proto", "https"));

        assertThat(reply.headers().firstValue("Set-Cookie").orElseThrow()).contains("Secure");
    }

    @Test
    void fromAfarThePassphraseIsAskedOnceAndChangingItSignsHerOut() {
        assertThat(api.put("/api/v1/passphrase", Map.of("passphrase", "short")).problem(400))
                .startsWith("passphrase");
        api.put("/api/v1/passphrase", Map.of("passphrase", "mustard-seeds"));
        assertThat(api.send(fromAfar("/")).body())
                .contains("name=\"passphrase\"")
                .doesNotContain("csrf-token");
        assertThat(signIn("cumin-seeds").status()).isEqualTo(401);
        assertThat(api.send(fromAfar("/sign-in")).headers().firstValue("Location"))
                .contains("/");

        String cookie = cookieOf(signIn("mustard-seeds"));
        assertThat(api.send(fromAfar("/").header("Cookie", cookie)).status()).isEqualTo(200);

        api.put("/api/v1/passphrase", Map.of("passphrase", "curry-leaves"));
        assertThat(api.send(fromAfar("/").header("Cookie", cookie)).status()).isEqualTo(401);
    }

    @Test
    void aLinkForAnotherDeviceLetsItInUntilItExpires() {
        assertThat(api.post("/api/v1/form-links", "").expect(200).path("url").asString())
                .isEqualTo(api.base() + "/");
        String url = api.post("/api/v1/form-links", Map.of("address", api.base().toString()))
                .expect(200)
                .path("url")
                .asString();
        String expired = Gateway.ready()
                .service
                .bean(CookPass.class)
                .invitation(Instant.now().minusSeconds(1));

        assertThat(cookieOf(api.send(fromAfar(url)))).startsWith("tadka_cook=");
        assertThat(api.send(fromAfar(url + "x")).status()).isEqualTo(401);
        assertThat(api.send(fromAfar("/?invitation=" + expired)).body()).contains("expired");
    }

    /** Households keep their cookies for over a year, so the form of one may never change. */
    @Test
    void aCookieIsTheDeviceAndItsSignatureUnderTheToken() {
        OperatorToken token = Gateway.ready().service.bean(OperatorToken.class);
        String value = "phone." + token.sign("cookie\n\nphone");

        api.send(recipe().header("Cookie", "tadka_cook=" + value)
                        .header("X-CSRF-Token", token.sign("csrf\n\n" + value)))
                .expect(200);
    }

    @Test
    void aKeyCanOnlyAskAndCanBeRevoked() {
        JsonNode issued = api.post("/api/v1/keys", Map.of("name", "tablet")).expect(201);
        var asker = new Api(api.base(), issued.path("key").asString());

        asker.get("/v1/models").expect(200);
        asker.get("/api/v1/keys").expect(401);
        assertThat(api.get("/api/v1/keys").body()).contains("tablet").doesNotContain(asker.token());

        api.send(api.request("/api/v1/keys/" + issued.path("id").asString()).DELETE());
        asker.get("/v1/models").expect(401);
    }

    @Test
    void theOperatorCanReadTheApisDescription() {
        assertThat(api.get("/v3/api-docs").expect(200).path("paths").propertyNames())
                .contains("/api/v1/recipes", "/v1/chat/completions");
    }

    private HttpRequest.Builder recipe() {
        return api.anonymous("/api/v1/recipes")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(DAL));
    }

    private HttpRequest.Builder fromAfar(String path) {
        return api.anonymous(path).header("Via", "1.1 proxy");
    }

    private Reply signIn(String passphrase) {
        return api.send(fromAfar("/sign-in")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("passphrase=" + passphrase)));
    }

    private static String cookieOf(Reply reply) {
        return reply.headers().firstValue("Set-Cookie").orElseThrow().split(";")[0];
    }
}
