package dev.tadka.gateway.openai;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Sampling;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A chat request, read from OpenAI's format. Clients send many fields, so unknown ones are ignored; those that would
 * change the shape of the answer, and are not supported, are refused.
 *
 * @param mostTokens the caller's limit, for all the calls to the model together
 * @param houseRules false to set the household's standing rules aside
 * @param notEating the names of those whose rules do not hold
 * @param own whether the model is to write a recipe even where the corpus has it
 */
record Chat(
        @Nullable String model,
        List<ChatMessage> messages,
        Sampling sampling,
        int mostTokens,
        List<String> stop,
        @Nullable JsonNode schema,
        boolean stream,
        boolean includeUsage,
        boolean houseRules,
        List<String> notEating,
        boolean own) {

    private static final int MOST_MESSAGES = 200;
    private static final int MOST_CHARACTERS = 100_000;
    private static final int MOST_STOPS = 4;
    private static final int MOST_TOKENS = 1_000_000;

    static Chat read(JsonNode body, GatewaySettings defaults) {
        refuseUnsupported(body);
        String limit = body.hasNonNull("max_completion_tokens") ? "max_completion_tokens" : "max_tokens";
        var sampling = new Sampling(
                (int) whole(body, limit, 1, MOST_TOKENS, defaults.maxTokens()),
                number(body, "temperature", 0, 2, defaults.temperature()),
                Math.max(number(body, "top_p", 0, 1, 1), Float.MIN_NORMAL),
                body.hasNonNull("seed") ? whole(body, "seed", Long.MIN_VALUE, Long.MAX_VALUE, 0) : null,
                1,
                false);
        return new Chat(
                body.hasNonNull("model") ? text(body.path("model"), "model") : null,
                messages(body.path("messages")),
                sampling,
                body.hasNonNull(limit) ? sampling.maxTokens() : ModelOrder.Bounds.NONE.tokens(),
                stops(body.path("stop")),
                schema(body.path("response_format")),
                flag(body, "stream"),
                flag(body.path("stream_options"), "include_usage"),
                isAbsent(body.path("houseRules")) || flag(body, "houseRules"),
                names(body.path("notEating")),
                flag(body, "own"));
    }

    /** What one role said, oldest first. */
    List<String> said(String role) {
        return messages.stream()
                .filter(message -> message.role().equals(role))
                .map(ChatMessage::content)
                .toList();
    }

    /** A model may always answer in words instead of calling a tool, so tools that are only offered are left out. */
    private static void refuseUnsupported(JsonNode body) {
        for (String field : List.of("tools", "functions")) {
            if (!isAbsent(body.path(field)) && !body.path(field).isArray()) {
                throw Problems.badField(field, "must be a list");
            }
        }
        for (String field : List.of("tool_choice", "function_call")) {
            JsonNode choice = body.path(field);
            JsonNode mode = choice.isObject() ? choice.at("/allowed_tools/mode") : choice;
            if (!isAbsent(choice) && !List.of("auto", "none").contains(mode.stringValue(""))) {
                throw Problems.badField(field, "must be auto or none: the model answers in text, and calls no tool");
            }
        }
        if (flag(body, "logprobs")) {
            throw Problems.badField("logprobs", "is not supported");
        }
        whole(body, "n", 1, 1, 1);
    }

    private static List<ChatMessage> messages(JsonNode given) {
        if (!given.isArray() || given.size() > MOST_MESSAGES) {
            throw Problems.badField("messages", "must be a list of at most " + MOST_MESSAGES + " messages");
        }
        List<ChatMessage> messages = given.valueStream().map(Chat::message).toList();
        if (messages.stream().noneMatch(message -> message.role().equals("user"))) {
            throw Problems.badField("messages", "must hold a message from the user");
        }
        if (messages.stream().mapToInt(message -> message.content().length()).sum() > MOST_CHARACTERS) {
            throw Problems.badField("messages", "must hold at most " + MOST_CHARACTERS + " characters");
        }
        // A last message from the assistant is continued, and an empty one has nothing to continue.
        boolean endsEmpty = messages.getLast().equals(ChatMessage.assistant(""));
        return endsEmpty ? messages.subList(0, messages.size() - 1) : messages;
    }

    private static ChatMessage message(JsonNode given) {
        JsonNode content = given.path("content");
        String role = text(given.path("role"), "messages.role");
        if (role.equals("assistant") && isAbsent(content)) {
            return ChatMessage.assistant("");
        }
        String text = content.isArray()
                ? content.valueStream()
                        .map(part -> text(part.path("text"), "messages.content"))
                        .collect(Collectors.joining("\n"))
                : text(content, "messages.content");
        return switch (role) {
            case "system", "developer" -> ChatMessage.system(text);
            case "user" -> ChatMessage.user(text);
            case "assistant" -> ChatMessage.assistant(text);
            default -> throw Problems.badField("messages.role", "must be system, developer, user or assistant");
        };
    }

    private static List<String> names(JsonNode given) {
        if (!isAbsent(given) && !given.isArray()) {
            throw Problems.badField("notEating", "must be a list");
        }
        return given.valueStream().map(name -> text(name, "notEating")).toList();
    }

    private static List<String> stops(JsonNode given) {
        if (isAbsent(given)) {
            return List.of();
        }
        if (given.size() > MOST_STOPS) {
            throw Problems.badField("stop", "must hold at most " + MOST_STOPS + " texts");
        }
        return (given.isArray() ? given.valueStream() : Stream.of(given))
                .map(stop -> text(stop, "stop"))
                .filter(stop -> !stop.isEmpty())
                .toList();
    }

    private static @Nullable JsonNode schema(JsonNode format) {
        JsonNode schema = format.path("json_schema").path("schema");
        String type = isAbsent(format) ? "text" : text(format.path("type"), "response_format.type");
        if (type.equals("json_schema") && schema.isObject()) {
            return schema;
        }
        return switch (type) {
            case "text" -> null;
            case "json_object" -> StoredJson.MAPPER.createObjectNode().put("type", "object");
            default ->
                throw Problems.badField("response_format", "must be text, json_object, or json_schema with a schema");
        };
    }

    private static String text(JsonNode value, String field) {
        if (!value.isString()) {
            throw Problems.badField(field, "must be text");
        }
        return value.stringValue();
    }

    private static boolean flag(JsonNode parent, String field) {
        JsonNode value = parent.path(field);
        if (!isAbsent(value) && !value.isBoolean()) {
            throw Problems.badField(field, "must be true or false");
        }
        return value.booleanValue(false);
    }

    private static double number(JsonNode body, String field, int least, int most, double otherwise) {
        double value = isAbsent(body.path(field)) ? otherwise : body.path(field).doubleValue(Double.NaN);
        if (!(value >= least && value <= most)) {
            throw Problems.badField(field, "must be a number from " + least + " to " + most);
        }
        return value;
    }

    private static long whole(JsonNode body, String field, long least, long most, long otherwise) {
        JsonNode value = body.path(field);
        if (isAbsent(value)) {
            return otherwise;
        }
        if (!value.isIntegralNumber()
                || !value.canConvertToLong()
                || value.longValue() < least
                || value.longValue() > most) {
            throw Problems.badField(field, "must be a whole number from " + least + " to " + most);
        }
        return value.longValue();
    }

    private static boolean isAbsent(JsonNode value) {
        return value.isMissingNode() || value.isNull();
    }
}
