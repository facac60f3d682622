package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the places in a document where a method is followed by ingredients again, and the title above each. */
final class Restarts {
    private static final Pattern TITLE = Pattern.compile(
            "(?i)(?:(?:title|recipe|name): *)?(?!serves|makes|yield|enjoy)(\\p{L}[^:]{1,80}(?<![.!?,;]))");
    private static final int UNLABELLED_TITLE_WORDS = 8;

    private final List<Block> blocks = new ArrayList<>();
    private final FoodLookup foods;

    /**
     * The document in pieces that each open with a title.
     *
     * @param opening what stands above the first title
     * @param heading the heading that all the titles stand under, or empty
     * @param untitled whether a second recipe has no title, and so could not be cut off
     */
    record Pieces(List<Block> opening, String heading, List<Chapter> chapters, boolean untitled) {}

    /** The title on a line of a block; a heading is its own only line. */
    private record Title(int block, int line, String text, int level) {}

    Restarts(List<Block> document, FoodLookup foods) {
        this.foods = foods;
        for (Block block : Section.withLabels(document)) {
            List<String> lines = block.lines();
            if (block instanceof Block.Paragraph
                    && lines.size() > 2
                    && !Outline.isMeasured(lines.getFirst())
                    && isList(block)) {
                // A title may stand straight above its list.
                blocks.add(new Block.Paragraph(lines.subList(0, 1)));
                blocks.add(new Block.Paragraph(lines.subList(1, lines.size())));
            } else {
                blocks.add(block);
            }
        }
    }

    Pieces pieces() {
        List<Title> titles = new ArrayList<>();
        int firstList = -1;
        int method = -1;
        boolean untitled = false;
        Block.Heading label = null;
        for (int at = 0; at < blocks.size(); at++) {
            Cancellation.check();
            Block block = blocks.get(at);
            HeadingRole role = block instanceof Block.Heading heading ? heading.role() : HeadingRole.UNKNOWN;
            boolean announced = role == HeadingRole.INGREDIENTS;
            if (firstList < 0) {
                firstList = announced || isList(block) ? at : -1;
            } else if (method >= 0 && (announced || isList(block))) {
                Optional<Title> title = announced ? titleAbove(method, at) : unlabelledTitle(at, label);
                title.ifPresent(titles::add);
                untitled |= title.isEmpty() && announced && opensWholeRecipe(at);
                method = title.isPresent() || announced ? -1 : method;
                label = title.isPresent() ? null : label;
            } else if (method < 0 && (role == HeadingRole.STEPS || isMethod(block))) {
                method = at;
            }
            label = role == HeadingRole.UNKNOWN ? label : (Block.Heading) block;
        }
        return titles.isEmpty() ? new Pieces(List.of(), "", List.of(), untitled) : cut(firstList, titles, untitled);
    }

    private Pieces cut(int firstList, List<Title> later, boolean untitled) {
        int level = later.getFirst().level();
        Title first = (level == Block.LABEL_LEVEL ? plainTitle(0, firstList) : Optional.<Title>empty())
                .or(() -> headingAbove(0, firstList))
                .or(() -> plainTitle(0, firstList).filter(title -> title.block() == 0))
                .orElse(new Title(-1, 0, "", level));
        String heading = headingAbove(0, first.block())
                .filter(above -> above.level() < level)
                .or(() -> Optional.of(first).filter(own -> own.level() < level))
                .map(Title::text)
                .orElse("");
        List<Chapter> chapters = new ArrayList<>();
        Title from = first;
        for (Title to : later) {
            chapters.add(new Chapter(from.text(), between(from, to)));
            from = to;
        }
        chapters.add(new Chapter(from.text(), between(from, new Title(blocks.size(), 0, "", level))));
        return new Pieces(between(new Title(-1, 0, "", level), first), heading, chapters, untitled);
    }

