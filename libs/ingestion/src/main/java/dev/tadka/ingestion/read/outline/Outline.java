package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.Facts;
import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.ListCells;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells a document's ingredients from its steps: by its headings where it has them, and by the looks of its lists and
 * paragraphs where it does not.
 */
public final class Outline {

    private static final int INGREDIENT_WORDS = 14;
    private static final int HEADING_WORDS = 3;

    private final FoodLookup foods;

    public Outline(FoodLookup foods) {
        this.foods = foods;
    }

    /** Adds the ingredients and the steps, and keeps all else as notes or description, as it does a second list. */
    public void fill(List<Block> blocks, RecipeDraft draft) {
        List<Section> sections = Section.of(Section.withLabels(blocks), draft);
        boolean hasIngredients = !draft.ingredients().isEmpty();
        Sorting sorting = new Sorting(sections, draft);
        sections.forEach(sorting::add);
        List<String> steps = sorting.steps();
        if (draft.steps().isEmpty()) {
            steps.forEach(draft::step);
        } else {
            unmarked(steps).forEach(sorting.labelledSteps ? draft::note : draft::description);
        }
        if (hasIngredients) {
            unmarked(sorting.ingredients.lines()).forEach(draft::note);
        } else {
            sorting.ingredients.lines().forEach(draft::ingredient);
        }
    }

    /** For a page whose recipe came from its markup, which has no place for notes. */
    public void addNotes(List<Block> blocks, RecipeDraft draft) {
        for (Section section : Section.of(Section.withLabels(blocks), new RecipeDraft())) {
            if (section.role() == HeadingRole.ASIDE) {
                Asides.keep(section, draft);
            }
        }
    }

    private static List<String> unmarked(List<String> lines) {
        return lines.stream().filter(line -> !Lines.isMarkedHeading(line)).toList();
    }

    /** For a recipe with no list at all: if its text reads as a method, the ingredients are the foods that it names. */
    public void fillFromProse(List<Block> blocks, RecipeDraft draft) {
        List<String> prose = draft.steps().isEmpty()
                ? Section.of(Section.withLabels(blocks), draft).stream()
                        .filter(section -> section.role() != HeadingRole.ASIDE)
                        .flatMap(section -> asSteps(section).stream())
                        .toList()
                : List.copyOf(draft.steps());
        String text = String.join(" ", unmarked(prose));
        if (Prose.readsAsMethod(text)) {
            new Prose(foods).ingredients(text).forEach(draft::ingredient);
            if (draft.steps().isEmpty()) {
                prose.forEach(draft::step);
            }
        }
    }

    private static List<String> asSteps(Section section) {
        // "For the sauce:" on its own is a heading.
        return section.paragraphs().stream()
                .map(step -> !section.isList()
                                && !Lines.endsSentence(step)
                                && PlainText.words(step) <= (step.endsWith(":") ? 4 : 1)
                        ? Lines.heading(step)
                        : step)
                .toList();
    }

    static boolean most(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count() * 2 > lines.size();
    }

    static boolean isMeasured(String line) {
        return Lines.startsWithAmount(line)
                && (!Lines.endsSentence(line)
                        || PlainText.words(line) <= INGREDIENT_WORDS / 2
                        || !Character.isLetter(line.charAt(0)));
    }

    private static boolean isInstruction(String line) {
        return Prose.startsWithCookingVerb(line) && PlainText.words(line) > 3;
    }

    private boolean looksLikeIngredient(String line) {
        boolean brief = PlainText.words(line) <= INGREDIENT_WORDS && !Lines.endsSentence(line);
        return !isInstruction(line) && (isMeasured(line) || brief);
    }

    private boolean namesFood(String line) {
        return foods.areNamedIn(line);
    }

    /** The sections of one recipe, as they are sorted in their order. */
    private final class Sorting {

        private final boolean labelledIngredients;
        private final boolean labelledSteps;
        private final boolean listedIngredients;
        private final boolean ingredientsElsewhere;
        private final RecipeDraft draft;
        private final GroupedLines ingredients = new GroupedLines();
        private final GroupedLines steps = new GroupedLines();
        private final List<Section> before = new ArrayList<>();

        Sorting(List<Section> sections, RecipeDraft draft) {
            this.draft = draft;
            this.ingredientsElsewhere = !draft.ingredients().isEmpty();
            this.labelledIngredients = sections.stream().anyMatch(section -> section.role() == HeadingRole.INGREDIENTS);
            this.labelledSteps = sections.stream().anyMatch(section -> section.role() == HeadingRole.STEPS);
            this.listedIngredients = sections.stream()
                    .anyMatch(section -> section.role() == HeadingRole.INGREDIENTS && section.isList());
        }

