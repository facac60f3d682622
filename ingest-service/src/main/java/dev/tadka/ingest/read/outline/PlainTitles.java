package dev.tadka.ingest.read.outline;

import dev.tadka.ingest.read.recipe.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the titles in a notebook of several recipes that has labels such as "Ingredients:" and no marked headings. */
public final class PlainTitles {

    private static final Pattern TITLE = Pattern.compile(
            "(?i)(?:(?:title|recipe|name): *)?(?!serves|makes|yield|enjoy)(\\p{L}[^:]{1,80}(?<![.!?,;]))");

    private PlainTitles() {}

    /** The document with those titles as headings, if two or more whole recipes have one; else as it is. */
    public static List<Block> promoted(List<Block> document) {
        if (document.stream().anyMatch(block -> block instanceof Block.Heading own && !Role.isLabel(own.text()))) {
            return document;
        }
        List<Block> blocks = new ArrayList<>();
        int titles = 0;
        boolean betweenRecipes = true;
        for (Block block : Section.withLabels(document)) {
            Role role = block instanceof Block.Heading heading ? Role.of(heading.text()) : Role.UNKNOWN;
            if (role == Role.INGREDIENTS && betweenRecipes) {
                if (!promoteLastTitle(blocks)) {
                    return document;
                }
                titles++;
            }
            betweenRecipes = role == Role.STEPS || (betweenRecipes && role != Role.INGREDIENTS);
            blocks.add(block);
        }
        return titles > 1 ? blocks : document;
    }

    private static boolean promoteLastTitle(List<Block> blocks) {
        for (int at = blocks.size() - 1;
                at >= 0 && blocks.get(at) instanceof Block.Paragraph(List<String> lines);
                at--) {
            for (int line = 0; line < lines.size(); line++) {
                Matcher title = TITLE.matcher(lines.get(line));
                boolean opensText = line == 0 || Lines.endsSentence(lines.get(line - 1));
                if (opensText && title.matches() && !continues(lines, line)) {
                    blocks.set(at, new Block.Paragraph(lines.subList(0, line)));
                    blocks.add(at + 1, new Block.Heading(1, title.group(1)));
                    blocks.add(at + 2, new Block.Paragraph(lines.subList(line + 1, lines.size())));
                    return true;
                }
            }
        }
        return false;
    }

    /** The first line of a wrapped sentence is no title. */
    private static boolean continues(List<String> lines, int line) {
        return line + 1 < lines.size()
                && Character.isLowerCase(lines.get(line + 1).charAt(0));
    }
}
