package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotEmpty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the gateway reads and writes of OpenAI's API. */
public final class OpenAiShapes {
    private OpenAiShapes() {}

    /** The fields that are read. The gateway takes any other, since clients send many. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChatCompletionRequest(
            @Schema(description = "base or tuned; the best that has a route unless given") @Nullable
            String model,

            @NotEmpty List<ChatTurn> messages,
            @Nullable Boolean stream,
            @JsonProperty("stream_options") @Nullable ChatStreamOptions streamOptions,
            @JsonProperty("max_tokens") @Nullable Integer maxTokens,
            @JsonProperty("max_completion_tokens") @Nullable Integer maxCompletionTokens,
            @Nullable Double temperature,
            @JsonProperty("top_p") @Nullable Double topP,
            @Nullable Long seed,

            @ArraySchema(maxItems = 4, arraySchema = @Schema(description = "One text alone is taken too")) @Nullable
            List<String> stop,

            @JsonProperty("response_format") @Nullable ChatResponseFormat responseFormat,
            @Nullable Boolean houseRules,
            @Nullable List<String> notEating,
            @Nullable Boolean own) {

        public static ChatCompletionRequest of(String model, String said, boolean stream) {
            List<ChatTurn> turns = List.of(new ChatTurn("user", said));
            return new ChatCompletionRequest(
                    model, turns, stream, null, null, null, null, null, null, null, null, null, null, null);
        }
    }

    /** A message, or in a stream the piece that is added to one. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChatTurn(
            @Schema(allowableValues = {"system", "developer", "user", "assistant"}) @Nullable
            String role,

            @Schema(description = "A request may also give a list of parts, each with its text") @Nullable
            String content) {}

    public record ChatStreamOptions(
            @JsonProperty("include_usage") @Nullable Boolean includeUsage) {}

    public record ChatResponseFormat(
            @Schema(allowableValues = {"text", "json_object", "json_schema"})
            String type,

            @JsonProperty("json_schema") @Nullable ChatJsonSchema jsonSchema) {}

    /** @param schema the caller's own JSON Schema */
    public record ChatJsonSchema(@Nullable String name, Map<String, Object> schema) {}

    /** A whole answer, or one chunk of a stream. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChatCompletion(
            String id,
            String object,
            long created,
            String model,
            List<ChatChoice> choices,
            @Nullable ChatUsage usage) {}

    /** A whole answer has the {@code message}, and a chunk the {@code delta}. */
    public record ChatChoice(
            int index,

            @JsonProperty("finish_reason") @Schema(allowableValues = {"stop", "length", "content_filter"}) @Nullable
            String finishReason,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            ChatTurn message,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            ChatTurn delta) {}

    public record ChatUsage(
            @JsonProperty("prompt_tokens") long promptTokens,
            @JsonProperty("completion_tokens") long completionTokens,
            @JsonProperty("total_tokens") long totalTokens) {}

    public record ChatRefusal(ChatError error) {}

    public record ChatError(@Nullable String message, String type, int code) {}

    public record ListedModel(
            String id,
            String object,
            long created,
            @JsonProperty("owned_by") String ownedBy) {}

    public record ListedModels(String object, List<ListedModel> data) {}
}
