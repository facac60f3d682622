package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tadka.gateway.Gateway;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserOriginsTest {
    private static final String LISTED = "http://localhost:3000";
    private static final String ALLOWED = "Access-Control-Allow-Origin";

    private final Api api = Gateway.ready().api;

    @ParameterizedTest
    @ValueSource(strings = {LISTED, "https://chat.test"})
    void aListedOriginMayCallWithAKey(String origin) {
        Reply preflight = preflight("/v1/chat/completions", origin);
        Reply call = api.send(api.request("/v1/models").header("Origin", origin));

        assertThat(preflight.status()).isEqualTo(200);
        assertThat(preflight.headers().firstValue(ALLOWED)).hasValue(origin);
        assertThat(preflight
                        .headers()
                        .firstValue("Access-Control-Allow-Headers")
                        .orElseThrow())
                .contains("authorization");
        assertThat(call.status()).isEqualTo(200);
        assertThat(call.headers().firstValue(ALLOWED)).hasValue(origin);
    }

    @Test
    void theCooksCookieOpensNothingToIt() {
        String cookie = api.send(api.anonymous("/"))
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";", 2)[0];

        Reply reply =
                api.send(api.anonymous("/v1/models").header("Origin", LISTED).header("Cookie", cookie));

        assertThat(reply.status()).isEqualTo(401);
        assertThat(reply.headers().firstValue("Access-Control-Allow-Credentials"))
                .isEmpty();
        for (String path : List.of("/", "/api/v1/recipes", "/kitchen/rules", "/api/v1/keys")) {
            assertThat(preflight(path, LISTED).headers().firstValue(ALLOWED)).isEmpty();
        }
    }

    @Test
    void anotherOriginIsNotAllowedButAProgramThatNamesOneStillWorks() {
        Reply call = api.send(api.request("/v1/models").header("Origin", "http://localhost:3001"));

        assertThat(preflight("/v1/models", "http://localhost:3001").headers().firstValue(ALLOWED))
                .isEmpty();
        assertThat(call.status()).isEqualTo(200);
        assertThat(call.headers().firstValue(ALLOWED)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "null", "localhost:3000", "https://*.test", "https://chat.test/app"})
    void whatIsNoOriginIsRefusedAtTheStart(String given) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BrowserOrigins(List.of(given)))
                .withMessageContainingAll("TADKA_GATEWAY_ORIGINS", given);
    }

    private Reply preflight(String path, String origin) {
        return api.send(api.anonymous(path)
                .method("OPTIONS", HttpRequest.BodyPublishers.noBody())
                .header("Origin", origin)
                .header("Access-Control-Request-Method", "POST")
                .header("Access-Control-Request-Headers", "authorization,content-type"));
    }
}
