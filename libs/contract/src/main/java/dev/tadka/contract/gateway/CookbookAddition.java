package dev.tadka.contract.gateway;

import java.util.List;

/**
 * What came of adding recipes to the cookbook.
 *
 * @param known those that it had already, as they were or as the household has changed them
 * @param removed those that the household removed earlier, which stay out
 * @param problems a sentence for each record, file or part that was not read
 */
public record CookbookAddition(
        List<RecipeName> added, List<RecipeName> known, List<RecipeName> removed, List<String> problems) {
    public record RecipeName(String id, String title) {}
}
