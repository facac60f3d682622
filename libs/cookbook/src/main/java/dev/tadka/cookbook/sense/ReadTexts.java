package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The texts of one request and its answers, each read once: every new line is checked against all the earlier ones. */
final class ReadTexts {

    private final Lexicon lexicon;
    private final Map<String, ListedFood> foods = new HashMap<>();
    private final Map<String, Step> steps = new HashMap<>();
    private final Map<String, KitchenLimits> limits = new HashMap<>();
    private final Map<List<String>, List<DishCheck>> namings = new HashMap<>();

    ReadTexts(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    ListedFood food(String line) {
        return foods.computeIfAbsent(line, _ -> ListedFood.of(line, lexicon));
    }

    Step step(String line) {
        return steps.computeIfAbsent(line, _ -> Step.of(line, lexicon));
    }

    KitchenLimits limits(String requestText) {
        return limits.computeIfAbsent(requestText, KitchenLimits::read);
    }

    /** The title may ask for nothing that her request rules out, so each is judged apart. */
    List<DishCheck> namings(String requestText, String title) {
        return namings.computeIfAbsent(
                List.of(requestText, title),
                _ -> List.of(new DishCheck(lexicon, requestText, ""), new DishCheck(lexicon, title, requestText)));
    }

    ReadAnswer answer(Answer answer) {
        return new ReadAnswer(
                answer,
                lexicon.mentions(answer.title()),
                answer.ingredients().stream().map(this::food).toList(),
                answer.steps().stream().map(this::step).toList(),
                Wording.plain(String.join("\n", answer.steps())));
    }
}
