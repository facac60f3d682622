package dev.tadka.ingestion.read.markdown;

import dev.tadka.ingestion.read.html.HtmlBlocks;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.outline.IngredientTable;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.Markup;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Flattens Markdown into headings, lists and paragraphs of plain text. */
final class MarkdownBlocks {

    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern TEMPLATE_OR_COMMENT =
            Pattern.compile("(?s)\\{\\{[<%].{0,500}?[>%]}}|\\{%.{0,500}?%}|<!--.{0,5000}?-->");
    private static final Pattern TIGHT_HEADING = Pattern.compile("(?m)^(#{2,6}|\\A#)(?=\\p{L})");
    private static final Pattern LOOSE_BULLET =
            Pattern.compile("(?m)^( {0,3})(?:[•·▢][ \\t]*|-(?=[\\p{L}\\d])|\\*(?=[\\p{L}\\d][^*\\n]*$))");

    private final List<Block> blocks = new ArrayList<>();

    private MarkdownBlocks() {}

    static List<Block> of(String markdown) {
        String text = TEMPLATE_OR_COMMENT.matcher(markdown).replaceAll("");
        // People leave out the space that the standard wants after "##" and "-".
        text = LOOSE_BULLET
                .matcher(TIGHT_HEADING.matcher(text).replaceAll("$1 "))
                .replaceAll("$1- ");
        MarkdownBlocks flat = new MarkdownBlocks();
        flat.add(PARSER.parse(text));
        return flat.blocks;
    }

    private void add(Node node) {
        Cancellation.check();
        switch (node) {
            case Heading heading -> blocks.add(new Block.Heading(heading.getLevel(), PlainText.clean(text(heading))));
            case Paragraph paragraph
            when isBoldLabel(paragraph) ->
                blocks.add(new Block.Heading(Block.LABEL_LEVEL, PlainText.clean(text(paragraph))));
            case Paragraph paragraph -> addLines(text(paragraph));
            case ListBlock list -> addList(list);
            case TableBlock table -> blocks.add(IngredientTable.items(rows(table)));
            case HtmlBlock html -> blocks.addAll(HtmlBlocks.of(html.getLiteral()));
            case IndentedCodeBlock code -> blocks.addAll(of(code.getLiteral().replaceAll("(?m)^[ \\t]+", "")));
            case FencedCodeBlock code -> addLines(code.getLiteral());
            default -> children(node).forEach(this::add);
        }
    }

    private void addLines(String text) {
        Block.Paragraph.of(text).ifPresent(blocks::add);
    }

    private void addList(ListBlock list) {
        List<String> items = new ArrayList<>();
        for (Node item : children(list)) {
            Cancellation.check();
            List<String> lines = ownText(item).lines().toList();
            int label = IntStream.range(0, lines.size())
                    .filter(line -> HeadingRole.isLabel(lines.get(line)))
                    .findFirst()
                    .orElse(-1);
            if (label < 0) {
                collect(item, items);
                continue;
            }
            // A "Method" typed straight under the last ingredient continues that item, as Markdown sees it.
            items.add(String.join(" ", lines.subList(0, label)));
            blocks.add(new Block.Items(items, list instanceof OrderedList));
            items = new ArrayList<>();
            addLines(String.join("\n", lines.subList(label, lines.size())));
            sublists(item).forEach(this::addList);
        }
        blocks.add(new Block.Items(items, list instanceof OrderedList));
    }

    private static void collect(Node item, List<String> items) {
        String own = PlainText.clean(ownText(item));
        List<String> inner = new ArrayList<>();
        sublists(item).forEach(list -> children(list).forEach(child -> collect(child, inner)));
        boolean headsGroup = !Lines.startsWithAmount(own)
                && PlainText.words(own) <= 3
                && inner.stream().filter(Lines::startsWithAmount).count() > 1;
        items.add(headsGroup ? Lines.heading(own) : own);
        items.addAll(inner);
    }

    private static String ownText(Node item) {
        return children(item).stream()
                .filter(child -> !(child instanceof ListBlock))
                .map(MarkdownBlocks::text)
                .collect(Collectors.joining("\n"));
    }

    private static List<ListBlock> sublists(Node item) {
        return children(item).stream()
                .filter(ListBlock.class::isInstance)
                .map(ListBlock.class::cast)
                .toList();
    }

    private static boolean isBoldLabel(Paragraph paragraph) {
        return paragraph.getFirstChild() instanceof StrongEmphasis bold
                && (bold.getNext() == null || text(paragraph).strip().equals(text(bold) + ":"))
                && HeadingRole.of(text(bold)) != HeadingRole.UNKNOWN
                && PlainText.words(text(bold)) <= 5;
    }

    private static List<List<String>> rows(TableBlock table) {
        return children(table).stream()
                .flatMap(part -> children(part).stream())
                .map(row -> children(row).stream()
                        .map(cell -> PlainText.clean(text(cell)))
                        .toList())
                .toList();
    }

    private static String text(Node node) {
        return switch (node) {
            case Text text -> text.getLiteral();
            case Code code -> code.getLiteral();
            case IndentedCodeBlock code -> code.getLiteral();
            case FencedCodeBlock code -> code.getLiteral();
            case HtmlInline html -> Markup.strip(html.getLiteral());
            case SoftLineBreak _, HardLineBreak _ -> "\n";
            case Image _ -> "";
            default -> children(node).stream().map(MarkdownBlocks::text).collect(Collectors.joining());
        };
    }

    private static List<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
