package dev.tadka.cookbook.household;

/**
 * Somebody's word on a recipe's tags. It never hides a finding that is newer than itself.
 *
 * @param added what holds whatever is found
 * @param cleared what had been found, and was said not to hold
 */
public record TagCorrection(FoodTags added, FoodTags cleared) {
    public static final TagCorrection NONE = new TagCorrection(FoodTags.NONE, FoodTags.NONE);

    /** @param found the tags of its words, with any correction that lies under this one */
    public static TagCorrection to(FoodTags wanted, FoodTags ofItsWords, FoodTags found) {
        boolean dietStands =
                wanted.diet().equals(ofItsWords.diet()) && wanted.diet().equals(found.diet());
        FoodTags unfound = wanted.beyond(ofItsWords).plus(wanted.beyond(found));
        return new TagCorrection(
                dietStands ? unfound : new FoodTags(wanted.diet(), unfound.allergens()), found.beyond(wanted));
    }

    FoodTags applyTo(FoodTags found) {
        return added.plus(found.beyond(cleared));
    }

    /** For a recipe whose lines have changed. */
    public TagCorrection onlyAdding() {
        return new TagCorrection(added, FoodTags.NONE);
    }

    public TagCorrection alsoAdding(FoodTags more) {
        return new TagCorrection(added.plus(more), cleared);
    }
}
