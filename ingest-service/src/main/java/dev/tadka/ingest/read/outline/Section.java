package dev.tadka.ingest.read.outline;

import dev.tadka.ingest.read.recipe.Draft;
import dev.tadka.ingest.read.recipe.ListCells;
import dev.tadka.ingest.read.text.PlainText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A list or a paragraph, with the role that the headings above it give it.
 *
 * @param role {@link Role#UNKNOWN} when only its looks can tell
 */
record Section(Role role, Block block) {

    private static final Pattern INLINE_LABEL = Pattern.compile("([\\p{L}' ]{4,20}): +(.+)");
    private static final Pattern TAGS = Pattern.compile("(?i)(?:tags?|categor(?:y|ies)|cuisine|course) ?: *(.{0,300})");
    private static final Pattern SERVINGS = Pattern.compile(
            "(?i)(?:servings?|serves|yields?|makes|portions?)(?: ?: *| (?=(?:about )?\\d))(.{1,40}?)\\.?");
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)(?:(?:source|author|from|credit) ?:|(?:contributed|submitted|recipe) by:?) *(.{1,200})");
    private static final Pattern TIMING =
            Pattern.compile("(?i)(?:(?:\\p{L}+ ){0,2}time|prep|difficulty|calories) ?:.{0,60}");
    private static final Pattern ORNAMENT = Pattern.compile("^[^\\p{L}\\d]+");

    /** The document's sections. Lines such as "Serves 4" and "tags: vegan" go to the draft and are left out. */
    static List<Section> of(List<Block> blocks, Draft draft) {
        List<Section> sections = new ArrayList<>();
        Deque<Block.Heading> open = new ArrayDeque<>();
        for (Block block : blocks) {
            switch (block) {
                case Block.Heading heading -> {
                    while (!open.isEmpty() && open.getFirst().level() >= heading.level()) {
                        open.removeFirst();
                    }
                    open.addFirst(heading);
                }
                case Block.Items(List<String> items, boolean numbered) ->
                    sections.add(new Section(role(open), new Block.Items(content(items, draft), numbered)));
                case Block.Paragraph(List<String> lines) ->
                    sections.add(new Section(role(open), new Block.Paragraph(content(lines, draft))));
            }
        }
        sections.removeIf(section -> section.lines().isEmpty());
        return sections;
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

    List<String> lines() {
        return switch (block) {
            case Block.Items items -> items.items();
            case Block.Paragraph paragraph -> paragraph.lines();
            case Block.Heading _ -> List.of();
        };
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
            Matcher inline = INLINE_LABEL.matcher(line);
            boolean opens = inline.matches() && Role.isLabel(inline.group(1)) && Role.of(inline.group(1)) != Role.ASIDE;
            if (Role.isLabel(line) || (opens && PlainText.words(inline.group(2)) > 3)) {
                String label = opens ? inline.group(1) : line;
                labelled.add(new Block.Paragraph(List.copyOf(pending)));
                labelled.add(new Block.Heading(Block.LABEL_LEVEL, label));
                pending.clear();
                if (opens && Role.of(label) == Role.INGREDIENTS) {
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

    private static Role role(Deque<Block.Heading> open) {
        return open.stream()
                .map(heading -> Role.of(heading.text()))
                .filter(role -> role != Role.UNKNOWN)
                .findFirst()
                .orElse(Role.UNKNOWN);
    }

    private static List<String> content(List<String> lines, Draft draft) {
        return lines.stream()
                .map(PlainText::clean)
                .filter(line ->
                        !line.isEmpty() && !takeFact(ORNAMENT.matcher(line).replaceFirst(""), draft))
                .toList();
    }

    private static boolean takeFact(String line, Draft draft) {
        Matcher tags = TAGS.matcher(line);
        Matcher servings = SERVINGS.matcher(line);
        Matcher credit = CREDIT.matcher(line);
        if (tags.matches()) {
            ListCells.tags(tags.group(1)).forEach(draft::tag);
        } else if (servings.matches()) {
            draft.servings(servings.group(1));
        } else if (credit.matches()) {
            draft.source(credit.group(1));
        } else {
            return TIMING.matcher(line).matches();
        }
        return true;
    }
}
