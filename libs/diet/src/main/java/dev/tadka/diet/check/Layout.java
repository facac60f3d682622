package dev.tadka.diet.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts the lines of an answer, in whatever layout it was written. Every line with a word lands in one of the parts. */
final class Layout {
    private static final int LONGEST_TITLE = 90;
    private static final String INGREDIENT_WORDS =
            "ingredients?(?: list| needed| required| used)?|(?:what )?you(?: will|['’]ll)? need|shopping list";
    private static final String STEP_WORDS =
            "(?:cooking )?(?:steps|instructions|directions|method)|preparation|procedure|how to (?:make|cook|prepare)(?: it)?";
    private static final Pattern INGREDIENTS = heading(INGREDIENT_WORDS);
    private static final Pattern STEPS = heading(STEP_WORDS);
    private static final Pattern NOTES = heading(
            "(?:chef['’]s |cook['’]s |recipe )?(?:notes?|tips?)|variations?|substitutions?|nutrition[a-z ]{0,20}|serving suggestions?|equipment");
    private static final Pattern RUN_IN_HEADING =
            Pattern.compile("(?i)(?<=[.!;] )(?=(?:ingredients|steps|instructions|directions|method|notes?):)");
    private static final Pattern BULLET = Pattern.compile("[-*+•·▪◦–—] ?(?!\\*)|\\|");
    private static final Pattern NUMBERED = Pattern.compile("(?i)\\d{1,3}[.)]\\s|step \\d");
    private static final Pattern QUANTITY = Pattern.compile("[\\d¼-¾⅐-⅞]");
    private static final Pattern TITLE_LABEL =
            Pattern.compile("(?i)^(?:recipe name|recipe title|recipe|title|dish|name)\\s*:\\s*");
    private static final Pattern CHATTER = Pattern.compile(
            "(?i)(?:sure|certainly|of course|absolutely|here|okay|yes|no[,.]|i|this|serves|servings|prep|cook time|total time|yield|makes)\\b");
    private static final Pattern INTRODUCED_TITLE =
            Pattern.compile("(?i:recipe for) (?:an? |the )?[\"“]?(\\p{Lu}[^.:!,\"”]{2,80})[\"”]?[.:!]?$");

    private enum Section {
        OPENING,
        INGREDIENTS,
        STEPS,
        NOTES
    }

    String title = "";
    String titleLine = "";
    final List<String> ingredients = new ArrayList<>();
    final List<String> steps = new ArrayList<>();
    final List<String> notes = new ArrayList<>();

    /** Headings such as "For the raita:", which name something that the recipe makes. They are among the notes too. */
    final List<String> parts = new ArrayList<>();

    private final boolean hasIngredientsHeading;
    private Section section = Section.OPENING;
    private boolean listIsMarked;

    Layout(String answer) {
        List<String> lines = withoutThinking(answer)
                .lines()
                .flatMap(RUN_IN_HEADING::splitAsStream)
                .map(String::strip)
                .filter(line -> line.codePoints().anyMatch(Character::isLetter))
                .toList();
        hasIngredientsHeading =
                lines.stream().anyMatch(line -> INGREDIENTS.matcher(plain(line)).lookingAt());
        lines.forEach(this::read);
        if (ingredients.isEmpty()
                && steps.isEmpty()
                && !titleLine.startsWith("#")
                && notes.isEmpty()
                && !title.isEmpty()) {
            // One short line is a remark, not the title of nothing.
            notes.add(titleLine);
            title = "";
        }
    }

    /** Whether it is laid out as a recipe rather than as prose. */
    boolean isRecipe() {
        return !ingredients.isEmpty() || !steps.isEmpty();
    }

    private void read(String line) {
        String text = plain(line);
        if (opens(INGREDIENTS, Section.INGREDIENTS, text, line, ingredients)
                || opens(STEPS, Section.STEPS, text, line, steps)
                || opens(NOTES, Section.NOTES, text, line, notes)) {
            return;
        }
        boolean bullet = BULLET.matcher(text).lookingAt();
        boolean numbered = NUMBERED.matcher(text).lookingAt();
        boolean heading = line.startsWith("#")
                || (!bullet && !numbered && (text.endsWith(":") || (line.startsWith("**") && line.endsWith("**"))));
        if (section == Section.OPENING && title.isEmpty() && !bullet && !numbered && takeTitle(line, text)) {
            return;
        }
        if (heading) {
            if (text.regionMatches(true, 0, "for the ", 0, 8) || section == Section.INGREDIENTS) {
                parts.add(text);
            }
            notes.add(line);
            return;
        }
        partFor(text, bullet, numbered).add(line);
    }

    private List<String> partFor(String text, boolean bullet, boolean numbered) {
        boolean sentence = text.endsWith(".") && text.split(" ").length > 5;
        boolean measured = !numbered && QUANTITY.matcher(text).lookingAt();
        return switch (section) {
            case OPENING -> {
                if (!hasIngredientsHeading && (measured || (bullet && !sentence)) && steps.isEmpty()) {
                    yield ingredients;
                }
                yield numbered && !ingredients.isEmpty() ? steps : notes;
            }
            case INGREDIENTS -> {
                listIsMarked |= bullet;
                if ((numbered && listIsMarked) || (!bullet && !measured && sentence)) {
                    yield steps;
                }
                yield ingredients;
            }
            case STEPS -> steps;
            case NOTES -> notes;
        };
    }

    private boolean opens(Pattern heading, Section next, String text, String line, List<String> part) {
        Matcher match = heading.matcher(text);
        if (!match.lookingAt()) {
            return false;
        }
        boolean runsOn = match.end() < text.length();
        // "Tip: ..." in the middle of a list is an aside, and the list goes on.
        if (next != Section.NOTES || !runsOn) {
            section = next;
        }
        if (runsOn) {
            part.add(line);
        } else if (text.contains("(")) {
            notes.add(line);
        }
        return true;
    }

    private boolean takeTitle(String line, String text) {
        String name = TITLE_LABEL.matcher(text).replaceFirst("");
        boolean marked =
                line.startsWith("#") || name.length() < text.length() || (line.startsWith("**") && line.endsWith("**"));
        boolean looksLikeOne = name.length() <= LONGEST_TITLE
                && notes.size() <= 1
                && ingredients.isEmpty()
                && !name.endsWith("?")
                && (!name.endsWith(".") || (hasIngredientsHeading && name.split(" ").length <= 5))
                && !QUANTITY.matcher(name).lookingAt()
                && !CHATTER.matcher(name).lookingAt();
        Matcher introduced = INTRODUCED_TITLE.matcher(text);
        if (marked || looksLikeOne) {
            title = name;
        } else if (hasIngredientsHeading
                && text.length() < 3 * LONGEST_TITLE
                && introduced.find()
                && text.endsWith(":")) {
            title = introduced.group(1);
        } else {
            return false;
        }
        titleLine = line;
        return true;
    }

    /** A reasoning model weighs forbidden foods before it answers, and no client shows that part. */
    private static String withoutThinking(String answer) {
        int end = answer.indexOf("</think>");
        return end >= 0 && answer.stripLeading().startsWith("<think>")
                ? answer.substring(end + "</think>".length())
                : answer;
    }

    private static String plain(String line) {
        return line.replace("**", "").replace("__", "").replaceFirst("^#+", "").strip();
    }

    private static Pattern heading(String words) {
        return Pattern.compile("(?i)[^\\p{L}\\d]{0,4}(?:" + words
                + ")\"?(?: for [\\w ]{1,30})?\\s*+(?:\\([^)]*+\\))?\\s*+(?::\\s*+|$)");
    }
}
