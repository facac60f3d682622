package dev.tadka.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A document that is written as HTML and as Markdown at once. All that it is given stays text in both. */
public final class PublishedPage {

    private final String title;
    private final StringBuilder html = new StringBuilder();
    private final StringBuilder markdown = new StringBuilder();

    public PublishedPage(String title) {
        this.title = title;
        heading(1, title);
    }

    public PublishedPage heading(int level, String text) {
        return add("<h%d>%s</h%d>".formatted(level, escaped(text), level), "#".repeat(level) + " " + plain(text));
    }

    public PublishedPage paragraph(String text) {
        return add("<p>" + escaped(text) + "</p>", plain(text));
    }

    /** The first row is the heading. */
    public PublishedPage table(List<List<String>> rows) {
        StringBuilder cells = new StringBuilder();
        StringJoiner lines = new StringJoiner("\n");
        for (int index = 0; index < rows.size(); index++) {
            String tag = index == 0 ? "th" : "td";
            List<String> row = rows.get(index);
            cells.append(row.stream()
                    .map(cell -> "<%s>%s</%s>".formatted(tag, escaped(cell), tag))
                    .collect(Collectors.joining("", "<tr>", "</tr>\n")));
            lines.add(row.stream().map(PublishedPage::plain).collect(Collectors.joining(" | ", "| ", " |")));
            if (index == 0) {
                lines.add("|---".repeat(row.size()) + "|");
            }
        }
        return add("<div class=\"wide\"><table>" + cells + "</table></div>", lines.toString());
    }

    /** Boxes, with the label of an arrow between each two. */
    public PublishedPage flow(List<String> parts) {
        StringBuilder boxes = new StringBuilder();
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < parts.size(); index++) {
            boolean isBox = index % 2 == 0;
            boxes.append("<span class=\"%s\">%s</span>".formatted(isBox ? "box" : "arrow", escaped(parts.get(index))));
            line.append(
                    (isBox ? "[%s]" : " --%s--> ").formatted(parts.get(index).replaceAll("\\s+", " ")));
        }
        return add("<div class=\"flow\">" + boxes + "</div>", "    " + line);
    }

    /** Markdown has no pictures of its own, so the caller gives the figures in a table too. */
    public PublishedPage plots(List<Plot> plots) {
        html.append(
                plots.stream().map(Plot::html).collect(Collectors.joining("", "<div class=\"plots\">", "</div>\n")));
        return this;
    }

    public PublishedPage drawer(String label, Runnable content) {
        String opening = "<details><summary>" + escaped(label) + "</summary>";
        add(opening, opening);
        content.run();
        return add("</details>", "</details>");
    }

    public String markdown() {
        return markdown.toString().stripTrailing() + "\n";
    }

    public String html() throws IOException {
        try (InputStream style = PublishedPage.class.getResourceAsStream("document.css")) {
            return """
                    <!doctype html>
                    <html lang="en">
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <title>%s</title>
                    <style>%s</style>
                    <main>
                    %s</main>
                    </html>
                    """.formatted(escaped(title), new String(style.readAllBytes(), UTF_8), html);
        }
    }

    static String escaped(String text) {
        return Terminal.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String plain(String text) {
        return Terminal.oneLine(text).replaceAll("[\\\\`*\\[\\]<>|&]|(?<!\\w)_|_(?!\\w)|^#", "\\\\$0");
    }

    private PublishedPage add(String asHtml, String asMarkdown) {
        html.append(asHtml).append('\n');
        markdown.append(asMarkdown).append("\n\n");
        return this;
    }
}
