package dev.tadka.gateway.openai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ChatMessage;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.TestTools;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OpenAiRoutesTest {
    private final Gateway gateway = Gateway.ready();

    @Test
    void aChatThatRulesNoFoodOutIsRelayed() {
        gateway.model.answer("Hello there");

        Reply reply = chat("Say hello, no punctuation", Map.of("user", "ignored", "max_tokens", 9));

        assertThat(reply.expect(200).at("/choices/0/message/content").asString())
                .isEqualTo("Hello there");
        assertThat(reply.json().at("/usage/completion_tokens").asInt()).isEqualTo(2);
        assertThat(reply.headers().firstValue("Tadka-Guard")).hasValue("not-applied");
        assertThat(gateway.model.requests().getFirst().maxTokens()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aChatThatRulesAFoodOutIsGuarded(boolean stream) {
        gateway.model.answer(Gateway.RECIPE.replace("vegetable oil", "coconut oil"));

        Reply reply = chat(Gateway.CURRY, Map.of("stream", stream));

        assertThat(reply.body())
                .contains("200 g spinach", "\"finish_reason\":\"stop\"")
                .doesNotContain("coconut");
        assertThat(reply.headers().firstValue("Tadka-Guard")).hasValue("applied");
    }

    @Test
    void toolsThatAreOnlyOfferedAndAnEmptyTurnAreNoFault() {
        gateway.model.answer("A pear");

        Reply reply = gateway.api.post(OpenAiRoutes.CHAT, """
                {"tools": [{"type": "function", "function": {"name": "timer"}}], "tool_choice": "auto",
                 "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": null},
                              {"role": "user", "content": "Pick one"}, {"role": "assistant"}]}""");

        assertThat(reply.expect(200).at("/choices/0/message/content").asString())
                .isEqualTo("A pear");
        JsonNode sent = gateway.model.requests().getFirst().body();
        assertThat(sent.has("tools")).isFalse();
        assertThat(sent.findValuesAsString("role")).containsExactly("system", "user", "assistant", "user");
    }

    @Test
    void aCutStreamEndsInAnError() {
        gateway.model.answer(_ -> ScriptedReply.text("Half an").unfinished());

        assertThat(chat("Hello", Map.of("stream", true)).body())
                .contains("Half", "\"error\"")
                .doesNotContain("[DONE]", "\"stop\"");
        chat("Hello", Map.of()).expect(502);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "temperature": "hot"      | temperature
            "max_tokens": 1e30        | max_tokens
            "n": 2                    | n
            "tools": 1                | tools
            "tool_choice": "required" | tool_choice
            "tool_choice": {"type": "function", "function": {"name": "timer"}} | tool_choice
            "function_call": {"name": "timer"} | function_call
            "houseRules": "no"        | houseRules
            "stop": [null]            | stop
            "response_format": 1      | response_format
            """)
    void badInputNamesItsFieldInOpenAisFormat(String field, String name) {
        String body = "{\"messages\": [{\"role\": \"user\", \"content\": \"Hi\"}], " + field + "}";

        assertThat(gateway.api
                        .post(OpenAiRoutes.CHAT, body)
                        .expect(400)
                        .at("/error/message")
                        .asString())
                .startsWith(name);
    }

    @Test
    void onlyRoutedAliasesAndOnlyTheseRoutesExist() {
        assertThat(gateway.api.get("/v1/models").expect(200).findValuesAsString("id"))
                .containsExactly("base");
        chat("Hello", Map.of("model", "tuned")).expect(404);
        gateway.api.post("/v1/load_lora_adapter", "{}").expect(404);
    }

    @Test
    void theOfficialPythonClientWorks() throws Exception {
        var client = new ProcessBuilder(TestTools.get("TADKA_PYTHON"), "src/test/resources/ask_with_openai.py");
        client.environment().put("OPENAI_BASE_URL", gateway.api.base() + "/v1");
        client.environment().put("OPENAI_API_KEY", gateway.api.token());
        client.environment().put("no_proxy", "127.0.0.1");
        Process process = client.redirectError(ProcessBuilder.Redirect.INHERIT).start();

        JsonNode seen = StoredJson.MAPPER.readTree(process.getInputStream());

        assertThat(process.waitFor()).isZero();
        List<String> answers =
                seen.path("answers").valueStream().map(JsonNode::asString).toList();
        String guarded = answers.getLast();
        assertThat(answers).containsExactly(Gateway.RECIPE, Gateway.RECIPE, guarded, guarded);
        assertThat(guarded).startsWith(Gateway.RECIPE + "\n\nChanges: ");
        assertThat(seen.path("models").toString()).isEqualTo("[\"base\"]");
    }

    private Reply chat(String text, Map<String, ?> fields) {
        var body = new HashMap<String, Object>(Map.of("model", "base", "messages", List.of(ChatMessage.user(text))));
        body.putAll(fields);
        return gateway.api.post(OpenAiRoutes.CHAT, body);
    }
}
