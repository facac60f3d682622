package dev.tadka.gateway.openai;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.cooking.Dish;
import dev.tadka.gateway.cooking.Kitchen;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Ticket;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.routing.Alias;
import dev.tadka.gateway.routing.Router;
import dev.tadka.gateway.routing.Target;
import dev.tadka.inference.Completion;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
import tools.jackson.databind.node.ObjectNode;

@RestController
class OpenAiRoutes {
    static final String CHAT = "/v1/chat/completions";

    private static final String GUARD_HEADER = "Tadka-Guard";
    private static final int MOST_SENTENCES = 200;

    record ListedModel(
            String id,
            String object,
            long created,
            @JsonProperty("owned_by") String ownedBy) {}

    record ListedModels(String object, List<ListedModel> data) {}

    private final Router router;
    private final ChatOrders orders;
    private final Kitchen kitchen;
    private final Relay relay;
    private final Admission admission;
    private final GatewaySettings settings;
    private final long started = Instant.now().getEpochSecond();

    OpenAiRoutes(
            Router router,
            ChatOrders orders,
            Kitchen kitchen,
            Relay relay,
            Admission admission,
            GatewaySettings settings) {
        this.router = router;
        this.orders = orders;
        this.kitchen = kitchen;
        this.relay = relay;
        this.admission = admission;
        this.settings = settings;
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

    @PostMapping(CHAT)
    void chat(@RequestBody JsonNode body, HttpServletResponse response) throws IOException {
        Chat chat = Chat.read(body, settings);
        long seed = Ticket.seedOr(chat.sampling().seed());
        Target target = target(chat.model(), seed);
        try (var _ = admission.admit();
                var answer = new ChatAnswer(chat, target.name(), response)) {
            Optional<Order> order = orders.guarded(chat);
            response.setHeader(GUARD_HEADER, order.isPresent() ? "applied" : "not-applied");
            if (order.isPresent()) {
                guard(chat, order.get(), target, seed, answer);
            } else {
                relay.pass(chat, target, seed, answer);
            }
        }
    }

    @ExceptionHandler
    ResponseEntity<ObjectNode> refuse(ErrorResponseException refusal) {
        return ResponseEntity.status(refusal.getStatusCode())
                .headers(refusal.getHeaders())
                .contentType(MediaType.APPLICATION_JSON)
                .body(ChatAnswer.error(refusal.getBody()));
    }

    /** OpenAI's stream cannot take a line back or put the title first, so the text goes out once it has all passed. */
    private void guard(Chat chat, Order order, Target target, long seed, ChatAnswer answer) throws IOException {
        if (chat.schema() != null) {
            throw Problems.badField(
                    "response_format", "must be text when the messages rule a food out: the guard reads lines");
        }
        answer.begin();
        answer.flush();
        String question = order.understood().question();
        if (question != null) {
            answer.add(question);
            answer.finish(true, new Completion.Usage(0, 0));
            return;
        }
        // An answer that the caller has begun was never checked, so it is not continued.
        var messages = new ArrayList<>(chat.messages());
        while (messages.getLast().role().equals("assistant")) {
            messages.removeLast();
        }
        var ticket = new Ticket(
                CHAT,
                order,
                Optional.of(target),
                messages,
                chat.sampling().breakingLoops(),
                seed,
                MOST_SENTENCES,
                null);
        try {
            Kitchen.Served served = kitchen.serve(ticket, Diner.WAITING);
            Arrays.stream(text(served.dish()).split("(?<=\n)")).forEach(answer::add);
            answer.finish(true, served.usage());
        } catch (ErrorResponseException failure) {
            answer.fail(failure);
        }
    }

    private static String text(Dish dish) {
        var text = new StringBuilder(dish.markdown());
        dish.unverified()
                .forEach(line -> text.append("\n\nCheck this one yourself: ").append(line));
        return dish.notice() == null ? text.toString() : text + "\n\n" + dish.notice();
    }

    private Target target(@Nullable String name, long seed) {
        return (name == null ? router.best(seed) : Alias.named(name).flatMap(alias -> router.resolve(alias, seed)))
                .orElseThrow(() -> Problems.notFound("model: must be one of those with a route: "
                        + router.routed().stream().map(Alias::label).toList()));
    }

    private ListedModel listed(String name) {
        return new ListedModel(name, "model", started, "tadka");
    }
}
