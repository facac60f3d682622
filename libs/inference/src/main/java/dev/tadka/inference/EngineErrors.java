package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import java.net.URI;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads both engines' error replies. */
final class EngineErrors {

    private static final int LONGEST_QUOTE = 500;
    private static final Pattern TOO_LONG =
            Pattern.compile("(?i)maximum (context|model) length|exceed_context_size|exceeds the available context");
    private static final Pattern NO_MODEL = Pattern.compile("(?i)model.{0,300}(not found|does not exist)");

    private EngineErrors() {}

    static InferenceFailed of(URI server, int status, String body) {
        Kind kind = kind(status, body);
        String advice = kind == Kind.UNAUTHORIZED
                ? " (an outside student's API key goes in TADKA_BACKEND_KEY, a teacher's in TADKA_TEACHER_KEY, and a judge's in TADKA_JUDGE_KEY)"
                : "";
        return new InferenceFailed(
                kind, "The model server at %s answered %d: %s%s".formatted(server, status, message(body), advice));
    }

    private static Kind kind(int status, String body) {
        return switch (status) {
            case 401, 403 -> Kind.UNAUTHORIZED;
            case 408, 504 -> Kind.TIMED_OUT;
            case 429, 503 -> Kind.BUSY;
            default -> {
                if (status >= 500) {
                    yield Kind.SERVER_ERROR;
                }
                if (TOO_LONG.matcher(body).find()) {
                    yield Kind.PROMPT_TOO_LONG;
                }
                yield NO_MODEL.matcher(body).find() ? Kind.UNKNOWN_MODEL : Kind.BAD_REQUEST;
            }
        };
    }

    private static String message(String body) {
        String message;
        try {
            JsonNode reply = Connection.JSON.readTree(body);
            message = (reply.has("error") ? reply.path("error") : reply)
                    .path("message")
                    .asString(body);
        } catch (JacksonException plainText) {
            message = body;
        }
        String line = message.replaceAll("[\\p{Cntrl}\\s]+", " ").strip();
        return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "..." : line;
    }
}
