package dev.tadka.ingestion.read.mastercook;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.BanneredRecipes;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts MasterCook's text export (.mxp, .txt) at its banners, and reads each recipe's fields, table and paragraphs. */
public final class MasterCookReader {
    private static final Pattern BANNER = Pattern.compile("(?im)^[ >]{0,60}\\* *Exported +from +MasterCook.{0,30}$");
    private static final Pattern END = Pattern.compile("(?:- ){8,}-?");
    private static final Pattern FIELD = Pattern.compile(
            "(?i)(Recipe By|Serving Size|Preparation Time|Categories) *:(.*?)(?= +Preparation Time *:|$)");
    private static final Pattern RULE = Pattern.compile("-{6,9} +-{10,13} +-+");
    private static final Pattern PART = Pattern.compile(
            "(?i)(Description|Source|Yield|Copyright|Cuisine|Start to Finish Time|Ratings|NOTES|Serving Ideas|Suggested Wine|Per Serving[^:]{0,40}|Nutr\\. Assoc\\.|[ST]\\([^)]{1,40}\\)) *: *(.*)");
    private static final Pattern STARRED = Pattern.compile("(?:\\*{2,}|-{3,}) *(\\p{L}[^*]*?) *[*-]*");

    private enum At {
        TITLE,
        FIELDS,
        INGREDIENTS,
        TEXT
    }

    private final RecipeDraft draft = new RecipeDraft();
    private final List<String> ingredients = new ArrayList<>();
    private final StringBuilder paragraph = new StringBuilder();
    private At at = At.TITLE;
    private String field = "";
    private String part = "";

    private MasterCookReader() {}

    public static boolean isText(String head) {
        return head.contains("MasterCook") && BANNER.matcher(head).find();
    }

    public static boolean isXml(String head) {
        return head.contains("<mx2") || head.contains("<RcpE ");
    }

    public static void read(String text, Source source) throws Unreadable {
        if (text.stripLeading().startsWith("<") && isXml(text)) {
            MasterCookXml.read(text, source);
            return;
        }
        BanneredRecipes.read(text, BANNER, one -> new MasterCookReader().recipe(one), Format.MASTERCOOK, source);
    }

    private RecipeDraft recipe(String text) {
        text.lines().forEach(line -> add(line.strip()));
        endParagraph();
        ingredients.forEach(draft::ingredient);
        return draft;
    }

    /** MasterCook's "1:30". It writes "0:00" for none. */
    static void time(String name, String elapsed, RecipeDraft draft) {
        String[] parts = elapsed.strip().split(":");
        if (!elapsed.matches(" *\\d{1,3}:\\d\\d *")) {
            draft.time(name, elapsed);
        } else if (!elapsed.matches("[ 0:]+")) {
            draft.time(name, "PT" + parts[0] + "H" + parts[1] + "M");
        }
    }

    private void add(String line) {
        if (RULE.matcher(line).matches()) {
            at = At.INGREDIENTS;
            return;
        }
        switch (at) {
            case TITLE -> {
                draft.title(line);
                at = line.isEmpty() ? At.TITLE : At.FIELDS;
            }
            case FIELDS -> addFields(line);
            case INGREDIENTS -> addIngredient(line);
            case TEXT -> addText(line);
        }
    }

    private void addFields(String line) {
        Matcher found = FIELD.matcher(line);
        if (found.lookingAt()) {
            found.reset().results().forEach(each -> take(each.group(1), each.group(2)));
        } else if (field.equals("categories") && !line.matches("Amount +Measure.*")) {
            take(field, line);
        }
    }

    private void take(String name, String value) {
        field = name.toLowerCase(Locale.ROOT);
        switch (field) {
            case "recipe by" -> draft.attribution(value);
            case "serving size" -> draft.servings(value);
            case "preparation time" -> time("Prep time", value, draft);
            default -> Stream.of(value.split(" {2,}|,")).forEach(draft::tag);
        }
    }

    private void addIngredient(String line) {
        Matcher heading = STARRED.matcher(line);
        if (line.isEmpty()) {
            at = ingredients.isEmpty() ? at : At.TEXT;
        } else if (heading.matches()) {
            ingredients.add(Lines.heading(heading.group(1)));
        } else if (line.startsWith("-") && !ingredients.isEmpty()) {
            ingredients.add(ingredients.removeLast() + ", " + line.replaceFirst("^-+ *", ""));
        } else {
            ingredients.add(line.replaceAll(" +--(?: +|$)", ", ").replaceFirst(", $", ""));
        }
    }

    private void addText(String line) {
        Matcher opens = PART.matcher(line);
        if (line.isEmpty() || END.matcher(line).matches()) {
            endParagraph();
            // What follows the end mark, or a fact, is no step.
            part = line.isEmpty() && part.isEmpty() ? "" : "notes";
        } else if (opens.matches()) {
            endParagraph();
            part = opens.group(1);
            paragraph.append(opens.group(2)).append(' ');
        } else {
            paragraph.append(line).append(' ');
        }
    }

    private void endParagraph() {
        String text = paragraph.toString().strip().replaceFirst("^\"(.*)\"$", "$1");
        paragraph.setLength(0);
        if (text.isEmpty()) {
            return;
        }
        switch (part.toLowerCase(Locale.ROOT).replaceFirst("^per serving.*", "per serving")) {
            case "" -> draft.step(text);
            case "description" -> draft.description(text);
            case "source", "copyright" -> draft.source(text);
            case "yield" -> draft.servings(text);
            case "cuisine" -> draft.tag(text);
            case "start to finish time" -> time("Total time", text, draft);
            case "notes" -> draft.note(text);
            // Its exchanges speak of "Lean Meat" in any dish.
            case "per serving", "nutr. assoc.", "ratings" -> draft.leftOut("The nutrition or the rating");
            default -> draft.note(part + ": " + text);
        }
    }
}
