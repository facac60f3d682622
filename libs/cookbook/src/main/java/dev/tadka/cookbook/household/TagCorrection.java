package dev.tadka.cookbook.household;

/**
 * The cook's word on a recipe's tags. It never hides a finding that is newer than itself.
 *
 * @param overruled what had been found when she gave it
 */
public record TagCorrection(FoodTags stated, FoodTags overruled) {
    FoodTags applyTo(FoodTags found) {
        return stated.plus(found.beyond(overruled));
    }

    /** For a recipe whose lines have changed: what she added holds, and nothing is cleared. */
    public TagCorrection onlyAdding() {
        return new TagCorrection(stated.beyond(overruled), FoodTags.NONE);
    }
}
