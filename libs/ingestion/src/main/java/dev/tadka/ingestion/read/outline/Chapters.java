package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a document that holds several recipes, and leaves whole a dish that is made in parts. */
public final class Chapters {
    private static final String PART_NAMES =
            "dough|filling|topping|crust|frosting|icing|glaze|marinade|batter|base|garnish|assembly";
    private static final Pattern PART = Pattern.compile(
            "(?i)(?:for |part |to make the |step ).*|(?:the )?(?:" + PART_NAMES + "|sauce|dressing):?|the \\p{L}+:?");
    /** "Pizza dough" is a part beside a pizza, and a recipe beside a salad. */
    private static final Pattern PERHAPS_PART =
            Pattern.compile("(?i)(?:the |to make ).*|\\p{L}+ (?:" + PART_NAMES + ")");

    private static final Pattern SIDE =
            Pattern.compile("(?i).* (" + PART_NAMES + "|sauce|dressing|syrup|paste|mix|pastry)");
    private static final Pattern VARIANT = Pattern.compile(
            "(?i)(?:(?:version|variation|variant|recipe|option|alternative) ?#?(?:\\d+|[IVX]+|[A-D])\\b.*"
                    + "|variations?|alternat\\w+ (?:recipe|version))");
    private static final Pattern COLLECTION = Pattern.compile(
            "(?i)\\b(?:recipes|menu|cookbook|collection|favou?rites|dishes|dinners|lunches|meals|ideas|ways|week\\w*)\\b");
    private static final int MOST_PARTS = 4;
    private static final int DEEPEST_TITLE = 4;
    private static final int OPENING_WORDS = 3;

    private final FoodLookup foods;

    /**
     * @param recipes empty when the document is one recipe, or none
     * @param uncut the titles of the chapters that hold several recipes with no title between them
     * @param leftOut the parts of the document that belong to no recipe
     */
    public record Cut(List<Chapter> recipes, List<String> uncut, List<String> leftOut) {

        public boolean isSeveral() {
            return !recipes.isEmpty() || !uncut.isEmpty();
        }

        /** Hands on each recipe, with what the reader adds from the document as a whole. */
        public void report(
                Outline outline, Consumer<RecipeDraft> fromDocument, String place, Format format, Source source) {
            String within = place.equals(Source.WHOLE_FILE) ? "" : place + ", ";
            for (int i = 0; i < recipes.size(); i++) {
                RecipeDraft draft = new RecipeDraft();
                draft.title(recipes.get(i).title());
                outline.fill(recipes.get(i).blocks(), draft);
                if (draft.ingredients().isEmpty()) {
                    outline.fillFromProse(recipes.get(i).blocks(), draft);
                }
                fromDocument.accept(draft);
                source.accept(draft, within + "recipe " + (i + 1), format);
            }
            for (String title : uncut) {
                source.reject(
                        place,
                        (title.isEmpty() ? "The text" : Source.quoted(title))
                                + " holds several recipes with no title between them; give each a title");
            }
            source.leftOut(place, leftOut);
        }
    }

    public Chapters(FoodLookup foods) {
        this.foods = foods;
    }

