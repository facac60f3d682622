package dev.tadka.ingestion.read.book;

import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.ListCells;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What stands under one title of a book, sorted into a list of ingredients and a method as it arrives. */
final class BookSection {

    private static final Pattern INGREDIENTS =
            Pattern.compile("(?i)(?:ingredients?|materials)\\b(?:[^.:—-]{0,80}(?:[.:]? ?(?:--|—)|:)|[.,:]|$) ?(.*)");
    private static final Pattern METHOD =
            Pattern.compile("(?i)(?:mode|method|directions?)(?:[.:,]? ?(?:--|—)|[.:]|$) ?(.*)");
    private static final Pattern SERVINGS =
            Pattern.compile("(?i)sufficient\\b[.,]?(?:--)? ?(?:for )?(.{1,60}?)(?:\\.|\\. (?-i:[A-Z]).*|)");
    private static final Pattern AFTERWORD =
            Pattern.compile("(?i)(?:time|note)[.,:]|average cost|seasonable|sufficient\\b");
    private static final Pattern ESSAY = Pattern.compile("\\P{Ll}{6}");
    private static final Pattern LABELLED = Pattern.compile("(?i)(time|note)[.,:]+ ?(?:--|—)? ?(.+)");
    private static final Pattern SUBHEADING =
            Pattern.compile("(?i)\\bfor the [\\w ]{2,30}?(?::|,? ?--|—)|^for [\\w ]{2,20},");
    private static final Pattern NOT_FOR_EATING =
            Pattern.compile("(?i)^to (?:clean|polish|wash|remove|take out|destroy|renovate|dye"
                    + "|brighten|restore|cure a|carve)\\b|\\b(?:polish|blacking|pomatum|pomade|soap|cement|lotion|ointment|poultice|liniment"
                    + "|furniture|hair|starch$|ink|varnish|perfume)\\b");
    private static final int MAX_PROSE_WORDS = 1200;

    private final String title;
    private final int line;
    private final List<String> listed = new ArrayList<>();
    private final List<String> method = new ArrayList<>();
    private final List<String> introduction = new ArrayList<>();
    private final List<String> afterwords = new ArrayList<>();
    private String essay = "";
    private String servings = "";
    private boolean labelled;
    private boolean ended;

    BookSection(String title, int line) {
        this.title = title;
        this.line = line;
    }

    String title() {
        return title;
    }

    String place() {
        return "line " + line;
    }

    boolean isEmpty() {
        return listed.isEmpty() && method.isEmpty();
    }

    static boolean opensIngredients(String paragraph) {
        return INGREDIENTS.matcher(paragraph).matches();
    }

    /** A second list of ingredients after a method belongs to another recipe under the same title. */
    boolean isRestartedBy(String paragraph) {
        return labelled && !method.isEmpty() && opensIngredients(paragraph);
    }

    void end() {
        ended = !isEmpty();
    }

    void add(Book.Passage passage, String text) {
        Matcher ingredients = INGREDIENTS.matcher(text);
        Matcher mode = METHOD.matcher(text);
        Matcher sufficient = SERVINGS.matcher(text);
        if (ingredients.matches()) {
            labelled = true;
            ended = false;
            introduction.addAll(method);
            method.clear();
            list(ingredients.group(1));
        } else if (mode.matches()) {
            method.add(mode.group(1));
        } else if (AFTERWORD.matcher(text).lookingAt()) {
            servings = sufficient.matches() ? sufficient.group(1) : servings;
            afterwords.add(
                    sufficient.matches() ? text.substring(sufficient.end(1)).replaceFirst("^\\.", "") : text);
            ended = !method.isEmpty();
        } else if (!ended) {
            addUnlabelled(passage, text);
        } else if (essay.isEmpty()
                && !afterwords.isEmpty()
                && !passage.isIndented()
                && !ESSAY.matcher(text).lookingAt()) {
            afterwords.add(text);
        } else if (essay.isEmpty()) {
            essay = text;
        }
    }

