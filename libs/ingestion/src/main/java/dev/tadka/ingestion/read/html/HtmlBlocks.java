package dev.tadka.ingestion.read.html;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.IngredientTable;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Flattens HTML into headings, lists and paragraphs of plain text. */
public final class HtmlBlocks {

    private static final Set<String> FURNITURE = Set.of(
            "script", "style", "nav", "footer", "aside", "button", "select", "noscript", "svg", "template", "figure");

    private static final Pattern TITLE_CLASS = Pattern.compile("(?i)recipe[-_]?(?:name|title)");
    private static final Pattern NOTE = Pattern.compile("(?i)\\b(?:notes?|tips?|warning|caution|important)\\b");

    private final List<Block> blocks = new ArrayList<>();
    private final StringBuilder paragraph = new StringBuilder();

    private HtmlBlocks() {}

    public static List<Block> of(String html) {
        return of(Jsoup.parseBodyFragment(html).body());
    }

    static List<Block> of(Element root) {
        HtmlBlocks flat = new HtmlBlocks();
        root.childNodes().forEach(flat::add);
        flat.endParagraph();
        return flat.blocks;
    }

    /** The page as plain paragraphs with a blank line between them, and its lists set in from the margin. */
    public static String asText(String html, ReadLimits limits) throws Unreadable {
        Element body = HtmlPages.parse(html, limits).body();
        body.select(".pagenum, .footnote").remove();
        // The header of an older book is preformatted, with a field on each line.
        body.select("pre")
                .forEach(pre -> pre.html(Entities.escape(pre.wholeText()).replace("\n", "<br>")));
        return of(body).stream()
                .map(block -> switch (block) {
                    case Block.Heading heading -> heading.text();
                    case Block.Items items ->
                        "    "
                                + items.lines().stream()
                                        .map(line -> Lines.isMarkedHeading(line) ? Lines.asHeading(line) + ":" : line)
                                        .collect(Collectors.joining("\n    "));
                    case Block.Paragraph text -> String.join("\n", text.lines());
                })
                .collect(Collectors.joining("\n\n"));
    }

    /** An element's text, with a line for each item, paragraph and line break in it. */
    static List<String> lines(Element element) {
        return of(element).stream()
                .flatMap(block -> block instanceof Block.Heading heading
                        ? Stream.of(Lines.heading(heading.text()))
                        : block.lines().stream())
                .toList();
    }

    private void add(Node node) {
        Cancellation.check();
        if (node instanceof TextNode text) {
            paragraph.append(text.text());
        } else if (node instanceof Element element && isTitle(element)) {
            addBlock(new Block.Heading(1, PlainText.clean(element.text())));
        } else if (node instanceof Element element && !isFurniture(element)) {
            switch (element.normalName()) {
                case "br" -> paragraph.append('\n');
                case "h1", "h2", "h3", "h4", "h5", "h6" ->
                    addBlock(new Block.Heading(element.normalName().charAt(1) - '0', PlainText.clean(element.text())));
                case "ul", "ol" -> addBlock(new Block.Items(items(element), element.nameIs("ol")));
                case "table" -> addTable(element);
                default -> addChildren(element);
            }
        }
    }

    /** Exports of recipe apps set a title in a box of its own, not in a heading. */
    private static boolean isTitle(Element element) {
        return element.nameIs("div")
                && element.childrenSize() == 0
                && (element.id().equals("name")
                        || TITLE_CLASS.matcher(element.className()).matches());
    }

    private static boolean isFurniture(Element element) {
        boolean note = element.nameIs("aside")
                && (NOTE.matcher(element.className()).find()
                        || NOTE.matcher(element.text()).lookingAt());
        return FURNITURE.contains(element.normalName()) && !note;
    }

    private void addChildren(Element element) {
        if (element.isBlock()) {
            endParagraph();
        }
        element.childNodes().forEach(this::add);
        if (element.isBlock()) {
            endParagraph();
        }
    }

    private void addTable(Element table) {
        // Old pages are laid out with tables.
        if (table.selectFirst("p, ul, ol, br, h1, h2, h3") != null) {
            addChildren(table);
        } else {
            addBlock(IngredientTable.items(table.select("tr").stream()
                    .map(row -> row.children().stream().map(Element::text).toList())
                    .toList()));
        }
    }

    private static List<String> items(Element list) {
        List<String> items = new ArrayList<>();
        for (Element item : list.children()) {
            if (item.selectFirst("ul, ol") == null) {
                items.add(item.text());
            } else {
                items.addAll(lines(item));
            }
        }
        return items;
    }

    private void addBlock(Block block) {
        endParagraph();
        blocks.add(block);
    }

    private void endParagraph() {
        Block.Paragraph.of(paragraph.toString()).ifPresent(blocks::add);
        paragraph.setLength(0);
    }
}
