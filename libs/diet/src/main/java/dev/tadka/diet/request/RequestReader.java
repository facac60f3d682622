package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.DietWords.Force;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a request as people type it. {@link Conversation} reads several. Safe to share between threads. */
public final class RequestReader {
    private static final Cues NAMES_NO_DISH = Cues.named("names-no-dish");

    private final Lexicon lexicon;

    public RequestReader(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    public CookRequest read(String text) {
        return new Conversation(lexicon, CookRequest.NONE).hear(text).understood();
    }

    /** Reads the text of "My rules", where a food on its own is a food to keep out. */
    public StandingRules readRules(String text) {
        return new RulesReading(lexicon, text).rules();
    }

    /** Standing rules with what a chat's system messages rule out. These speak of foods without wanting or refusing them. */
    public CookRequest withInstructions(CookRequest standing, String instructions) {
        CookMessage inPassing = CookMessage.read(instructions, lexicon).asInstructions();
        return new Understanding(lexicon, inPassing, standing, standing, Map.of()).request();
    }

    /** Whether the text names a diet, or shows any sign that a food is refused or does harm. */
    public boolean showsRefusal(String text) {
        CookMessage message = CookMessage.read(text, lexicon);
        boolean forDish = message.intent() == Intent.RECIPE;
        return message.diets().stream().anyMatch(named -> named.force() != Force.DENIED)
                || message.absences().stream()
                        .anyMatch(absence -> forDish || absence.diet().isPresent() || isFood(absence.words()))
                || message.foods().stream().anyMatch(food -> isRefused(food, forDish))
                // A food that is spoken of beside the dish, and not asked for, is seldom there for nothing.
                || (forDish && message.has(FoodRole.UNPLACED) && message.has(FoodRole.NAMED));
    }

    /** The text without the foods that it refuses and the words that only look like names, for a search. */
    public String withoutRefusals(String text) {
        CookMessage message = CookMessage.read(text, lexicon);
        var rest = new StringBuilder(DishName.without(message.text(), List.of(), message.absences()));
        Stream.concat(message.foods().stream().filter(food -> isRefused(food, true)), message.lookalikes().stream())
                .forEach(food -> {
                    int start = message.wording().at(food.index()).start();
                    Wording.blank(rest, start, Math.min(start + food.words().length(), text.length()));
                });
        Wording wording = message.wording();
        for (int at = 0; at < wording.size(); at++) {
            int length = NAMES_NO_DISH.lengthAt(wording, at);
            if (length > 0) {
                Wording.blank(
                        rest,
                        wording.at(at).start(),
                        wording.at(at + length - 1).end());
            }
        }
        return rest.toString();
    }

    public Intent intentOf(String text) {
        return CookMessage.read(text, lexicon).intent();
    }

    /** "No zarbit" refuses a food in a request for a dish, and anything at all elsewhere. */
    private boolean isRefused(FoodMention food, boolean forDish) {
        return switch (food.role()) {
            case HARMFUL, FEARED -> true;
            case REFUSED, DOUBTED -> forDish || food.ingredient() != null;
            default -> false;
        };
    }

    private boolean isFood(String words) {
        return lexicon.find(words).isPresent();
    }
}
