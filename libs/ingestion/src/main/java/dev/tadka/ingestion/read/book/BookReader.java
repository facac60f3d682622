package dev.tadka.ingestion.read.book;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.html.HtmlBlocks;
import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Cuts a Project Gutenberg book at its titles, and keeps the sections that are recipes. */
public final class BookReader {

    private static final Pattern VARIANT =
            Pattern.compile("(?i)\\(?(?:[IVX]{1,4}|another(?: \\w+){0,2}|(?:a )?(?:second|third) \\w+|the same.*)\\)?");
    private static final Pattern RULE = Pattern.compile("[*\\s-]+");

    private final FoodLookup foods;

    public BookReader(FoodLookup foods) {
        this.foods = foods;
    }

    public void read(String text, Source source) throws Unreadable {
        String plain = text.stripLeading().startsWith("<") ? HtmlBlocks.asText(text, source.limits()) : text;
        MemoryCost.PLAIN_TEXT.require(plain, source.limits());
        Book book = Book.of(plain);
        RecipeOrigin origin = book.origin(source.file());
        for (BookSection section : sections(book)) {
            Optional<RecipeDraft> draft = section.draft(foods);
            if (draft.isPresent()) {
                draft.get().credits(origin);
                source.accept(draft.get(), section.place(), Format.GUTENBERG);
            } else {
                String name = section.title().isEmpty() ? "The opening" : Source.quoted(section.title());
                source.skip(section.place(), name + " does not read as a recipe");
            }
        }
    }

    private static List<BookSection> sections(Book book) {
        List<BookSection> sections = new ArrayList<>(List.of(new BookSection("", 1)));
        String dish = "";
        List<Book.Passage> passages = book.passages();
        for (int i = 0; i < passages.size(); i++) {
            Cancellation.check();
            Book.Passage passage = passages.get(i);
            String text = Headings.withoutNumber(passage.text());
            // Whatever stands just above a list of ingredients is its title, unless a title stands above that.
            boolean beforeIngredients = i + 1 < passages.size()
                    && !sections.getLast().isEmpty()
                    && !text.matches("(?i)(?:seasonable|sufficient|time|average|note|[*\\s]+$).*")
                    && BookSection.opensIngredients(
                            Headings.withoutNumber(passages.get(i + 1).text()));
            Optional<Headings.Heading> heading = Headings.of(passage, beforeIngredients);
            if (heading.isPresent()) {
                String title = heading.get().title();
                // "II" and "Another way" are more recipes for the dish before them.
                boolean variant = VARIANT.matcher(title).matches()
                        || (title.startsWith("(") && sections.getLast().isEmpty());
                dish = variant ? dish : title;
                sections.add(new BookSection(
                        variant ? dish + " (" + title.replaceAll("[()]", "") + ")" : title, passage.line()));
                text = heading.get().rest();
            } else if (sections.getLast().isRestartedBy(text)) {
                sections.add(new BookSection(sections.getLast().title(), passage.line()));
            }
            if (RULE.matcher(text).matches()) {
                sections.getLast().end();
            } else if (!text.isEmpty()) {
                sections.getLast().add(passage, text);
            }
        }
        sections.removeIf(BookSection::isEmpty);
        return sections;
    }
}
