package dev.tadka.diet.reading;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The place in a rule's phrase where the foods stand that it gives a role to. */
enum Capture {
    /** One food. */
    THIS,
    /** One food or strange word, with the plain list that leads up to it: "butter, cream and ghee". */
    RUN,
    /** The first thing of a list, or both of two alternatives. */
    FIRST,
    /** A list in a recipe. */
    LIST,
    /** A list of what is asked for. */
    FOODS,
    /** A list of what is refused, strange words included, up to the dish that is asked for. */
    NAMES;

    /** @param end the index of the first token after what was taken */
    record Taken(List<Integer> foods, int end) {}

    /** @param cue where the whole phrase began */
    @Nullable
    Taken take(Wording wording, int at, int cue) {
        Token token = wording.at(at);
        return switch (this) {
            case THIS -> token.isFood() ? new Taken(List.of(at), at + 1) : null;
            case RUN -> token.isFood() || token.isStrange() ? new Taken(List.of(at), at + 1) : null;
            case FIRST -> taken(FoodList.at(wording, at).firstChoice(), wording);
            case LIST -> taken(FoodList.at(wording, at).reachedFrom(wording, cue), wording);
            case FOODS -> taken(FoodList.at(wording, at).upToSign(wording), wording);
            case NAMES -> RefusedNames.in(FoodList.at(wording, at), wording);
        };
    }

    /** All that it stands for. A run is followed back only now, when the rest of the phrase has matched. */
    List<Integer> foods(Taken taken, Wording wording) {
        return this == RUN
                ? IntStream.range(FoodList.startOfRun(wording, taken.end() - 1), taken.end())
                        .filter(at -> wording.at(at).isFood() || wording.at(at).isStrange())
                        .boxed()
                        .toList()
                : taken.foods();
    }

    private static @Nullable Taken taken(FoodList list, Wording wording) {
        return list.items().isEmpty() ? null : new Taken(list.foods(wording), list.end());
    }
}
