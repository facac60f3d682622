package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** One recipe's part of a document, under the heading that is its title; the title is empty if it has none. */
public record Chapter(String title, List<Block> blocks) {

    private static final int TITLE_WORDS = 12;
    private static final int PART_LEVEL = 1;

    /** The whole document, with its opening heading or line as the title. */
    public static Chapter whole(List<Block> document) {
        for (int i = 0; i < document.size(); i++) {
            switch (document.get(i)) {
                case Block.Heading heading -> {
                    if (heading.level() == 1 ? !heading.isLabel() : i == 0 && heading.role() == HeadingRole.UNKNOWN) {
                        List<Block> rest = new ArrayList<>(document);
                        rest.remove(i);
                        return new Chapter(heading.text(), rest);
                    }
                    return byFirstLine(document);
                }
                case Block.Items _ -> {
                    return byFirstLine(document);
                }
                case Block.Paragraph _ -> {}
            }
        }
        return byFirstLine(document);
    }

    boolean announces(HeadingRole role) {
        return role.isAnnouncedIn(blocks);
    }

    /** This chapter with another after it, under that one's title. */
    Chapter followedBy(Chapter part) {
        List<Block> both = new ArrayList<>(blocks);
        both.addAll(part.withTitle());
        return new Chapter(title, both);
    }

    List<Block> withTitle() {
        List<Block> titled = new ArrayList<>(blocks);
        titled.addFirst(new Block.Heading(PART_LEVEL, title));
        return titled;
    }

    /** Whether its text has the words, in any case. */
    boolean names(String words) {
        Pattern whole = Pattern.compile("(?iu)(?<!\\p{L})" + Pattern.quote(words));
        return blocks.stream()
                .flatMap(block -> block.lines().stream())
                .anyMatch(line -> whole.matcher(line).find());
    }

    private static Chapter byFirstLine(List<Block> document) {
        if (!document.isEmpty()
                && document.getFirst() instanceof Block.Paragraph(List<String> lines)
                && !lines.isEmpty()) {
            String line = lines.getFirst().replaceFirst("(?i)^(?:title|recipe|name): *", "");
            if (PlainText.words(line) <= TITLE_WORDS
                    && !line.matches(".*[.:]")
                    && !HeadingRole.isLabel(line)
                    && !line.matches("\\d.*")) {
                List<Block> rest = new ArrayList<>(document);
                rest.set(0, new Block.Paragraph(lines.subList(1, lines.size())));
                return new Chapter(line, rest);
            }
        }
        return new Chapter("", document);
    }
}
