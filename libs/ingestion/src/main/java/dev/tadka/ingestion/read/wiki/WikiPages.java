package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.outline.Chapters;
import dev.tadka.ingestion.read.outline.HeadingRole;
import dev.tadka.ingestion.read.outline.Outline;
import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what a wiki page is: a recipe, an article about food, or neither. */
public final class WikiPages {

    private static final int MIN_ARTICLE_CHARS = 80;
    private static final int LEAD_CHARS = 600;
    private static final Pattern BOLD = Pattern.compile("'''([^\\n\\[]{1,200}?)'''");
    private static final Pattern REDIRECT = Pattern.compile("(?i)\\s*#redirect");
    private static final Pattern ABOUT_FOOD = Pattern.compile(
            "(?i)\\b(?:foods?|cuisines?|dish(?:es)?|cook(?:ing|ery|ed|book)"
                    + "|culinary|edible|eaten|ingredients?|recipes?|spices|herbs|vegetables|desserts?|beverages?|drinks?)\\b");
    private static final Pattern END_MATTER = Pattern.compile(
            "(?i)see also|references|notes|footnotes|external links|further reading|bibliography|sources|gallery");

    private final Outline outline;
    private final FoodLookup foods;

    public WikiPages(Outline outline, FoodLookup foods) {
        this.outline = outline;
        this.foods = foods;
    }

    /** Reads a file that holds the wikitext of one page. */
    public void readWikitext(String markup, Source source) throws Unreadable {
        String title = asInText(source.nameAsTitle(), markup);
        RecipeOrigin origin = Site.UNKNOWN.origin(source.file(), Source.WHOLE_FILE, Format.WIKITEXT, title);
        read(title, markup, Site.UNKNOWN, origin, source);
    }

    /** A file's name loses a title's capitals and punctuation, but the lead usually has it in bold. */
    private static String asInText(String name, String markup) {
        return BOLD.matcher(markup)
                .results()
                .map(bold -> bold.group(1))
                .filter(bold -> bold.replaceAll("\\W", "").equalsIgnoreCase(name.replaceAll("\\W", "")))
                .findFirst()
                .map(bold -> bold.equals(bold.toLowerCase(Locale.ROOT)) ? name : bold)
                .orElse(name);
    }

    void read(String fullTitle, String markup, Site site, RecipeOrigin origin, Source source) throws Unreadable {
        if (REDIRECT.matcher(markup).lookingAt()) {
            source.skip(origin.place(), Source.quoted(fullTitle) + " is a redirect");
            return;
        }
        String title = PlainText.clean(fullTitle).replaceFirst("(?i)^(?:cookbook|recipe) ?: ?", "");
        MemoryCost.PLAIN_TEXT.require(markup, source.limits());
        Wikitext page = Wikitext.of(markup, title, source.limits().maxNesting());
        List<Block> blocks = WikiBlocks.of(page.text());
        if (!site.isEncyclopedia() && readRecipe(title, page, blocks, origin, source)) {
            return;
        }
        String text = articleText(blocks);
        if (text.length() < MIN_ARTICLE_CHARS || !isAboutFood(fullTitle, page, text)) {
            source.skip(origin.place(), Source.quoted(fullTitle) + " is neither a recipe nor an article about food");
        } else {
            source.article(new Article(title, text, page.categories(), origin, List.of()));
        }
    }

    private boolean readRecipe(String title, Wikitext page, List<Block> blocks, RecipeOrigin origin, Source source) {
        boolean marked = page.templates().stream().anyMatch(name -> name.contains("recipe"));
        boolean article = page.templates().stream()
                .anyMatch(name -> name.matches("shortdescription|infobox.*|ingredient.*|technique.*"));
        if (article && !marked) {
            return false;
        }
        Consumer<RecipeDraft> fromPage = draft -> {
            draft.title(title);
            page.categories().forEach(draft::tag);
            page.summary().forEach(line -> Facts.introduce(line, draft));
            page.notes().forEach(draft::note);
            draft.credits(origin);
        };
        Chapters.Cut cut = new Chapters(foods).cut(blocks, title);
        if (cut.isSeveral() && (marked || HeadingRole.INGREDIENTS.isAnnouncedIn(blocks))) {
            cut.report(
                    outline,
                    fromPage.andThen(draft -> draft.servings(page.servings())),
                    origin.place(),
                    origin.format(),
                    source);
            return true;
        }
        RecipeDraft draft = new RecipeDraft();
        draft.servings(page.servings());
        fromPage.accept(draft);
        outline.fill(blocks, draft);
        boolean announced = marked
                || HeadingRole.INGREDIENTS.isAnnouncedIn(blocks)
                || page.categories().stream().anyMatch(name -> name.matches("(?i).*\\brecipes\\b.*"));
        if (announced && draft.ingredients().isEmpty()) {
            outline.fillFromProse(blocks, draft);
        }
        boolean measured =
                draft.ingredients().stream().filter(Lines::startsWithAmount).count() > 1;
        if (announced || (measured && !draft.steps().isEmpty())) {
            source.accept(draft, origin.place(), origin.format());
            return true;
        }
        return false;
    }

    private boolean isAboutFood(String title, Wikitext page, String text) {
        if (page.templates().stream().anyMatch(name -> name.startsWith("disambig") || name.equals("dab"))) {
            return false;
        }
        String lead = text.substring(0, Math.min(text.length(), LEAD_CHARS));
        return title.startsWith("Cookbook:")
                || foods.areNamedIn(title)
                || page.templates().stream().anyMatch(name -> name.matches("infobox.*(?:food|drink|beverage|cheese)"))
                || ABOUT_FOOD
                        .matcher(lead + " " + String.join(" ", page.categories()))
                        .find();
    }

    private static String articleText(List<Block> blocks) {
        return blocks.stream()
                .takeWhile(block -> !(block instanceof Block.Heading heading
                        && END_MATTER.matcher(heading.text()).matches()))
                .flatMap(block -> block instanceof Block.Paragraph(List<String> lines)
                        ? Stream.of(String.join(" ", lines))
                        : Stream.empty())
                // Dropped templates leave their brackets behind.
                .map(paragraph -> PlainText.clean(
                        paragraph.replaceAll(" ?\\([ ,;:]*(?:or )?\\)", "").replaceAll("\\([ ,;:]+", "(")))
                .filter(paragraph -> PlainText.words(paragraph) > 3)
                .collect(Collectors.joining("\n\n"));
    }
}
