package dev.tadka.ingestion.read.office;

import static java.util.Objects.requireNonNull;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.html.HtmlBlocks;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Finds the structure that Tika's XHTML only shows. A word processor's list is paragraphs that open with a bullet, and
 * most people make a heading by making it bold.
 */
final class DocumentBlocks {
    private static final Pattern BULLET = Pattern.compile("(?:[•·◦▪‣○●■□§\\p{Co}] ?|[-*–o] )(.+)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,2}[.)] (.+)");
    private static final Pattern TITLE =
            Pattern.compile("(?!(?:By|From) )[\"'‘“]?[\\p{Lu}\\p{Lo}][^:]{1,80}(?<![.!?,;])");
    private static final int TITLE_WORDS = 10;
    private static final int INGREDIENT_WORDS = 14;

    private DocumentBlocks() {}

    static List<Block> of(String xhtml, ReadLimits limits) throws Unreadable {
        MemoryCost.HTML.require(xhtml, limits);
        Element body = Jsoup.parse(xhtml, Parser.xmlParser()).expectFirst("body");
        requireNonNull(body.ownerDocument()).outputSettings().syntax(Document.OutputSettings.Syntax.html);
        body.select("a, b, i, u, span")
                .removeIf(inline -> !inline.hasText() && inline.wholeText().isEmpty());
        body.select(".artifact, .header, .footer, .embedded, img, nav").remove();
        PdfPages.flow(body);
        body.select("span.lbl").remove();
        body.select("div, section").unwrap();
        String boldLevel = body.selectFirst("h1, h2, h3") == null ? "h2" : "h6";
        boolean inIngredients = false;
        for (Element paragraph : body.select("p")) {
            Cancellation.check();
            String text = PlainText.clean(paragraph.text());
            inIngredients = HeadingRole.isLabel(text)
                    ? HeadingRole.of(text) == HeadingRole.INGREDIENTS
                    : inIngredients
                            && !NUMBER.matcher(text).matches()
                            && !Prose.isCommand(text)
                            && (Lines.startsWithAmount(text) || PlainText.words(text) <= INGREDIENT_WORDS);
            if (inIngredients && isBoldTitle(paragraph, text)) {
                paragraph.text(text + ":");
            } else if (paragraph.closest("li") == null) {
                markUp(paragraph, text, boldLevel);
            }
        }
        joinLists(body);
        if (body.selectFirst("h1, h2, h3") == null) {
            markTitles(body);
        }
        joinBriefLines(body);
        return HtmlBlocks.of(body.html());
    }

    private static void markUp(Element paragraph, String text, String boldLevel) {
        Matcher bullet = BULLET.matcher(text);
        Matcher number = NUMBER.matcher(text);
        if (paragraph.className().equalsIgnoreCase("title")) {
            paragraph.tagName("h1");
        } else if (bullet.matches()
                || paragraph.className().toLowerCase(Locale.ROOT).startsWith("list_bullet")) {
            paragraph
                    .tagName("li")
                    .text(bullet.matches() ? bullet.group(1) : text)
                    .wrap("<ul></ul>");
        } else if (number.matches()) {
            paragraph.tagName("li").text(number.group(1)).wrap("<ol></ol>");
        } else if (isBoldTitle(paragraph, text)) {
            paragraph.tagName(boldLevel);
        } else if (paragraph.wholeText().strip().contains("\n")) {
            paragraph.html(Entities.escape(paragraph.wholeText().strip()).replace("\n", "<br/>"));
        }
    }

    /** "Method" and "For the sauce:" are known by their words, and rank below any title. */
    private static boolean isBoldTitle(Element paragraph, String text) {
        return !text.isEmpty()
                && String.join("", paragraph.select("b").eachText())
                        .replace(" ", "")
                        .equals(text.replace(" ", ""))
                && PlainText.words(text) <= TITLE_WORDS
                && !HeadingRole.isLabel(text)
                && !Lines.isGroupHeading(text)
                && !Lines.startsWithAmount(text)
                && !text.endsWith(".");
    }

    /** With nothing to mark it, a title is the last line that looks like one between a method and the next "Ingredients". */
    private static void markTitles(Element body) {
        Element title = null;
        boolean inIngredients = false;
        for (Element paragraph : body.children()) {
            String text = paragraph.text();
            HeadingRole role = HeadingRole.isLabel(text) ? HeadingRole.of(text) : HeadingRole.UNKNOWN;
            if (role == HeadingRole.INGREDIENTS && title != null) {
                title.tagName("h2");
            }
            if (role == HeadingRole.INGREDIENTS || role == HeadingRole.STEPS) {
                inIngredients = role == HeadingRole.INGREDIENTS;
                title = null;
            } else if (!inIngredients
                    && paragraph.nameIs("p")
                    && looksLikeTitle(text)
                    && !isSubtitle(paragraph, title)) {
                title = paragraph;
            }
        }
    }

    private static boolean isSubtitle(Element line, @Nullable Element title) {
        return title != null
                && title.equals(line.previousElementSibling())
                && PlainText.words(line.text()) > PlainText.words(title.text()) + 2;
    }

    private static boolean looksLikeTitle(String text) {
        return TITLE.matcher(text).matches()
                && PlainText.words(text) <= TITLE_WORDS
                && HeadingRole.of(text) == HeadingRole.UNKNOWN
                && !Facts.take(text, new RecipeDraft());
    }

    private static void joinLists(Element body) {
        for (Element list : body.select("ul + ul, ol + ol")) {
            requireNonNull(list.previousElementSibling()).appendChildren(list.children());
            list.remove();
        }
    }

    /** Ingredients typed one under the other are one list. Under "Method", each paragraph stays a step. */
    private static void joinBriefLines(Element body) {
        boolean method = false;
        Element open = null;
        for (Element element : body.children()) {
            String text = element.text();
            boolean label = HeadingRole.isLabel(text);
            if (label || element.normalName().startsWith("h")) {
                method = HeadingRole.of(text) == HeadingRole.STEPS;
            }
            boolean brief = element.nameIs("p")
                    && !text.isEmpty()
                    && !label
                    && !method
                    && (Lines.startsWithAmount(text)
                            || (PlainText.words(text) <= INGREDIENT_WORDS && !Lines.endsSentence(text)));
            if (brief && open != null) {
                open.appendElement("br");
                open.appendChildren(element.childNodes());
                element.remove();
            } else {
                open = brief ? element : null;
            }
        }
    }
}