    private void addUnlabelled(Book.Passage passage, String text) {
        List<String> columns = passage.lines().stream()
                .flatMap(row -> Arrays.stream(row.strip().split(" {3,}")))
                .map(cell -> cell.replaceAll("[_=]|[.,;]$", ""))
                .toList();
        long measured = columns.stream().filter(Lines::startsWithAmount).count();
        boolean narrow = columns.stream().allMatch(cell -> cell.length() < 56);
        if (narrow
                && (passage.isIndented() || columns.size() > 1)
                && (measured * 2 >= columns.size() || (labelled && method.isEmpty()))) {
            listed.addAll(columns);
        } else if (labelled && passage.isIndented() && !method.isEmpty()) {
            // An essay set in from the margin.
            essay = text;
            ended = true;
        } else if (method.isEmpty()) {
            addOpening(text);
        } else {
            method.add(text);
        }
    }

    /** Many books open a recipe with a sentence that is only a list: "2 eggs, 1 pint of milk, salt." */
    private void addOpening(String text) {
        List<String> sentences = ListCells.sentences(text);
        int lists = 0;
        while (lists < sentences.size() && isList(sentences.get(lists))) {
            list(sentences.get(lists++));
        }
        if (lists < sentences.size()) {
            method.add(String.join(" ", sentences.subList(lists, sentences.size())));
        }
    }

    private static boolean isList(String sentence) {
        List<String> parts = ListCells.joinTreatments(ListCells.outsideBrackets(sentence, ",;"));
        long measured = parts.stream().filter(Lines::startsWithAmount).count();
        return parts.size() > 1
                && (sentence.matches("[\\d\\p{No}].*") || measured * 2 > parts.size())
                && parts.stream().noneMatch(Prose::isCommand);
    }

    private void list(String text) {
        for (String clause : ListCells.outsideBrackets(String.join(";", ListCells.sentences(text)), ";")) {
            Matcher heading = SUBHEADING.matcher(clause);
            if (heading.lookingAt()) {
                listed.add(Lines.heading(heading.group().replaceAll("[,—]", "")));
            }
            String items = SUBHEADING.matcher(clause).replaceAll("");
            for (String item : ListCells.joinTreatments(ListCells.outsideBrackets(items, ","))) {
                listed.add(item.replaceAll("^(?:and|also) |\\.$", ""));
            }
        }
    }

    /** The recipe, or nothing if this is an essay, an index, an advertisement or a furniture polish. */
    Optional<RecipeDraft> draft(FoodLookup foods) {
        String text = String.join(" ", method);
        Prose prose = new Prose(foods);
        RecipeDraft draft = new RecipeDraft();
        draft.title(title);
        draft.servings(servings);
        method.forEach(paragraph -> ListCells.sentences(paragraph).forEach(draft::step));
        listed.forEach(draft::ingredient);
        introduction.forEach(draft::description);
        afterwords.forEach(afterword -> addAfterword(afterword, draft));
        if (!essay.isEmpty()) {
            draft.leftOut("The text after the recipe, from " + Source.quoted(essay) + ",");
        }
        if (title.isEmpty() || NOT_FOR_EATING.matcher(title).find()) {
            return Optional.empty();
        }
        long edible = draft.ingredients().stream().filter(foods::areNamedIn).count();
        if (edible > 0 && edible * 2 >= draft.ingredients().size() && (labelled || Prose.hasCommand(text))) {
            prose.unlistedAnimalProducts(List.copyOf(draft.ingredients()), text).forEach(draft::ingredient);
            return Optional.of(draft);
        }
        boolean instructs = Prose.readsAsMethod(text) || (Prose.isCommand(text) && foods.areNamedIn(title));
        if (!listed.isEmpty() || !instructs || PlainText.words(text) > MAX_PROSE_WORDS) {
            return Optional.empty();
        }
        prose.ingredients(text).forEach(draft::ingredient);
        // "To roast a goose" need never name the goose again.
        if (title.startsWith("To ") && !title.matches("(?i).*\\b(?:mock|imitat\\w+|like|for)\\b.*")) {
            prose.unlistedAnimalProducts(List.copyOf(draft.ingredients()), title.toLowerCase(Locale.ROOT))
                    .forEach(draft::ingredient);
        }
        return draft.ingredients().size() > (foods.areNamedIn(title) ? 0 : 1) ? Optional.of(draft) : Optional.empty();
    }

    private static void addAfterword(String text, RecipeDraft draft) {
        Matcher labelled = LABELLED.matcher(text);
        if (labelled.matches() && labelled.group(1).equalsIgnoreCase("time")) {
            draft.time("Time", labelled.group(2));
        } else {
            draft.note(labelled.matches() ? labelled.group(2) : text);
        }
    }
}
