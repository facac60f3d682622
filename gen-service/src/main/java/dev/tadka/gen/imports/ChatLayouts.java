package dev.tadka.gen.imports;

import dev.tadka.cookbook.Message;
import dev.tadka.gen.rows.RowChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads a chat from any of the layouts that datasets have. */
final class ChatLayouts {
    private static final Map<String, String> ROLES = Map.of(
            "system",
            Message.SYSTEM,
            "developer",
            Message.SYSTEM,
            "user",
            Message.USER,
            "human",
            Message.USER,
            "assistant",
            Message.ASSISTANT,
            "gpt",
            Message.ASSISTANT,
            "chatgpt",
            Message.ASSISTANT,
            "model",
            Message.ASSISTANT,
            "bot",
            Message.ASSISTANT);

    private static final List<String> CHATS = List.of("messages", "conversations", "conversation");
    private static final List<String> REQUESTS = List.of("instruction", "prompt", "question");
    private static final List<String> ANSWERS = List.of("output", "completion", "response", "answer");

    private ChatLayouts() {}

    /** A turn that cannot be read has an empty role or no text. */
    static List<Message> of(JsonNode record) {
        List<Message> turns = new ArrayList<>();
        if (record.path("system").isString()) {
            turns.add(Message.system(text(record.path("system"))));
        }
        JsonNode chat = first(record, CHATS);
        if (chat.isArray()) {
            chat.forEach(turn -> turns.add(turn(turn)));
            return turns;
        }
        for (JsonNode pair : record.path("history")) {
            turns.addAll(List.of(Message.user(text(pair.path(0))), Message.assistant(text(pair.path(1)))));
        }
        JsonNode request = first(record, REQUESTS);
        if (request.isArray()) {
            request.forEach(turn -> turns.add(turn(turn)));
        } else {
            turns.add(Message.user((text(request) + "\n" + text(record.path("input"))).strip()));
        }
        JsonNode answer = first(record, ANSWERS);
        if (answer.isArray()) {
            answer.forEach(turn -> turns.add(turn(turn)));
        } else {
            turns.add(Message.assistant(text(answer)));
        }
        return turns;
    }

    private static Message turn(JsonNode turn) {
        String role = first(turn, List.of("role", "from")).stringValue("").toLowerCase(Locale.ROOT);
        return new Message(ROLES.getOrDefault(role, ""), text(first(turn, List.of("content", "value"))));
    }

    /** Empty unless it is text, whole or in OpenAI's parts. */
    private static String text(JsonNode content) {
        List<JsonNode> parts = content.isArray()
                ? content.valueStream().map(part -> part.path("text")).toList()
                : List.of(content);
        return parts.stream().allMatch(JsonNode::isString)
                ? RowChecks.storable(parts.stream().map(JsonNode::asString).collect(Collectors.joining("\n")))
                        .strip()
                : "";
    }

    private static JsonNode first(JsonNode record, List<String> keys) {
        return keys.stream()
                .filter(record::hasNonNull)
                .findFirst()
                .map(record::path)
                .orElse(MissingNode.getInstance());
    }
}
