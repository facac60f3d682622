package dev.tadka.ingestion.read.mastercook;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** MasterCook's .mx2, also inside its .mz2. It is seldom well-formed, so a forgiving parser reads it. */
final class MasterCookXml {
    /** MasterCook leaves an inch mark in a value unescaped, which would cut off the food behind it. */
    private static final Pattern INNER_QUOTE = Pattern.compile("(?<!=)\"(?! +\\w+=\"| *[/?]?>)");

    private MasterCookXml() {}

    static void read(String text, Source source) throws Unreadable {
        MemoryCost.HTML.require(text, source.limits());
        int number = 0;
        for (Element recipe : Jsoup.parse(INNER_QUOTE.matcher(text).replaceAll("&quot;"), Parser.xmlParser())
                .select("RcpE")) {
            source.accept(draft(recipe), "recipe " + ++number, Format.MASTERCOOK);
        }
    }

    private static RecipeDraft draft(Element recipe) {
        var draft = new RecipeDraft();
        draft.title(recipe.attr("name"));
        draft.attribution(recipe.attr("author"));
        draft.servings(recipe.select("Serv").attr("qty"));
        MasterCookReader.time("Prep time", recipe.select("PrpT").attr("elapsed"), draft);
        MasterCookReader.time("Total time", recipe.select("TTim").attr("elapsed"), draft);
        recipe.select("CatT, Natn").eachText().forEach(draft::tag);
        for (Element item : recipe.select("IngR")) {
            String preparation = item.select("IPrp").text();
            String line = item.attr("qty") + " " + item.attr("unit") + " " + item.attr("name")
                    + (preparation.isEmpty() ? "" : ", " + preparation);
            draft.ingredient(item.attr("code").equals("S") ? Lines.heading(line) : line);
        }
        recipe.select("DirT")
                .forEach(text -> Stream.of(text.wholeText().split("\\n\\s*\\n")).forEach(draft::step));
        recipe.select("Desc").eachText().forEach(draft::description);
        recipe.select("Srce, CpyR").eachText().forEach(draft::source);
        recipe.select("Note, SrvI").eachText().forEach(draft::note);
        if (recipe.selectFirst("Nutr, RatS, Wine") != null) {
            draft.leftOut("The nutrition, the rating or the wine");
        }
        return draft;
    }
}
