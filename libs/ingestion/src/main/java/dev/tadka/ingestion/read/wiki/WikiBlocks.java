package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.IngredientTable;
import dev.tadka.ingestion.read.text.Markup;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Flattens the headings, lists and tables of wikitext. */
final class WikiBlocks {

    private static final Pattern HEADING = Pattern.compile("(={1,6})(.{1,300}?)={1,6}");
    private static final Pattern ITEM = Pattern.compile("([*#:]+)(.*)");
    private static final Pattern CELL_ATTRIBUTES = Pattern.compile("^[^|]*=[^|]*\\|");

    private final List<Block> blocks = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();
    private char marker = ' ';

    private WikiBlocks() {}

    static List<Block> of(String text) {
        WikiBlocks flat = new WikiBlocks();
        Iterator<String> lines = text.lines().map(String::strip).iterator();
        while (lines.hasNext()) {
            flat.add(lines.next(), lines);
        }
        flat.finish();
        return flat.blocks;
    }

    private void add(String line, Iterator<String> rest) {
        Matcher heading = HEADING.matcher(line);
        Matcher item = ITEM.matcher(line);
        if (line.matches(":*\\{\\|.*")) {
            finish();
            table(rest);
        } else if (heading.matches()) {
            finish();
            blocks.add(new Block.Heading(heading.group(1).length(), plain(heading.group(2))));
        } else if (line.startsWith(";")) {
            finish();
            blocks.add(new Block.Heading(Block.LABEL_LEVEL, plain(line.substring(1))));
        } else if (item.matches()) {
            continueWith(line.charAt(0));
            lines.add(plain(item.group(2)));
        } else if (line.isEmpty() || line.startsWith("----")) {
            // Editors leave blank lines between the items of one list.
            continueWith(marker == ' ' ? '-' : marker);
        } else {
            continueWith(' ');
            Markup.strip(line)
                    .lines()
                    .map(PlainText::clean)
                    .filter(text -> !text.isEmpty())
                    .forEach(lines::add);
        }
    }

    private void continueWith(char kind) {
        if (kind != marker) {
            finish();
            marker = kind;
        }
    }

    private void finish() {
        if (!lines.isEmpty()) {
            List<String> copy = List.copyOf(lines);
            blocks.add(marker == ' ' ? new Block.Paragraph(copy) : new Block.Items(copy, marker == '#'));
            lines.clear();
        }
    }

    private void table(Iterator<String> rest) {
        List<List<String>> rows = new ArrayList<>();
        List<String> row = new ArrayList<>();
        StringBuilder laidOut = new StringBuilder();
        for (String line = next(rest); !line.startsWith("|}"); line = next(rest)) {
            if (line.startsWith("|-")) {
                rows.add(row);
                row = new ArrayList<>();
            } else if (line.matches("[*#=].*")) {
                // A table that only sets lists side by side.
                laidOut.append(line).append('\n');
            } else if (line.matches("[|!](?!\\+).*")) {
                for (String cell : line.substring(1).split("\\|\\||!!", -1)) {
                    row.add(plain(CELL_ATTRIBUTES.matcher(cell).replaceFirst("")));
                }
            } else if (!row.isEmpty() && !line.startsWith("|+")) {
                row.add(plain(row.removeLast() + " " + line));
            }
        }
        rows.add(row);
        rows.removeIf(List::isEmpty);
        blocks.add(IngredientTable.items(rows));
        blocks.addAll(of(laidOut.toString()));
    }

    private static String next(Iterator<String> lines) {
        return lines.hasNext() ? lines.next() : "|}";
    }

    private static String plain(String text) {
        return PlainText.clean(Markup.strip(text));
    }
}
