package dev.tadka.ingestion.read.office;

import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Undoes what laying a text out on pages did to it: running heads, wrapped lines, and items cut by a page's end. */
final class PdfPages {
    private static final Pattern OPENS_ITEM = Pattern.compile("[•·◦▪‣○●■□\\p{Co}]|[-*–] |\\d{1,2}[.)] ");

    private static final Pattern UNFINISHED = Pattern.compile("(?:,| (?:and|or|of|to|in|into|about|with|for|the|a))$");

    /** A line was wrapped only if it nearly fills the page, in a font whose letters differ in width. */
    private static final double FULL_LINE = 0.75;

    private static final int NARROWEST_PAGE = 60;

    private PdfPages() {}

    static void flow(Element body) {
        List<Element> pages = body.select("div.page");
        if (pages.isEmpty()) {
            return;
        }
        if (body.selectFirst("h1, h2, h3, li") == null) {
            List<String> lines = unwrapped(
                    withoutRunningHeads(pages.stream().map(PdfPages::lines).toList()));
            body.empty();
            lines.forEach(line -> body.appendElement("p").text(line));
        } else {
            body.select("p").forEach(paragraph -> paragraph.text(paragraph.text()));
            for (int page = 1; page < pages.size(); page++) {
                joinCut(
                        pages.get(page - 1).select("p, li, h1, h2, h3").last(),
                        pages.get(page).selectFirst("p, li, h1, h2, h3"));
            }
        }
    }

    private static void joinCut(@Nullable Element last, @Nullable Element first) {
        if (last != null
                && first != null
                && last.nameIs(first.normalName())
                && first.selectFirst(".lbl") == null
                && (last.selectFirst(".lbl") != null || continues(last.text(), first.text(), NARROWEST_PAGE))) {
            last.appendText(" " + first.text());
            first.remove();
        }
    }

    private static List<String> lines(Element page) {
        return page.wholeText()
                .lines()
                .map(PlainText::clean)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static List<String> withoutRunningHeads(List<List<String>> pages) {
        Map<String, Long> atEdges = pages.stream()
                .flatMap(page -> IntStream.range(0, page.size())
                        .filter(at -> isAtEdge(at, page))
                        .mapToObj(page::get)
                        .map(PdfPages::anyPage)
                        .distinct())
                .collect(Collectors.groupingBy(line -> line, Collectors.counting()));
        var kept = new ArrayList<String>();
        for (List<String> page : pages) {
            for (int at = 0; at < page.size(); at++) {
                String line = page.get(at);
                // With a recipe to a page, "Ingredients" and "Serves 4" come back too.
                boolean running = isAtEdge(at, page)
                        && (line.matches("(?i)(?:page |- )?\\d+(?: ?(?:/|of) ?\\d+| -)?")
                                || (atEdges.getOrDefault(anyPage(line), 0L) >= Math.max(2, 0.9 * pages.size() - 1)
                                        && !HeadingRole.isLabel(line)
                                        && !Facts.take(line, new RecipeDraft())
                                        && !line.matches("\\d\\S* \\p{Ll}.*")));
                if (!running) {
                    kept.add(line);
                }
            }
        }
        return kept;
    }

    private static boolean isAtEdge(int at, List<String> page) {
        return at == 0 || at >= page.size() - 2;
    }

    private static String anyPage(String line) {
        return line.replaceAll("\\d+", "0");
    }

    private static List<String> unwrapped(List<String> lines) {
        int width = Math.max(
                NARROWEST_PAGE,
                lines.stream()
                        .map(String::length)
                        .sorted()
                        .skip(lines.size() * 95L / 100)
                        .findFirst()
                        .orElse(0));
        var joined = new ArrayList<String>();
        String previous = "";
        boolean inItem = false;
        for (String line : lines) {
            boolean opens = OPENS_ITEM.matcher(line).lookingAt();
            if (!opens
                    && !HeadingRole.isLabel(line)
                    && (continues(previous, line, width)
                            || (inItem
                                    && isFull(previous, width)
                                    && (Lines.endsSentence(line) || isFull(line, width))))) {
                joined.add(joined.removeLast() + " " + line);
            } else {
                joined.add(line);
                inItem = opens;
            }
            previous = line;
        }
        return joined;
    }

    private static boolean continues(String line, String next, int width) {
        boolean openBracket = line.lastIndexOf('(') > line.lastIndexOf(')');
        // Most lists of ingredients lose their bullets, so a line that may open one is joined only where it must be.
        boolean unfinished = openBracket || UNFINISHED.matcher(line).find();
        return isFull(line, width)
                && !Lines.endsSentence(line)
                && (unfinished || !(line.endsWith(")") || Lines.startsWithAmount(line)) || next.matches("\\p{Ll}.*"));
    }

    private static boolean isFull(String line, int width) {
        return line.length() >= FULL_LINE * width;
    }
}
