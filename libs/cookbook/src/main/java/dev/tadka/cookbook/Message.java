package dev.tadka.cookbook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/** One turn of a chat, as chat-format JSON Lines and the OpenAI API spell it. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Message(String role, String content) {
    public static final String SYSTEM = "system";
    public static final String USER = "user";
    public static final String ASSISTANT = "assistant";

    public Message {
        requireNonNull(role, "a message needs a role");
        requireNonNull(content, "a message needs content");
    }

    public static Message system(String content) {
        return new Message(SYSTEM, content);
    }

    public static Message user(String content) {
        return new Message(USER, content);
    }

    public static Message assistant(String content) {
        return new Message(ASSISTANT, content);
    }
}
