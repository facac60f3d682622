package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.text.PlainText;
import java.util.List;
import java.util.regex.Pattern;

/** What a heading says about the text below it. */
public enum HeadingRole {
    INGREDIENTS,
    STEPS,
    /** Notes, equipment, credits and the like. */
    ASIDE,
    UNKNOWN;

    private static final String INGREDIENT_WORDS = "ingr[eé]?[dei]+nt(?:s|es|i|en)?|what you(?:['’]ll| will)? need"
            + "|you(?:['’]ll| will)? need|shopping list|zutaten|składniki|ингредиенты|材料";
    private static final String STEP_WORDS = "directions?|instructions?|methods?|procedures?|preparations?|préparation"
            + "|steps?|process|assembly|how to (?:make|cook|prepare)(?: it| them)?|what to do|zubereitung|preparaci[oó]n"
            + "|instrucciones|preparazione|procedimento|modo de preparo|bereiding|приготовление|作り方";
    private static final Pattern LABEL = heading("(?:the )?(?:" + INGREDIENT_WORDS + "|" + STEP_WORDS
            + "|notes?|tips?|equipment|variations?)(?: \\([^()]{0,40}\\))?");
    private static final Pattern NAMES_INGREDIENTS =
            heading("(?:the )?(?:" + INGREDIENT_WORDS + ")(?:\\b.*)?|.{0,40}\\bingredients(?: \\(.*)?");
    private static final Pattern NAMES_STEPS = heading("(?:the )?(?:" + STEP_WORDS
            + ")(?! times?\\b)(?:\\b.*)?|.{0,40}\\b(?:directions|instructions|procedure|method|steps)");
    private static final Pattern NAMES_ASIDE = heading("(?:(?:an?|chef['’]?s|cook['’]?s|recipe|special|other|external"
            + "|kitchen|required|additional) )?(?:notes?|tips?|hints?|variations?|variants?|substitutions?|equipment|tools"
            + "|utensils|cookware|nutrition(?:al)?|see also|links?|references?|sources?|credits?|contribut\\w+|authors?"
            + "|licen[cs]e|history|background|warnings?|storage|videos?|gallery|comments?"
            + "|reviews?|related|serve[d]? with|serving suggestions?|further reading|bibliography|footnotes)(?:\\b.*)?"
            + "|.{0,30}\\b(?:utensils|equipment)(?: needed| required)?");

    private static final Pattern ORNAMENTS = Pattern.compile("^[^\\p{L}]+|[^\\p{L}\\d)]+$");

    public static HeadingRole of(String heading) {
        String text = bare(heading);
        if (NAMES_ASIDE.matcher(text).matches()) {
            return ASIDE;
        }
        if (NAMES_INGREDIENTS.matcher(text).matches()) {
            return INGREDIENTS;
        }
        return NAMES_STEPS.matcher(text).matches() ? STEPS : UNKNOWN;
    }

    /** Whether the line is nothing but a section's name, so that it is a heading even when it is not marked as one. */
    public static boolean isLabel(String line) {
        return line.length() < 80 && LABEL.matcher(bare(line)).matches();
    }

    /** Whether a heading or a label of the blocks has this role. */
    public boolean isAnnouncedIn(List<Block> blocks) {
        return Section.withLabels(blocks).stream()
                .anyMatch(block -> block instanceof Block.Heading heading && heading.role() == this);
    }

    private static String bare(String heading) {
        return ORNAMENTS.matcher(PlainText.excerpt(heading, 200)).replaceAll("");
    }

    private static Pattern heading(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
