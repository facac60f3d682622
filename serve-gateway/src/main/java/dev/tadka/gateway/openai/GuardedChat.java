package dev.tadka.gateway.openai;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.gateway.cooking.Approach;
import dev.tadka.gateway.cooking.ModelOrder;
import dev.tadka.gateway.cooking.OnShow;
import dev.tadka.gateway.cooking.OrderDispatcher;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.Completion;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Answers a chat under the guard. */
@Component
class GuardedChat {
    private final OrderDispatcher dispatcher;
    private final Supplier<GuardRules> guardRules;

    GuardedChat(OrderDispatcher dispatcher, Supplier<GuardRules> guardRules) {
        this.dispatcher = dispatcher;
        this.guardRules = guardRules;
    }

    void answer(Chat chat, ChatOrders.ChatOrder asked, RoutedModel target, long seed, ChatAnswer answer)
            throws IOException {
        answer.begin();
        answer.flush();
        String question = asked.order().understood().question();
        if (question != null) {
            answer.add(
                    chat.schema() == null
                            ? question
                            : StoredJson.MAPPER.writeValueAsString(Map.of("question", question)));
            answer.finish(Ending.WHOLE, new Completion.Usage(0, 0));
            return;
        }
        boolean isRecipe = asked.shape() == ModelOrder.Shape.RECIPE;
        var modelOrder = new ModelOrder(
                OpenAiRoutes.CHAT,
                asked.order(),
                // A program that calls a model expects its answer, whatever its gate said.
                Optional.of(new RoutedModel(target.name(), target.model())),
                asked.messages(),
                // JSON repeats its keys and marks, which is just what breaking loops weighs against.
                chat.schema() == null ? chat.sampling().breakingLoops() : chat.sampling(),
                seed,
                asked.shape(),
                new ModelOrder.Bounds(chat.mostTokens(), isRecipe ? List.of() : chat.stop(), chat.schema()),
                new Approach(chat.own(), null, isRecipe ? lastRecipe(chat) : null));
        try {
            OrderDispatcher.Served served =
                    dispatcher.serve(modelOrder, isRecipe ? LineReceiver.WAITING : streamingTo(answer));
            Ending ending = served.ending();
            List<String> unverified = served.dish().unverified();
            if (isRecipe) {
                // OpenAI's stream cannot take a line back or put the title first, so a recipe goes out at its end.
                RecipeReply reply = recipeReply(chat, modelOrder, served);
                Arrays.stream(reply.text().split("(?<=\n)")).forEach(answer::add);
                ending = reply.ending();
                unverified = unverified.stream().filter(reply.text()::contains).toList();
            }
            unverified.forEach(line -> answer.add("\n\nCheck this one yourself: " + line));
            answer.finish(ending, served.usage());
        } catch (ErrorResponseException failure) {
            answer.fail(failure);
        }
    }

    private RecipeReply recipeReply(Chat chat, ModelOrder modelOrder, OrderDispatcher.Served served) {
        Dish dish = served.dish();
        var guarding =
                new Guarding(guardRules.get().lexicon(), modelOrder.order().understood());
        String text = String.join(
                "\n\n", Stream.concat(Stream.of(dish.markdown()), remarks(dish)).toList());
        var reply = new RecipeReply(text, served.ending());
        if (dish.origin() == Dish.Origin.CORPUS) {
            reply = reply.within(chat.mostTokens());
        }
        return reply.upTo(chat.stop(), line -> guarding.advice(line).mayShow(), dish.unverified());
    }

    private static @Nullable OnShow lastRecipe(Chat chat) {
        return chat.said("assistant").reversed().stream()
                .flatMap(reply -> OnShow.inReply(reply).stream())
                .findFirst()
                .orElse(null);
    }

    /** What the form shows around a recipe. A chat's reply has only its text to say it in. */
    private static Stream<String> remarks(Dish dish) {
        String changes = dish.changes().isEmpty() ? null : "Changes: " + String.join("; ", dish.changes()) + ".";
        String owed = dish.source() == null ? "" : dish.source().credit();
        return Stream.of(changes, dish.notice(), owed.isEmpty() ? null : "Source: " + owed + ".")
                .filter(Objects::nonNull);
    }

    private static LineReceiver streamingTo(ChatAnswer answer) {
        return new LineReceiver() {
            @Override
            public void step(String text) {
                answer.add(text);
                answer.flush();
            }
        };
    }
}
