package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds a temperature that no kitchen reaches, or a time that is far too long for its verb in {@code times.txt}. */
final class HeatCheck {
    private static final Pattern TEMPERATURE = Pattern.compile(
            "(?<![\\d.])(\\d{3,5}) ?(?:[°º] ?|deg(?:rees)? )?(C|F)(?:elsius|ahrenheit)?\\b", Pattern.CASE_INSENSITIVE);
    private static final int HOTTEST_CELSIUS = 320;
    private static final int HOTTEST_FAHRENHEIT = 610;
    private static final List<Longest> LONGEST = DataBlock.in(HeatCheck.class, "times.txt").stream()
            .map(block -> new Longest(
                    Cues.of(block.lines()),
                    StatedTime.in(block.heading()).getFirst().most()))
            .toList();

    private record Longest(Cues before, Duration time) {}

    private HeatCheck() {}

    /** A dish that is served hot straight from the fridge, or that nothing has heated. */
    static Optional<Nonsense> of(List<Step> steps) {
        if (steps.isEmpty() || !steps.getLast().says("served-hot")) {
            return Optional.empty();
        }
        boolean heatedLast = steps.reversed().stream()
                .filter(step -> step.says("heating") || step.says("chilling"))
                .findFirst()
                .filter(step -> step.says("heating"))
                .isPresent();
        return heatedLast
                ? Optional.empty()
                : Optional.of(new Nonsense(Kind.HEAT, steps.getLast().text(), "It is served hot, but is cold."));
    }

    static Optional<Nonsense> of(Step step) {
        return tooHot(step).or(() -> tooLong(step)).map(why -> new Nonsense(Kind.HEAT, step.text(), why));
    }

    private static Optional<String> tooHot(Step step) {
        return step.says("open-fire")
                ? Optional.empty()
                : TEMPERATURE
                        .matcher(step.text())
                        .results()
                        .filter(found -> Integer.parseInt(found.group(1))
                                > (found.group(2).equalsIgnoreCase("C") ? HOTTEST_CELSIUS : HOTTEST_FAHRENHEIT))
                        .findFirst()
                        .map(found -> "No home kitchen cooks at " + found.group() + ".");
    }

    private static Optional<String> tooLong(Step step) {
        Wording words = step.words();
        return StatedTime.in(step.text()).stream()
                .filter(time -> LONGEST.stream()
                        .anyMatch(longest -> time.least().compareTo(longest.time()) > 0
                                && longest.before().endBefore(words, words.indexFrom(time.start()))))
                .findFirst()
                .map(time -> "It would be ruined long before " + step.text().substring(time.start(), time.end()) + ".");
    }
}
