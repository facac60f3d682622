package dev.tadka.ingest.read.outline;

import dev.tadka.ingest.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One recipe's part of a document, under the heading that is its title; the title is empty if it has none. */
public record Chapter(String title, List<Block> blocks) {

    private static final int TITLE_WORDS = 12;
    private static final Pattern COMPONENT = Pattern.compile(
            "(?i)(?:for |part |the |to make |step ).*|(?:\\p{L}+ )?"
                    + "(?:dough|filling|topping|crust|frosting|icing|glaze|marinade|batter|base|garnish|assembly)|sauce|dressing");

    /** The whole document, with its opening heading or line as the title. */
    public static Chapter whole(List<Block> document) {
        for (int i = 0; i < document.size(); i++) {
            switch (document.get(i)) {
                case Block.Heading(int level, String text) -> {
                    if (level == 1 ? !Role.isLabel(text) : i == 0 && Role.of(text) == Role.UNKNOWN) {
                        List<Block> rest = new ArrayList<>(document);
                        rest.remove(i);
                        return new Chapter(text, rest);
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

    /** The recipes of a document that holds several, each under its own heading; otherwise none. */
    public static List<Chapter> several(List<Block> document) {
        for (int level = 1; level <= 4; level++) {
            List<Chapter> chapters = at(level, document);
            List<Chapter> complete = chapters.stream()
                    .filter(chapter -> chapter.announces(Role.INGREDIENTS))
                    .toList();
            if (complete.size() > 1 && complete.stream().noneMatch(Chapter::isComponent)) {
                return chapters.stream()
                        .filter(chapter -> chapter.announces(Role.INGREDIENTS) || chapter.announces(Role.STEPS))
                        .flatMap(Chapter::recipes)
                        .toList();
            }
        }
        return List.of();
    }

    /** A chapter such as "Soups" holds recipes of its own. */
    private Stream<Chapter> recipes() {
        List<Chapter> inner = several(blocks);
        return inner.isEmpty() ? Stream.of(this) : inner.stream();
    }

    private boolean announces(Role role) {
        return Outline.announces(blocks, role);
    }

    private boolean isComponent() {
        return Role.isLabel(title) || COMPONENT.matcher(title).matches();
    }

    private static List<Chapter> at(int level, List<Block> document) {
        List<Chapter> chapters = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        for (Block block : document) {
            if (block instanceof Block.Heading(int own, String text) && own <= level && !Role.isLabel(text)) {
                blocks = new ArrayList<>();
                if (own == level) {
                    chapters.add(new Chapter(text, blocks));
                }
            } else {
                blocks.add(block);
            }
        }
        return chapters;
    }

    private static Chapter byFirstLine(List<Block> document) {
        if (!document.isEmpty()
                && document.getFirst() instanceof Block.Paragraph(List<String> lines)
                && !lines.isEmpty()) {
            String line = lines.getFirst().replaceFirst("(?i)^(?:title|recipe|name): *", "");
            if (PlainText.words(line) <= TITLE_WORDS
                    && !line.matches(".*[.:]")
                    && !Role.isLabel(line)
                    && !line.matches("\\d.*")) {
                List<Block> rest = new ArrayList<>(document);
                rest.set(0, new Block.Paragraph(lines.subList(1, lines.size())));
                return new Chapter(line, rest);
            }
        }
        return new Chapter("", document);
    }
}
