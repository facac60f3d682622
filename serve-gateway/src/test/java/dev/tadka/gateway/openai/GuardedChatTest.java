package dev.tadka.gateway.openai;

import static dev.tadka.inference.ChatMessage.assistant;
import static dev.tadka.inference.ChatMessage.system;
import static dev.tadka.inference.ChatMessage.user;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ChatMessage;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import dev.tadka.testkit.Reply;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuardedChatTest {
    private static final Map<String, Object> JSON = Map.of("response_format", Map.of("type", "json_object"));
    private static final ChatMessage VEGAN = system("vegan");
    private static final ChatMessage CURRY = user(Gateway.CURRY);

    private final Gateway gateway = Gateway.ready();

    @Test
    void anInstructionThatRefusesNoFoodIsRelayed() {
        gateway.model.answer("{\"fat\": \"ghee\"}");

        Reply reply = chat(JSON, system("Use no markdown."), user("A dal recipe"));

        assertThat(reply.headers().firstValue("Tadka-Guard")).hasValue("not-applied");
        assertThat(text(reply)).isEqualTo("{\"fat\": \"ghee\"}");
    }

    @Test
    void aChatThatAsksForNoRecipeGetsItsOwnAnswerToItsOwnMessages() {
        gateway.model.enqueue(ScriptedReply.text("Rain falls.\nAdd ghee.\n"), ScriptedReply.text("\nIt stops."));

        Reply reply = chat(Map.of(), user("Write a poem.\nI am vegan."));

        assertThat(text(reply)).isEqualTo("Rain falls.\nIt stops.");
        assertThat(finish(reply)).isEqualTo("stop");
        assertThat(gateway.model.requests().getFirst().prompt()).isEqualTo("Write a poem.\nI am vegan.");
    }

    @Test
    void aSystemMessageThatAsksForAnotherShapeGetsIt() {
        gateway.model.answer("Simmer chickpeas with spinach.");

        assertThat(text(chat(Map.of(), system("Answer in one line."), CURRY)))
                .isEqualTo("Simmer chickpeas with spinach.");
    }

    @Test
    void aChangeToARecipeIsMadeToTheOneInTheChat() {
        assertThat(text(chat(Map.of(), VEGAN, CURRY, assistant(Gateway.RECIPE), user("less spicy"))))
                .isEqualTo(Gateway.RECIPE.replace("1 1/2 tsp garam", "1 tsp garam")
                        + "\n\nChanges: Cut the garam masala from 1 1/2 tsp to 1 tsp.");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void anAnswerThatTheGuardEndsSaysSoAndCountsEveryCall() {
        gateway.model.enqueue(ScriptedReply.text("Hello there.\nUse ghee.\n").thenHang());
        gateway.model.answer(_ -> ScriptedReply.text("Use ghee.\n").thenHang());

        Reply reply = chat(Map.of(), VEGAN, user("Hello"));

        assertThat(text(reply)).isEqualTo("Hello there.");
        assertThat(finish(reply)).isEqualTo("content_filter");
        int rewrites = gateway.model.requests().size() - 1;
        assertThat(rewrites).isPositive();
        // A word or a line break is a token here, and each rewrite's prompt ends in the two words that passed.
        assertThat(usage(reply, "prompt")).isEqualTo(3 + rewrites * 6);
        assertThat(usage(reply, "completion")).isEqualTo(6 + rewrites * 3);
    }

    @Test
    void maxTokensBoundsAllTheCallsTogether() {
        gateway.model.answer("Use ghee.\nAnd more of it, and more.");

        Reply reply = chat(Map.of("max_tokens", 9), VEGAN, user("Hello"));

        assertThat(gateway.model.requests())
                .extracting(ScriptedRequest::maxTokens)
                .containsExactly(9, 6, 3);
        assertThat(text(reply)).isEmpty();
        assertThat(finish(reply)).isEqualTo("length");
        assertThat(usage(reply, "completion")).isEqualTo(9);
    }

    @Test
    void aRecipeThatMaxTokensCutsKeepsTheLinesThatPassed() {
        gateway.model.answer("# Lentil Dal\n\n## Ingredients\n- 1 cup lentils\n- 1 tbsp ghee or oil\n");

        Reply reply = chat(Map.of("max_tokens", 17, "own", true), user("a vegan lentil dal"));

        assertThat(text(reply)).isEqualTo("# Lentil Dal\n\n## Ingredients\n- 1 cup lentils\n");
        assertThat(finish(reply)).isEqualTo("length");
        assertThat(usage(reply, "completion")).isEqualTo(17);
        assertThat(usage(reply, "prompt")).isPositive();
    }

    @Test
    void noLimitLetsAForbiddenFoodOutOrACutRecipeLookWhole() {
        gateway.model.answer(Gateway.RECIPE.replace("Punjabi", "Coconut").replace("vegetable oil", "coconut oil"));
        for (int limit = 1; limit < 60; limit += 3) {
            Reply reply = chat(Map.of("max_tokens", limit), CURRY);

            assertThat(text(reply)).doesNotContainIgnoringCase("coconut");
            assertThat(finish(reply)).isEqualTo("length");
            assertThat(usage(reply, "completion")).isEqualTo(limit);
        }
    }

    @Test
    void stopEndsARecipeAndAChat() {
        Reply title = chat(Map.of("stop", "\n", "max_tokens", 8), CURRY);
        assertThat(text(title)).isEqualTo("# Punjabi Chickpea and Spinach Curry");
        assertThat(finish(title)).isEqualTo("stop");
        assertThat(text(chat(Map.of("stop", List.of("\n\n## Steps")), CURRY))).endsWith("- 200 g spinach");

        gateway.model.answer("One. Two. Three.");
        assertThat(text(chat(Map.of("stop", " Three"), VEGAN, user("Count")))).isEqualTo("One. Two.");
    }

    @Test
    void stopCannotCutASafeLineDownToAForbiddenOne() {
        gateway.model.answer(Gateway.RECIPE.replace("200 g tomatoes", "200 g butternut squash"));

        Reply reply = chat(Map.of("stop", "nut squash"), CURRY);

        assertThat(text(reply)).endsWith("garam masala\n");
        assertThat(finish(reply)).isEqualTo("content_filter");
    }

    @Test
    void theCorpusAnswersWithinTheLimitAndWithWhatTheModelCost() {
        gateway.model.answer(_ -> ScriptedReply.text("# Dal\n").thenDisconnect());

        Reply whole = chat(Map.of("own", true), user("a vegan dal"));
        Reply cut = chat(Map.of("max_tokens", 8, "own", true), user("a vegan dal"));

        assertThat(text(whole)).contains("# Plain Dal", "Boil the lentils");
        assertThat(usage(whole, "prompt")).isPositive();
        assertThat(usage(whole, "completion")).isEqualTo(3);
        assertThat(text(cut)).contains("# Plain Dal").doesNotContain("Boil");
        assertThat(finish(cut)).isEqualTo("length");
    }

    @Test
    void jsonIsAskedForAgainUntilItPasses() {
        var schema = Map.of("type", "object", "required", List.of("ingredients"));
        gateway.model.enqueue(ScriptedReply.text("{\"ingredients\": [\"ghee\"]}"));
        gateway.model.answer("{\"ingredients\": [\"rice\"]}");

        Reply reply = chat(
                Map.of("response_format", Map.of("type", "json_schema", "json_schema", Map.of("schema", schema))),
                user("A vegan pilaf"));

        assertThat(text(reply)).isEqualTo("{\"ingredients\":[\"rice\"]}");
        assertThat(gateway.model.requests())
                .extracting(sent -> sent.body()
                        .at("/response_format/json_schema/schema/required/0")
                        .asString())
                .containsExactly("ingredients", "ingredients");
    }

    @Test
    void jsonThatNeverPassesIsAnError() {
        gateway.model.answer("{\"ingredients\": [\"ghee\"]}");

        assertThat(chat(JSON, user("A vegan pilaf"))
                        .expect(422)
                        .at("/error/message")
                        .asString())
                .contains("JSON", "rules");
    }

    @Test
    void anOpenQuestionIsTheReplyAndItsAnswerGetsTheRecipe() {
        ChatMessage clash = user("a vegan curry with chicken");

        String question = text(chat(Map.of(), clash));

        assertThat(question).endsWith("?");
        assertThat(StoredJson.MAPPER
                        .readTree(text(chat(JSON, clash)))
                        .path("question")
                        .asString())
                .isEqualTo(question);
        assertThat(gateway.model.requests()).isEmpty();
        assertThat(text(chat(Map.of(), clash, assistant(question), user("yes"))))
                .isEqualTo(Gateway.RECIPE);
    }

    private Reply chat(Map<String, ?> fields, ChatMessage... messages) {
        var body = new HashMap<String, Object>(fields);
        body.put("messages", List.of(messages));
        return gateway.api.post(OpenAiRoutes.CHAT, body);
    }

    private static String text(Reply reply) {
        return reply.expect(200).at("/choices/0/message/content").asString();
    }

    private static String finish(Reply reply) {
        return reply.expect(200).at("/choices/0/finish_reason").asString();
    }

    private static int usage(Reply reply, String kind) {
        return reply.expect(200).at("/usage/" + kind + "_tokens").asInt();
    }
}
