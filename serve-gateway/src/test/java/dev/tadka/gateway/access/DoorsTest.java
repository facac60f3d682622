package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DoorsTest {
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

    @Test
    void anotherHostNameOnLoopbackGetsNoCookie() throws IOException {
        // The JDK's HTTP client does not let a caller set the Host header.
        try (var socket = new Socket(api.base().getHost(), api.base().getPort())) {
            socket.getOutputStream()
                    .write("GET / HTTP/1.0\r\nHost: kitchen.test\r\n\r\n".getBytes(StandardCharsets.UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 401")
                    .doesNotContain("Set-Cookie");
        }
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
