package dev.tadka.diet.reading;

import dev.tadka.diet.reading.FoodList.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks what is refused from the list after a cue such as "no", which may run on into the dish that is wanted. */
final class RefusedNames {
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues CARRIER = Cues.named("carrier");
    private static final Cues SAID_TOGETHER = Cues.named("said-together");
    private static final Cues MANNER = Cues.named("manner");

    private RefusedNames() {}

    static Capture.@Nullable Taken in(FoodList list, Wording wording) {
        var names = new ArrayList<Integer>();
        List<Item> items = list.items();
        int end = list.end();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            List<Integer> foods = item.foods(wording);
            boolean mayBeTheDish = item.afterComma() && item.connector().equals(",") && i + 1 == items.size();
            if (foods.isEmpty()) {
                // After a last comma, several strange words are more often a wish ("Kolhapuri style") than a food.
                if (!mayBeTheDish || item.to() - item.from() == 1) {
                    names.addAll(strange(wording, item.from(), item.to()));
                }
            } else if (endsInDish(item, foods, mayBeTheDish, wording) && !item.isAlternative()) {
                // In "no coconut chickpea curry" the rest is the dish that she wants.
                List<Integer> before = strange(wording, item.from(), foods.getFirst());
                names.addAll(mayBeTheDish ? List.of() : before);
                int refused = mayBeTheDish || !before.isEmpty()
                        ? 0
                        : Math.max(1, SAID_TOGETHER.lengthAt(wording, foods.getFirst()));
                names.addAll(foods.subList(0, Math.min(refused, foods.size())));
                end = names.isEmpty() ? item.from() : names.getLast() + 1;
                break;
            } else {
                List<Integer> strange = strange(wording, item.from(), foods.getFirst());
                // "No zarbit oil" refuses zarbit, and not oil.
                names.addAll(!strange.isEmpty() && CARRIER.startAt(wording, foods.getFirst()) ? strange : foods);
            }
        }
        return items.isEmpty() ? null : new Capture.Taken(names, end);
    }

    private static boolean endsInDish(Item item, List<Integer> foods, boolean mayBeTheDish, Wording wording) {
        int last = foods.getLast();
        return ((foods.size() > 1 || wording.at(last - 1).isStrange())
                        && last > item.from()
                        && DISH_WORD.startAt(wording, last))
                || (mayBeTheDish && DISH_WORD.startAt(wording, last));
    }

    private static List<Integer> strange(Wording wording, int from, int to) {
        return IntStream.range(from, to)
                .filter(at -> wording.at(at).isStrange() && !MANNER.startAt(wording, at + 1))
                .boxed()
                .toList();
    }
}
