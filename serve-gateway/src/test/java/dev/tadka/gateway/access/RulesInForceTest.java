package dev.tadka.gateway.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ChatMessage;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesInForceTest {
    private static final String RECIPES = "/api/v1/recipes";
    private static final String CHAT = "/v1/chat/completions";

    private final Gateway gateway = Gateway.ready();

    @BeforeEach
    void sheRefusesPeanutsAndTheModelWritesThem() {
        gateway.api.put("/kitchen/rules", Map.of("text", "no peanuts")).expect(200);
        gateway.model.answer(Gateway.RECIPE.replace("vegetable oil", "peanut oil"));
    }

    @ParameterizedTest
    @ValueSource(strings = {RECIPES, "/api/v1/comparisons", CHAT})
    void herRulesHoldUnlessTheOperatorSetsThemAside(String path) {
        assertThat(gateway.api.post(path, curry(path, true)).expect(200).toString())
                .contains("200 g spinach")
                .doesNotContain("peanut oil");
        assertThat(gateway.model.requests().getFirst().user()).contains("no peanut");

        assertThat(gateway.api.post(path, curry(path, false)).expect(200).toString())
                .contains("peanut oil");
    }

    @ParameterizedTest
    @ValueSource(strings = {RECIPES, CHAT})
    void everybodyEatsUnlessSaidNotTo(String path) {
        gateway.api.put("/kitchen/rules", Map.of("text", "")).expect(200);
        gateway.addPerson("Elder child", "allergic to peanuts");
        Map<String, Object> request = new HashMap<>(curry(path, true));

        assertThat(gateway.api.post(path, request).expect(200).toString()).doesNotContain("peanut oil");
        request.put("notEating", List.of("elder child"));
        assertThat(gateway.api.post(path, request).expect(200).toString()).contains("peanut oil");
        request.put("notEating", List.of("Eldest"));
        assertThat(gateway.api.post(path, request).expect(400).toString())
                .contains("nobody in My rules is called Eldest");
    }

    @Test
    void aKeyCannotSetThemAside() {
        var asker = new Api(
                gateway.api.base(),
                gateway.api
                        .post("/api/v1/keys", Map.of("name", "rules"))
                        .expect(201)
                        .path("key")
                        .asString());

        assertThat(asker.post(CHAT, curry(CHAT, true)).expect(200).toString()).doesNotContain("peanut oil");
        assertThat(asker.post(CHAT, curry(CHAT, false))
                        .expect(403)
                        .at("/error/message")
                        .asString())
                .startsWith("houseRules");
    }

    @Test
    void herCookieCannotSetThemAside() {
        Reply form = gateway.api.send(gateway.api.anonymous("/"));
        HttpRequest.Builder request = gateway.api
                .anonymous(RECIPES)
                .header(
                        "Cookie",
                        form.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0])
                .header(
                        "X-CSRF-Token",
                        form.body().replaceFirst("(?s).*name=\"csrf-token\" content=\"([^\"]+)\".*", "$1"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"request\": \"dal\", \"houseRules\": false}"));

        assertThat(gateway.api.send(request).problem(403)).startsWith("houseRules");
    }

    @Test
    void aChatOnAnythingElseIsToldThemAndHeldToThem() {
        gateway.model.enqueue(ScriptedReply.text("Good day. Have some peanuts."), ScriptedReply.text(" Sit down."));

        Reply reply = gateway.api.post(
                CHAT, Map.of("messages", List.of(ChatMessage.system("Be brief."), ChatMessage.user("Hello"))));

        assertThat(reply.expect(200).at("/choices/0/message/content").asString())
                .isEqualTo("Good day. Sit down.");
        assertThat(gateway.model.requests().getFirst().system())
                .startsWith("Be brief.")
                .contains("no peanut");
    }

    private static Map<String, Object> curry(String path, boolean withHerRules) {
        String request = "a chickpea curry";
        var body = new HashMap<String, Object>(
                path.equals(CHAT)
                        ? Map.of("messages", List.of(ChatMessage.user(request)))
                        : Map.of("request", request));
        if (path.endsWith("comparisons")) {
            body.put("models", List.of("base", "base"));
        }
        if (!withHerRules) {
            body.put("houseRules", false);
        }
        return body;
    }
}
