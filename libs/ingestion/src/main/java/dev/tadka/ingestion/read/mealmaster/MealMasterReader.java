package dev.tadka.ingestion.read.mealmaster;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.BanneredRecipes;
import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.ListCells;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a MealMaster file at its banners, and reads each recipe's fields, columns and paragraphs. */
public final class MealMasterReader {
    private static final Pattern BANNER = Pattern.compile("(?im)^ {0,9}(?:M{5}|-{5}).{0,80}Meal-?Master.*$");
    private static final Pattern END = Pattern.compile(" *(?:M{5}|-{5}) *");
    private static final Pattern FIELD = Pattern.compile("(?i) *(title|categories|yield|servings) *:(.*)");
    private static final Pattern HEADING = Pattern.compile(" *(?:M{5}|-{5})-*+ *(.*?\\p{L}.*?)[- ]*");

    /** Seven columns of amount and two of unit, each followed by a space. */
    private static final Pattern INGREDIENT = Pattern.compile("[\\d ./-]{7} [A-Za-z ]{2} +\\S.*");

    private static final int SECOND_COLUMN = 41;

    private final RecipeDraft draft = new RecipeDraft();
    private final List<String> left = new ArrayList<>();
    private final List<String> right = new ArrayList<>();
    private final StringBuilder paragraph = new StringBuilder();
    private String heading = "";

    private MealMasterReader() {}

    public static boolean recognises(String head) {
        return BANNER.matcher(head).find();
    }

    public static void read(String text, Source source) throws Unreadable {
        BanneredRecipes.read(text, BANNER, one -> new MealMasterReader().recipe(one), Format.MEALMASTER, source);
    }

    private RecipeDraft recipe(String text) {
        boolean ended = false;
        for (String line : text.lines().map(String::stripTrailing).toList()) {
            if (END.matcher(line).matches()) {
                ended = true;
            } else if (ended) {
                draft.note(line);
            } else {
                add(line);
            }
        }
        endColumns();
        endParagraph();
        draft.note(heading);
        return draft;
    }

    private void add(String line) {
        Matcher field = FIELD.matcher(line);
        Matcher group = HEADING.matcher(line);
        if (line.isEmpty()) {
            endColumns();
            endParagraph();
        } else if (field.matches() && draft.ingredients().isEmpty()) {
            switch (field.group(1).toLowerCase(Locale.ROOT)) {
                case "title" -> draft.title(field.group(2));
                case "categories" -> ListCells.tags(field.group(2)).forEach(draft::tag);
                default -> draft.servings(field.group(2));
            }
        } else if (group.matches()) {
            endColumns();
            endParagraph();
            heading = group.group(1);
        } else if (paragraph.isEmpty() && INGREDIENT.matcher(line).matches()) {
            boolean two = line.length() > SECOND_COLUMN
                    && line.charAt(SECOND_COLUMN - 1) == ' '
                    && INGREDIENT.matcher(line.substring(SECOND_COLUMN)).matches();
            left.add(two ? line.substring(0, SECOND_COLUMN) : line);
            right.add(two ? line.substring(SECOND_COLUMN) : "");
        } else {
            endColumns();
            paragraph.append(line).append(' ');
        }
    }

    /** The second column goes on from the foot of the first, and a line that opens with a dash continues the last. */
    private void endColumns() {
        List<String> lines = new ArrayList<>();
        for (String cell :
                Stream.concat(left.stream(), right.stream()).map(String::strip).toList()) {
            lines.add(cell.startsWith("-") && !lines.isEmpty() ? lines.removeLast() + " " + cell.substring(1) : cell);
        }
        if (!lines.isEmpty()) {
            draft.ingredient(takeHeading());
            lines.forEach(draft::ingredient);
        }
        left.clear();
        right.clear();
    }

    private void endParagraph() {
        String text = PlainText.clean(paragraph.toString());
        paragraph.setLength(0);
        if (!text.isEmpty() && !Facts.take(text, draft)) {
            draft.step(takeHeading());
            draft.step(text);
        }
    }

    private String takeHeading() {
        String marked = Lines.heading(heading);
        heading = "";
        return marked;
    }
}