    private List<Block> between(Title from, Title to) {
        List<Block> part = new ArrayList<>();
        for (int at = Math.max(0, from.block()); at <= to.block() && at < blocks.size(); at++) {
            List<String> lines = blocks.get(at).lines();
            if (at != from.block() && at != to.block()) {
                part.add(blocks.get(at));
            } else if (!lines.isEmpty()) {
                part.add(new Block.Paragraph(lines.subList(
                        at == from.block() ? from.line() + 1 : 0, at == to.block() ? to.line() : lines.size())));
            }
        }
        return part;
    }

    private Optional<Title> titleAbove(int method, int label) {
        if (!((Block.Heading) blocks.get(label)).isLabel()) {
            // "Ingredients for the sauce" says that the recipe goes on, unless a title stands right above it.
            return headingAbove(label - 1, label);
        }
        return headingAbove(method + 1, label).or(() -> plainTitle(method, label));
    }

    /** With no label to announce the list, its title must be close above it, and not inside a labelled section. */
    private Optional<Title> unlabelledTitle(int list, Block.@Nullable Heading label) {
        int near = list - 2;
        return headingAbove(blocks.get(list - 1) instanceof Block.Heading ? list - 1 : near, list)
                .or(() -> plainTitle(near, list)
                        .filter(title -> title.line() == 0
                                && Character.isUpperCase(title.text().charAt(0))
                                && PlainText.words(title.text()) <= UNLABELLED_TITLE_WORDS
                                && !Prose.startsWithCookingVerb(title.text()
                                        .toLowerCase(Locale.ROOT)
                                        .replaceFirst("^(?:roast|stir|toast) ", ""))))
                .filter(title -> label == null || title.level() < label.level())
                .filter(_ -> list + 1 < blocks.size());
    }

    private Optional<Title> headingAbove(int from, int to) {
        for (int at = to - 1; at >= Math.max(0, from); at--) {
            if (blocks.get(at) instanceof Block.Heading heading) {
                if (Chapters.isVariant(heading.text())
                        || (heading.role() == HeadingRole.UNKNOWN
                                && !heading.text().isEmpty())) {
                    return Optional.of(new Title(at, 0, heading.text(), heading.level()));
                }
                if (heading.role() != HeadingRole.ASIDE) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Title> plainTitle(int from, int to) {
        for (int at = to - 1;
                at >= Math.max(0, from) && blocks.get(at) instanceof Block.Paragraph(List<String> lines);
                at--) {
            for (int line = 0; line < lines.size(); line++) {
                Matcher title = TITLE.matcher(lines.get(line));
                boolean opensText = line == 0 || Lines.endsSentence(lines.get(line - 1));
                if (opensText && title.matches() && !continues(lines, line)) {
                    return Optional.of(new Title(at, line, title.group(1), Block.LABEL_LEVEL));
                }
            }
        }
        return Optional.empty();
    }

    /** The first line of a wrapped sentence is no title. */
    private static boolean continues(List<String> lines, int line) {
        return line + 1 < lines.size()
                && Character.isLowerCase(lines.get(line + 1).charAt(0));
    }

    /** Whether this is a bare "Ingredients" whose list has a method of its own. */
    private boolean opensWholeRecipe(int label) {
        return ((Block.Heading) blocks.get(label)).isLabel()
                && blocks.subList(label + 1, blocks.size()).stream()
                        .flatMap(block ->
                                block instanceof Block.Heading heading ? Stream.of(heading.role()) : Stream.empty())
                        .filter(role -> role == HeadingRole.INGREDIENTS || role == HeadingRole.STEPS)
                        .findFirst()
                        .equals(Optional.of(HeadingRole.STEPS));
    }

    private boolean isList(Block block) {
        return block.lines().size() > (block instanceof Block.Items ? 0 : 1)
                && Outline.most(block.lines(), Outline::isMeasured)
                && block.lines().stream().anyMatch(foods::areNamedIn);
    }

    private static boolean isMethod(Block block) {
        return !Outline.most(block.lines(), Outline::isMeasured)
                && block.lines().stream().anyMatch(Lines::endsSentence)
                && block.lines().stream().anyMatch(Prose::isCommand);
    }
}