    /** @param title that which the document has outside its text, as in front matter; or empty */
    public Cut cut(List<Block> document, String title) {
        Cut cut = new Cut(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        split(new Chapter(title, document), true, cut);
        return cut;
    }

    static boolean isVariant(String title) {
        return VARIANT.matcher(title).matches();
    }

    /** Adds the recipes inside the chapter to the cut, and says whether there were several. */
    private boolean split(Chapter whole, boolean outermost, Cut cut) {
        for (int level = 1; level <= DEEPEST_TITLE; level++) {
            List<Block> outside = new ArrayList<>();
            List<Chapter> chapters = at(level, whole.blocks(), outside);
            List<Chapter> listing = chapters.stream()
                    .filter(chapter -> chapter.announces(HeadingRole.INGREDIENTS))
                    .toList();
            if (areSeveral(listing) && !HeadingRole.INGREDIENTS.isAnnouncedIn(outside)) {
                if (outermost && !whole.title().isEmpty() && isOneDish(whole.title(), listing)) {
                    return false;
                }
                nameOpening(outside, cut);
                withParts(chapters).forEach(chapter -> add(titled(chapter, whole.title()), cut));
                return true;
            }
        }
        return splitAtRestarts(whole, cut);
    }

    private void add(Chapter chapter, Cut cut) {
        if (split(chapter, false, cut)) {
            return;
        }
        if (chapter.announces(HeadingRole.INGREDIENTS)
                || chapter.announces(HeadingRole.STEPS)
                || hasMeasuredList(chapter)) {
            cut.recipes().add(chapter);
        } else if (!chapter.blocks().isEmpty()) {
            cut.leftOut().add("The section " + Source.quoted(chapter.title()) + ", which is no recipe,");
        }
    }

    private boolean splitAtRestarts(Chapter whole, Cut cut) {
        Restarts.Pieces pieces = new Restarts(whole.blocks(), foods).pieces();
        if (pieces.untitled()) {
            cut.uncut().add(whole.title());
            return true;
        }
        String title = whole.title().isEmpty() ? pieces.heading() : whole.title();
        List<Chapter> chapters = pieces.chapters().stream()
                .map(chapter -> chapter.title().isEmpty() ? new Chapter(title, chapter.blocks()) : chapter)
                .toList();
        if (!areSeveral(chapters) || (!title.isEmpty() && isOneDish(title, chapters))) {
            return false;
        }
        nameOpening(pieces.opening(), cut);
        withParts(chapters).forEach(chapter -> cut.recipes().add(titled(chapter, title)));
        return true;
    }

    private static boolean areSeveral(List<Chapter> chapters) {
        List<Chapter> wholes =
                chapters.stream().filter(chapter -> !isPart(chapter)).toList();
        List<Chapter> dishes = wholes.stream()
                .filter(chapter -> !PERHAPS_PART.matcher(chapter.title()).matches())
                .toList();
        if (dishes.size() > 1 || wholes.size() < 2) {
            return dishes.size() > 1;
        }
        return wholes.stream().allMatch(Chapters::hasMethod)
                && wholes.size() == chapters.size()
                && wholes.stream().noneMatch(chapter -> isUsedByAnother(chapter, wholes));
    }

    /** The parts of one dish stand under that dish's name, and share a method or name each other. */
    private boolean isOneDish(String title, List<Chapter> chapters) {
        if (chapters.size() > MOST_PARTS
                || COLLECTION.matcher(title).find()
                || chapters.stream().anyMatch(chapter -> isVariant(chapter.title()))) {
            return false;
        }
        String dish = title.toLowerCase(Locale.ROOT);
        return chapters.stream()
                .anyMatch(chapter -> !hasMethod(chapter)
                        || isPart(chapter)
                        || (!chapter.title().equalsIgnoreCase(title)
                                && (dish.contains(nameInUse(chapter).toLowerCase(Locale.ROOT))
                                        || isUsedByAnother(chapter, chapters))));
    }

    private static boolean isUsedByAnother(Chapter chapter, List<Chapter> all) {
        return all.size() <= MOST_PARTS
                && all.stream()
                        .anyMatch(other -> !other.title().equals(chapter.title()) && other.names(nameInUse(chapter)));
    }

    /** A method calls the "Blueberry syrup" just "the syrup". */
    private static String nameInUse(Chapter chapter) {
        Matcher side = SIDE.matcher(chapter.title());
        return side.matches() ? side.group(1) : Lines.asHeading(chapter.title()).replaceFirst("(?i)^the ", "");
    }

    private static boolean isPart(Chapter chapter) {
        return PART.matcher(chapter.title()).matches()
                || (HeadingRole.of(chapter.title()) != HeadingRole.UNKNOWN
                        && !isVariant(chapter.title())
                        && !(chapter.announces(HeadingRole.INGREDIENTS) && chapter.announces(HeadingRole.STEPS)));
    }

    private static boolean hasMethod(Chapter chapter) {
        return chapter.announces(HeadingRole.STEPS)
                || chapter.blocks().stream()
                        .flatMap(block -> block.lines().stream())
                        .anyMatch(line -> !Outline.isMeasured(line) && Prose.isCommand(line));
    }

    private boolean hasMeasuredList(Chapter chapter) {
        return hasMethod(chapter)
                && chapter.blocks().stream()
                        .anyMatch(block -> Outline.most(
                                block.lines(), line -> Outline.isMeasured(line) && foods.areNamedIn(line)));
    }

    /** "For the sauce" and "Storage" belong to the recipe above them. */
    private static List<Chapter> withParts(List<Chapter> chapters) {
        List<Chapter> joined = new ArrayList<>();
        for (Chapter chapter : chapters) {
            Cancellation.check();
            joined.add(
                    isPart(chapter) && !joined.isEmpty() ? joined.removeLast().followedBy(chapter) : chapter);
        }
        return joined;
    }

    private static Chapter titled(Chapter chapter, String dish) {
        return isVariant(chapter.title()) && !dish.isEmpty()
                ? new Chapter(dish + " (" + chapter.title() + ")", chapter.blocks())
                : chapter;
    }

    private static void nameOpening(List<Block> outside, Cut cut) {
        outside.stream()
                .flatMap(block -> block.lines().stream())
                .filter(line -> PlainText.words(line) >= OPENING_WORDS)
                .findFirst()
                .ifPresent(
                        line -> cut.leftOut().add("The text outside the recipes, from " + Source.quoted(line) + ","));
    }

    private static List<Chapter> at(int level, List<Block> document, List<Block> outside) {
        List<Chapter> chapters = new ArrayList<>();
        List<Block> blocks = outside;
        for (Block block : document) {
            if (block instanceof Block.Heading heading && heading.level() <= level && !heading.isLabel()) {
                blocks = heading.level() == level ? new ArrayList<>() : outside;
                if (heading.level() == level) {
                    chapters.add(new Chapter(heading.text(), blocks));
                }
            } else {
                blocks.add(block);
            }
        }
        return chapters;
    }
}
