package dev.tadka.ingestion.read.recipe;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a document that state a fact about its recipe: "Serves 4", "Prep time: 10 min", "tags: vegan". */
public final class Facts {
    private static final Pattern TAGS = Pattern.compile("(?i)(?:tags?|categor(?:y|ies)|cuisine|course) ?: *(.{0,300})");
    private static final String SERVES =
            "(?i)(?:servings?|serves|yields?|makes|portions?)(?: ?: *| (?=(?:about )?\\d))";
    private static final Pattern SERVINGS = Pattern.compile(SERVES + "(.{1,40}?)(\\.?)");
    private static final Pattern SERVINGS_AND_MORE = Pattern.compile(SERVES + "([^.;]{1,40}[.;] .*)");
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)(?:(?:source|author|from|credit) ?:|(?:contributed|submitted|recipe) by:?) *(.{1,200})");
    private static final Pattern TIME = Pattern.compile("(?i)((?:\\p{L}+ ){0,2}time|prep) ?:(.{0,60})");
    private static final Pattern RATING = Pattern.compile("(?i)(?:difficulty|calories) ?:.{0,60}");
    private static final Pattern ORNAMENT = Pattern.compile("^[^\\p{L}\\d]+");
    private static final int LONGEST = 400;

    private Facts() {}

    /** Gives the draft the line's fact, and says whether it was one. */
    public static boolean take(String text, RecipeDraft draft) {
        if (text.length() > LONGEST) {
            return false;
        }
        String line = ORNAMENT.matcher(text).replaceFirst("");
        Matcher tags = TAGS.matcher(line);
        Matcher servings = SERVINGS.matcher(line);
        Matcher credit = CREDIT.matcher(line);
        Matcher time = TIME.matcher(line);
        if (tags.matches()) {
            ListCells.tags(tags.group(1)).forEach(draft::tag);
        } else if (servings.matches()) {
            boolean remark = !StatedYield.of(servings.group(1)).remark().isEmpty();
            draft.servings(servings.group(1) + (remark ? servings.group(2) : ""));
        } else if (credit.matches()) {
            draft.source(credit.group(1));
        } else if (time.matches()) {
            draft.time(time.group(1), time.group(2));
        } else if (RATING.matcher(line).matches()) {
            draft.note(line);
        } else {
            return false;
        }
        return true;
    }

    /** Takes a line of an introduction, which may open with the yield. */
    public static void introduce(String line, RecipeDraft draft) {
        Matcher servings = SERVINGS_AND_MORE.matcher(line);
        if (servings.matches()) {
            draft.servings(servings.group(1));
        } else if (!take(line, draft)) {
            draft.description(line);
        }
    }
}
