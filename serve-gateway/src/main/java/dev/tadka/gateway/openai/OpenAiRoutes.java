package dev.tadka.gateway.openai;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.OpenAiShapes.ChatCompletion;
import dev.tadka.contract.gateway.OpenAiShapes.ChatCompletionRequest;
import dev.tadka.contract.gateway.OpenAiShapes.ChatRefusal;
import dev.tadka.contract.gateway.OpenAiShapes.ListedModel;
import dev.tadka.contract.gateway.OpenAiShapes.ListedModels;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.access.RulesInForce;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.gateway.household.MealRules;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.gateway.routing.Router;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class OpenAiRoutes {
    static final String CHAT = "/v1/chat/completions";

    private static final String GUARD_HEADER = "Tadka-Guard";

    private final Router router;
    private final ChatOrders orders;
    private final RulesInForce rules;
    private final GuardedChat guard;
    private final Relay relay;
    private final Admission admission;
    private final GatewaySettings settings;
    private final Clock clock;
    private final long started;

    OpenAiRoutes(
            Router router,
            ChatOrders orders,
            RulesInForce rules,
            GuardedChat guard,
            Relay relay,
            Admission admission,
            GatewaySettings settings,
            Clock clock) {
        this.router = router;
        this.orders = orders;
        this.rules = rules;
        this.guard = guard;
        this.relay = relay;
        this.admission = admission;
        this.settings = settings;
        this.clock = clock;
        this.started = clock.instant().getEpochSecond();
    }

    @GetMapping("/v1/models")
    ListedModels models() {
        return new ListedModels(
                "list",
                router.routed().stream().map(alias -> listed(alias.label())).toList());
    }

    @GetMapping("/v1/models/{name}")
    ListedModel model(@PathVariable String name) {
        return listed(target(name, 0).name());
    }

    /** The body is read as a tree, since OpenAI lets several fields take more than one form. */
    @Operation(
            summary = "Answer a chat in OpenAI's format, whole or as a stream of chunks",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content = @Content(schema = @Schema(implementation = ChatCompletionRequest.class))))
    @ApiResponse(
            responseCode = "200",
            content = {
                @Content(mediaType = "application/json", schema = @Schema(implementation = ChatCompletion.class)),
                @Content(mediaType = "text/event-stream", schema = @Schema(implementation = ChatCompletion.class))
            })
    @PostMapping(CHAT)
    void chat(@RequestBody JsonNode body, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Chat chat = Chat.read(body, settings);
        MealRules standingRules = rules.of(request, chat.houseRules(), chat.notEating());
        long seed = ModelOrder.seedOr(chat.sampling().seed());
        RoutedModel target = target(chat.model(), seed);
        try (var _ = admission.admit();
                var answer = new ChatAnswer(chat, target.name(), response, clock)) {
            Optional<ChatOrders.ChatOrder> order = orders.guarded(chat, standingRules);
            response.setHeader(GUARD_HEADER, order.isPresent() ? "applied" : "not-applied");
            if (order.isPresent()) {
                guard.answer(chat, order.get(), target, seed, answer);
            } else {
                relay.pass(chat, target, seed, answer);
            }
        }
    }

    @ExceptionHandler
    ResponseEntity<ChatRefusal> refuse(ErrorResponseException refusal) {
        return ResponseEntity.status(refusal.getStatusCode())
                .headers(refusal.getHeaders())
                .contentType(MediaType.APPLICATION_JSON)
                .body(ChatAnswer.error(refusal.getBody()));
    }

    private RoutedModel target(@Nullable String name, long seed) {
        return (name == null ? router.best(seed) : Alias.named(name).flatMap(alias -> router.resolve(alias, seed)))
                .orElseThrow(() -> Problems.notFound("model: must be one of those with a route: "
                        + router.routed().stream().map(Alias::label).toList()));
    }

    private ListedModel listed(String name) {
        return new ListedModel(name, "model", started, "tadka");
    }
}