        /** What stands above the ingredients is an introduction, unless no method follows and it reads as one. */
        List<String> steps() {
            if (steps.isEmpty()) {
                List<String> opening = before.stream()
                        .flatMap(section -> asSteps(section).stream())
                        .toList();
                if (Prose.readsAsMethod(String.join(" ", unmarked(opening)))) {
                    return opening;
                }
            }
            before.forEach(this::introduce);
            return steps.lines();
        }

        private void introduce(Section section) {
            if (PlainText.words(section.heading()) > 1 && !section.heading().equalsIgnoreCase(draft.title())) {
                draft.description(section.heading() + ":");
            }
            unmarked(section.paragraphs()).forEach(line -> Facts.introduce(line, draft));
        }

        private void addIngredients(Section section) {
            ingredients.add(section.heading(), section.block().lines());
        }

        /** A method that follows the last group of ingredients with no heading of its own is not that group's. */
        private void addSteps(Section section) {
            boolean inherited =
                    section.role() != HeadingRole.STEPS && section.heading().equals(ingredients.heading());
            steps.add(inherited ? "" : section.heading(), asSteps(section));
        }

        void add(Section section) {
            switch (section.role()) {
                case INGREDIENTS -> underIngredients(section);
                case STEPS -> underSteps(section);
                case UNKNOWN -> unlabelled(section);
                case ASIDE -> Asides.keep(section, draft);
            }
        }

        private void underIngredients(Section section) {
            List<String> lines = section.lines();
            if (section.isList()) {
                boolean method = most(lines, Outline::isInstruction)
                        || (section.isNumbered() && !most(lines, Outline.this::looksLikeIngredient));
                if (method && !ingredients.isEmpty() && (!labelledSteps || section.isNumbered())) {
                    addSteps(section);
                } else {
                    addIngredients(section);
                }
            } else if (!listedIngredients && ingredients.isEmpty() && lines.size() == 1) {
                ingredients.add(section.heading(), ListCells.ingredients(lines.getFirst()));
            } else if (most(lines, Outline::isMeasured)
                    || (!listedIngredients
                            && (ingredients.isEmpty() || most(lines, Outline.this::looksLikeIngredient)))) {
                addIngredients(section);
            } else if (!labelledSteps && !ingredients.isEmpty()) {
                addSteps(section);
            } else if (lines.size() == 1 && isBareHeading(lines.getFirst())) {
                ingredients.add("", List.of(Lines.heading(lines.getFirst())));
            } else {
                ingredients.add(
                        section.heading(),
                        lines.stream().filter(this::addsAnimalProduct).toList());
                Asides.asNotes("", section, draft);
            }
        }

        private boolean isBareHeading(String line) {
            return PlainText.words(line) <= HEADING_WORDS
                    && !Lines.endsSentence(line)
                    && !line.contains(": ")
                    && !isInstruction(line);
        }

        /** A remark among the ingredients is a note, but a short one such as "Optional: bacon" is an ingredient. */
        private boolean addsAnimalProduct(String line) {
            return looksLikeIngredient(line)
                    && line.contains(": ")
                    && foods.namedIn(line).stream().anyMatch(FoodLookup.Named::animal);
        }

        private void underSteps(Section section) {
            boolean list = section.isList() && !section.isNumbered() && most(section.lines(), Outline::isMeasured);
            if (list
                    && !ingredientsElsewhere
                    && (!labelledIngredients || most(section.lines(), Outline.this::namesFood))) {
                addIngredients(section);
            } else {
                addSteps(section);
            }
        }

        private void unlabelled(Section section) {
            if (isIngredientList(section)) {
                addIngredients(section);
            } else if (ingredients.isEmpty() && !ingredientsElsewhere && !section.isNumbered()) {
                before.add(section);
            } else if (!labelledSteps || (section.isNumbered() && !ingredients.isEmpty())) {
                addSteps(section);
            } else {
                Asides.asNotes(section.heading(), section, draft);
            }
        }

        private boolean isIngredientList(Section section) {
            List<String> lines = section.lines();
            if (!section.isList()) {
                return lines.size() > 1 && most(lines, Outline::isMeasured) && most(lines, Outline.this::namesFood);
            }
            if (most(lines, Outline::isInstruction)) {
                return false;
            }
            if (most(lines, Outline::isMeasured)) {
                return !ingredients.isEmpty() || lines.stream().anyMatch(Outline.this::namesFood);
            }
            if (section.isNumbered() || (labelledIngredients && (ingredients.isEmpty() || !steps.isEmpty()))) {
                return false;
            }
            boolean brief = most(lines, Outline.this::looksLikeIngredient);
            return (brief && !ingredients.isEmpty() && steps.isEmpty())
                    || ((brief || ingredients.isEmpty())
                            && lines.stream().filter(Outline.this::namesFood).count() * 2 >= lines.size());
        }
    }
}
