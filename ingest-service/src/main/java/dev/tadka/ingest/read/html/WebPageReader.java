package dev.tadka.ingest.read.html;

import dev.tadka.ingest.read.Format;
import dev.tadka.ingest.read.json.RecipeFinder;
import dev.tadka.ingest.read.json.Trees;
import dev.tadka.ingest.read.outline.Block;
import dev.tadka.ingest.read.outline.Chapter;
import dev.tadka.ingest.read.outline.Outline;
import dev.tadka.ingest.read.outline.Role;
import dev.tadka.ingest.read.recipe.Draft;
import dev.tadka.ingest.read.recipe.Records;
import dev.tadka.ingest.read.recipe.Source;
import dev.tadka.ingest.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** Reads a saved page by the best description that it has: JSON-LD, then microdata, then its own headings. */
public final class WebPageReader {

    private static final Pattern SCRIPT_WRAPPING =
            Pattern.compile("^\\s*(?:<!--|(?://|/\\*)?\\s*<!\\[CDATA\\[(?:\\s*\\*/)?)"
                    + "|(?:-->|(?://|/\\*)?\\s{0,9}]]>(?:\\s*\\*/)?|;)\\s*$");
    private static final Pattern SAVED_FROM = Pattern.compile("<!-- saved from url=\\(\\d+\\)(\\S+) -->");

    private final Trees trees;
    private final Outline outline;

    public WebPageReader(Trees trees, Outline outline) {
        this.trees = trees;
        this.outline = outline;
    }

    public void read(String html, Source source) {
        Document page = Jsoup.parse(html);
        List<String> faults = new ArrayList<>();
        List<Draft> drafts = linkedData(page, faults);
        if (!anyUsable(drafts)) {
            List<Draft> marked =
                    Microdata.recipes(page).stream().map(new Records()::draft).toList();
            List<Draft> others = anyUsable(marked) ? marked : byHeadings(page);
            drafts = others.isEmpty() ? (drafts.isEmpty() ? marked : drafts) : others;
            if (!others.isEmpty()) {
                faults.clear();
            }
        }
        if (drafts.size() == 1 && drafts.getFirst().steps().isEmpty()) {
            // Some pages mark up their ingredients and leave the method as text.
            byHeadings(page).stream()
                    .limit(1)
                    .flatMap(shown -> shown.steps().stream())
                    .forEach(drafts.getFirst()::step);
        }
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            addPageFacts(page, html, draft);
            source.accept(draft, "recipe " + (i + 1), Format.HTML);
        }
        faults.forEach(fault -> source.reject("JSON-LD script", fault));
        if (source.reported() == 0) {
            source.skip("The page has no recipe in JSON-LD, in microdata or under an \"Ingredients\" heading");
        }
    }

    private List<Draft> linkedData(Document page, List<String> faults) {
        List<Draft> drafts = new ArrayList<>();
        RecipeFinder finder = new RecipeFinder();
        for (Element script : page.select("script[type*=ld+json]")) {
            try {
                JsonNode tree =
                        trees.json(SCRIPT_WRAPPING.matcher(script.data()).replaceAll(""));
                finder.find(tree).forEach(found -> drafts.add(found.draft()));
            } catch (Unreadable e) {
                if (script.data().contains("Recipe")) {
                    faults.add(e.reason());
                }
            }
        }
        return drafts;
    }

    private List<Draft> byHeadings(Document page) {
        Element main = page.selectFirst("main:contains(ingredient), article:contains(ingredient)");
        List<Block> blocks = HtmlBlocks.of(main == null ? page.body() : main);
        if (!Outline.announces(blocks, Role.INGREDIENTS)) {
            return List.of();
        }
        List<Chapter> several = Chapter.several(blocks);
        List<Draft> drafts = new ArrayList<>();
        for (Chapter chapter : several.isEmpty() ? List.of(Chapter.whole(blocks)) : several) {
            Draft draft = new Draft();
            Element heading = page.selectFirst("h1");
            draft.title(several.isEmpty() && heading != null ? heading.text() : chapter.title());
            outline.fill(chapter.blocks(), draft);
            drafts.add(draft);
        }
        return drafts;
    }

    private static void addPageFacts(Document page, String html, Draft draft) {
        draft.title(page.title());
        draft.url(page.select("link[rel=canonical]").attr("href"));
        draft.url(page.select("meta[property=og:url]").attr("content"));
        SAVED_FROM.matcher(html).results().limit(1).forEach(saved -> draft.url(saved.group(1)));
        draft.license(page.select("link[rel=license], a[rel=license]").attr("href"));
        draft.attribution(page.select("meta[name=author]").attr("content"));
    }

    private static boolean anyUsable(List<Draft> drafts) {
        return drafts.stream().anyMatch(draft -> !draft.ingredients().isEmpty());
    }
}
