package dev.tadka.ingestion.read.html;

import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The one page in which Copy Me That exports a whole recipe box. */
final class CopyMeThat {
    private CopyMeThat() {}

    /** Empty for any other page. */
    static List<RecipeDraft> recipes(Document page) {
        if (page.selectFirst("div.recipe > #recipeIngredients, div.recipe > .recipeIngredients") == null
                || page.selectFirst("div.recipe > div#name") == null) {
            return List.of();
        }
        return page.select("div.recipe").stream().map(CopyMeThat::draft).toList();
    }

    private static RecipeDraft draft(Element recipe) {
        var draft = new RecipeDraft();
        draft.title(recipe.select("#name").text());
        draft.url(recipe.select("#original_link").attr("href"));
        draft.description(recipe.select("#description").text());
        draft.servings(recipe.select("#recipeYield").text());
        recipe.select(".recipeCategory").eachText().forEach(draft::tag);
        recipe.select("#recipeIngredients > *, .recipeIngredients > *").forEach(item -> draft.ingredient(line(item)));
        recipe.select("#recipeInstructions > *, .recipeInstructions > *").forEach(item -> draft.step(line(item)));
        recipe.select(".recipeNote").eachText().forEach(draft::note);
        return draft;
    }

    private static String line(Element item) {
        return item.className().contains("_subheader") ? Lines.heading(item.text()) : item.text();
    }
}
