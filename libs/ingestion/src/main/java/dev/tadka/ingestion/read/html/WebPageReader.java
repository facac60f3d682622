package dev.tadka.ingestion.read.html;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.json.RecipeFinder;
import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.Chapter;
import dev.tadka.ingestion.read.outline.Chapters;
import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.outline.Outline;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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
    private final Chapters chapters;

    public WebPageReader(Trees trees, Outline outline, Chapters chapters) {
        this.chapters = chapters;
        this.trees = trees;
        this.outline = outline;
    }

    public void read(String html, Source source) throws Unreadable {
        Document page = HtmlPages.parse(html, source.limits());
        List<RecipeDraft> exported = CopyMeThat.recipes(page);
        for (int i = 0; i < exported.size(); i++) {
            source.accept(exported.get(i), "recipe " + (i + 1), Format.COPY_ME_THAT);
        }
        if (!exported.isEmpty()) {
            return;
        }
        Consumer<RecipeDraft> pageFacts = pageFacts(page, html);
        List<String> faults = new ArrayList<>();
        List<RecipeDraft> drafts = linkedData(page, faults);
        if (!anyUsable(drafts)) {
            List<RecipeDraft> marked = Microdata.recipes(page).stream()
                    .map(new NamedFieldRecords()::draft)
                    .toList();
            if (anyUsable(marked)) {
                faults.clear();
            } else if (readByHeadings(page, pageFacts, source)) {
                return;
            }
            drafts = anyUsable(marked) || drafts.isEmpty() ? marked : drafts;
        }
        if (drafts.size() == 1) {
            addWhatIsOnlyShown(shown(page), drafts.getFirst());
        }
        for (int i = 0; i < drafts.size(); i++) {
            pageFacts.accept(drafts.get(i));
            source.accept(drafts.get(i), "recipe " + (i + 1), Format.HTML);
        }
        faults.forEach(fault -> source.reject("JSON-LD script", fault));
        if (source.reported() == 0) {
            source.skip("The page has no recipe in JSON-LD, in microdata or under an \"Ingredients\" heading");
        }
    }

    private List<RecipeDraft> linkedData(Document page, List<String> faults) {
        List<RecipeDraft> drafts = new ArrayList<>();
        RecipeFinder finder = new RecipeFinder();
        for (Element script : page.select("script[type*=ld+json]")) {
            try {
                JsonNode tree =
                        trees.json(SCRIPT_WRAPPING.matcher(script.data()).replaceAll(""));
                finder.recipes(tree).forEach(found -> drafts.add(found.draft()));
            } catch (Unreadable e) {
                if (script.data().contains("Recipe")) {
                    faults.add(e.reason());
                }
            }
        }
        return drafts;
    }

    /** Whether the page announces ingredients, and so was read. */
    private boolean readByHeadings(Document page, Consumer<RecipeDraft> pageFacts, Source source) {
        List<Block> blocks = shown(page);
        if (!HeadingRole.INGREDIENTS.isAnnouncedIn(blocks)) {
            return false;
        }
        Chapters.Cut cut = chapters.cut(blocks, "");
        if (cut.isSeveral()) {
            cut.report(outline, pageFacts, Source.WHOLE_FILE, Format.HTML, source);
            return true;
        }
        Chapter whole = Chapter.whole(blocks);
        RecipeDraft draft = new RecipeDraft();
        Element heading = page.selectFirst("h1");
        draft.title(heading == null ? whole.title() : heading.text());
        outline.fill(whole.blocks(), draft);
        pageFacts.accept(draft);
        source.accept(draft, "recipe 1", Format.HTML);
        return true;
    }

    /** Markup has no place for notes, and some pages mark up their ingredients and leave the method as text. */
    private void addWhatIsOnlyShown(List<Block> blocks, RecipeDraft draft) {
        Chapters.Cut cut = chapters.cut(blocks, "");
        List<Block> own = cut.isSeveral() ? List.of() : Chapter.whole(blocks).blocks();
        for (Chapter chapter : cut.recipes()) {
            if (chapter.title().equalsIgnoreCase(draft.title())) {
                own = chapter.blocks();
            } else {
                draft.leftOut(Source.quoted(chapter.title()) + ", which the page shows and does not mark up,");
            }
        }
        if (own.isEmpty() && !cut.recipes().isEmpty()) {
            own = cut.recipes().getFirst().blocks();
        }
        outline.addNotes(own, draft);
        if (draft.steps().isEmpty() && HeadingRole.INGREDIENTS.isAnnouncedIn(own)) {
            RecipeDraft shown = new RecipeDraft();
            outline.fill(own, shown);
            shown.steps().forEach(draft::step);
        }
    }

    /** The page's main parts that speak of ingredients, or else all of it. */
    private static List<Block> shown(Document page) {
        List<Element> parts = page.select("main, article").stream()
                .filter(part ->
                        part.parents().stream().noneMatch(above -> above.nameIs("main") || above.nameIs("article")))
                .filter(part -> part.text().toLowerCase(Locale.ROOT).contains("ingredient"))
                .toList();
        return parts.isEmpty()
                ? HtmlBlocks.of(page.body())
                : parts.stream().flatMap(part -> HtmlBlocks.of(part).stream()).toList();
    }

    /** Looked up once, however many recipes the page has. */
    private static Consumer<RecipeDraft> pageFacts(Document page, String html) {
        String title = page.title();
        List<String> addresses = List.of(
                page.select("link[rel=canonical]").attr("href"),
                page.select("meta[property=og:url]").attr("content"),
                SAVED_FROM
                        .matcher(html)
                        .results()
                        .map(saved -> saved.group(1))
                        .findFirst()
                        .orElse(""));
        String license = page.select("link[rel=license], a[rel=license]").attr("href");
        String author = page.select("meta[name=author]").attr("content");
        return draft -> {
            draft.title(title);
            addresses.forEach(draft::url);
            draft.license(license);
            draft.attribution(author);
        };
    }

    private static boolean anyUsable(List<RecipeDraft> drafts) {
        return drafts.stream().anyMatch(draft -> !draft.ingredients().isEmpty());
    }
}
