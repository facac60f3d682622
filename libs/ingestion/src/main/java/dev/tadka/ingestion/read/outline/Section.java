package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.ListCells;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A list or a paragraph, with the role that the headings above it give it.
 *
 * @param role {@link HeadingRole#UNKNOWN} when only its looks can tell
 * @param label the heading that gives it its role, or empty
 * @param heading the heading of its group, such as "For the sauce", or empty
 * @param lines its lines, without the headings that stand among them
 */
record Section(HeadingRole role, String label, String heading, Block block, List<String> lines) {

    private static final Pattern INLINE_LABEL = Pattern.compile("([\\p{L}' ]{4,20}): +(.+)");
    private static final int LONE_HEADING_WORDS = 4;

    /** The document's sections. Lines such as "Serves 4" and "tags: vegan" go to the draft and are left out. */
    static List<Section> of(List<Block> blocks, RecipeDraft draft) {
        List<Section> sections = new ArrayList<>();
        Deque<Block.Heading> open = new ArrayDeque<>();
        String loneHeading = "";
        boolean unused = false;
        for (Block block : blocks) {
            Cancellation.check();
            if (block instanceof Block.Heading heading) {
                if (unused && (!loneHeading.isEmpty() || open.getFirst().level() >= heading.level())) {
                    keepAsNote(loneHeading.isEmpty() ? open.getFirst().text() : loneHeading, draft);
                }
                while (!open.isEmpty() && open.getFirst().level() >= heading.level()) {
                    open.removeFirst();
                }
                open.addFirst(heading);
                loneHeading = "";
                unused = true;
                continue;
            }
            Section section = under(open, loneHeading, withoutFacts(block, draft));
            if (section.isLoneHeading()) {
                if (unused) {
                    keepAsNote(loneHeading, draft);
                }
                loneHeading = Lines.asHeading(section.lines().getFirst());
                unused = true;
            } else if (!section.lines().isEmpty()) {
                sections.add(section);
                unused = false;
            }
        }
        if (unused) {
            keepAsNote(loneHeading.isEmpty() ? open.getFirst().text() : loneHeading, draft);
        }
        return sections;
    }

    /** A heading with nothing under it may be a remark in large type. */
    private static void keepAsNote(String heading, RecipeDraft draft) {
        if (!Facts.take(heading, draft)
                && PlainText.words(heading) > 1
                && HeadingRole.of(heading) == HeadingRole.UNKNOWN) {
            draft.note(heading);
        }
    }

    private static Section under(Deque<Block.Heading> open, String loneHeading, Block block) {
        HeadingRole role = HeadingRole.UNKNOWN;
        String label = "";
        String heading = loneHeading;
        String outer = "";
        for (Block.Heading above : open) {
            HeadingRole own = above.role();
            if (role == HeadingRole.UNKNOWN) {
                role = own;
                label = own == HeadingRole.UNKNOWN ? "" : above.text();
                heading = heading.isEmpty() && !above.isLabel() ? above.text() : heading;
            } else if (own != HeadingRole.UNKNOWN) {
                // A bold "Method" below "Ingredients" and "Filling" is not the filling's method.
                outer = "";
                break;
            } else if (outer.isEmpty()) {
                outer = above.text();
            }
        }
        List<String> lines = block.lines().stream()
                .filter(line -> !Lines.isMarkedHeading(line))
                .toList();
        return new Section(role, label, heading.isEmpty() && role != HeadingRole.ASIDE ? outer : heading, block, lines);
    }

    private boolean isLoneHeading() {
        return !isList()
                && lines.size() == 1
                && PlainText.words(lines.getFirst()) <= LONE_HEADING_WORDS
                && lines.getFirst().endsWith(":")
                && Lines.isGroupHeading(lines.getFirst());
    }

    /** Makes headings of lines such as "Ingredients:" that stand in a paragraph. */
    static List<Block> withLabels(List<Block> blocks) {
        List<Block> labelled = new ArrayList<>();
        for (Block block : blocks) {
            if (block instanceof Block.Paragraph(List<String> lines)) {
                splitAtLabels(lines, labelled);
            } else {
                labelled.add(block);
            }
        }
        labelled.removeIf(block -> block instanceof Block.Paragraph(List<String> lines) && lines.isEmpty());
        return labelled;
    }

    /** Its items, or its lines with those joined that were only wrapped. Headings among them are marked. */
    List<String> paragraphs() {
        if (isList()) {
            return block.lines();
        }
        List<StringBuilder> joined = new ArrayList<>();
        boolean wrapped = lines.stream().filter(Lines::endsSentence).count() * 2 < lines.size();
        String previous = "";
        for (String line : lines) {
            if (joined.isEmpty() || Lines.isNumbered(line) || (!wrapped && Lines.endsSentence(previous))) {
                joined.add(new StringBuilder(line));
            } else {
                joined.getLast().append(' ').append(line);
            }
            previous = line;
        }
        return joined.stream().map(StringBuilder::toString).toList();
    }

    boolean isList() {
        return block instanceof Block.Items;
    }

    boolean isNumbered() {
        return block instanceof Block.Items items && items.numbered();
    }

    private static void splitAtLabels(List<String> lines, List<Block> labelled) {
        List<String> pending = new ArrayList<>();
        for (String line : lines) {
            Cancellation.check();
            Matcher inline = INLINE_LABEL.matcher(line);
            boolean opens = inline.matches()
                    && HeadingRole.isLabel(inline.group(1))
                    && HeadingRole.of(inline.group(1)) != HeadingRole.ASIDE;
            if (HeadingRole.isLabel(line) || (opens && PlainText.words(inline.group(2)) > 3)) {
                String label = opens ? inline.group(1) : line;
                labelled.add(new Block.Paragraph(List.copyOf(pending)));
                labelled.add(new Block.Heading(Block.LABEL_LEVEL, label));
                pending.clear();
                if (opens && HeadingRole.of(label) == HeadingRole.INGREDIENTS) {
                    labelled.add(new Block.Items(ListCells.ingredients(inline.group(2)), false));
                } else if (opens) {
                    pending.add(inline.group(2));
                }
            } else {
                pending.add(line);
            }
        }
        labelled.add(new Block.Paragraph(pending));
    }

    private static Block withoutFacts(Block block, RecipeDraft draft) {
        List<String> lines = block.lines().stream()
                .map(PlainText::clean)
                .filter(line -> !line.isEmpty() && !Facts.take(line, draft))
                .toList();
        return block instanceof Block.Items items
                ? new Block.Items(lines, items.numbered())
                : new Block.Paragraph(lines);
    }
}
