package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Optional;

/**
 * What a dish cannot do without, as {@code bases.txt} has it: a dal needs a pulse.
 *
 * @param food as an ingredient line would name it
 */
record DishBase(String food, Cues dishes, List<String> metBy) {
    private static final List<DishBase> ALL = DataBlock.in(DishBase.class, "bases.txt").stream()
            .map(block -> new DishBase(block.heading(), Cues.of(block.labelled("dishes:")), block.listed("met by:")))
            .toList();
    private static final Cues OWN_NAME = Cues.named("last-of-own-name");

    /** The base that the word at an index of a title calls for, if it is the dish's own name and the dish lacks it. */
    static Optional<DishBase> lackingAt(Wording title, int index, Contents contents) {
        return ALL.stream()
                .filter(base -> base.dishes.startAt(title, index) && OWN_NAME.startAt(title, index))
                .filter(base -> contents.lines().stream()
                        .flatMap(line -> Grading.uses(line).stream())
                        .noneMatch(base::isMetBy))
                .findFirst();
    }

    // By its words as well, since "gluten-free spaghetti" and "rice noodles" are kinds of something else.
    private boolean isMetBy(FoodMention use) {
        Ingredient used = use.ingredient();
        return dishes.anywhereIn(Wording.plain(use.words()))
                || metBy.stream()
                        .anyMatch(name -> use.words().contains(name) || (used != null && used.holdsNamed(name)));
    }
}
