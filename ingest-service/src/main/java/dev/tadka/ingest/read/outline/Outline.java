package dev.tadka.ingest.read.outline;

import dev.tadka.ingest.read.recipe.Draft;
import dev.tadka.ingest.read.recipe.Foods;
import dev.tadka.ingest.read.recipe.Lines;
import dev.tadka.ingest.read.recipe.ListCells;
import dev.tadka.ingest.read.recipe.Prose;
import dev.tadka.ingest.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells a document's ingredients from its steps: by its headings where it has them, and by the looks of its lists and
 * paragraphs where it does not.
 */
public final class Outline {

    private static final int INGREDIENT_WORDS = 14;

    private final Foods foods;

    public Outline(Foods foods) {
        this.foods = foods;
    }

    /** Whether a heading or a label announces ingredients or steps. */
    public static boolean announces(List<Block> blocks, Role role) {
        return Section.withLabels(blocks).stream()
                .anyMatch(block -> block instanceof Block.Heading heading && Role.of(heading.text()) == role);
    }

    /** Adds the ingredients and the steps, unless the draft has them already, and the facts that it finds. */
    public void fill(List<Block> blocks, Draft draft) {
        List<Section> sections = Section.of(Section.withLabels(blocks), draft);
        boolean hasIngredients = !draft.ingredients().isEmpty();
        Sorting sorting = new Sorting(sections, hasIngredients);
        sections.forEach(sorting::add);
        if (draft.steps().isEmpty()) {
            sorting.steps().forEach(draft::step);
        }
        if (!hasIngredients) {
            sorting.ingredients.forEach(draft::ingredient);
        }
    }

    /** For a recipe with no list at all: if its text reads as a method, the ingredients are the foods that it names. */
    public void fillFromProse(List<Block> blocks, Draft draft) {
        List<String> prose = draft.steps().isEmpty()
                ? Section.of(Section.withLabels(blocks), draft).stream()
                        .filter(section -> section.role() != Role.ASIDE)
                        .flatMap(section -> asSteps(section).stream())
                        .toList()
                : List.copyOf(draft.steps());
        String text = String.join(" ", prose);
        if (Prose.readsAsMethod(text)) {
            new Prose(foods).ingredients(text).forEach(draft::ingredient);
            if (draft.steps().isEmpty()) {
                prose.forEach(draft::step);
            }
        }
    }

    private static List<String> asSteps(Section section) {
        if (section.isList()) {
            return section.lines();
        }
        List<String> steps = new ArrayList<>();
        boolean wrapped = section.lines().stream().filter(Lines::endsSentence).count() * 2
                < section.lines().size();
        for (String line : section.lines()) {
            if (steps.isEmpty() || Lines.isNumbered(line) || (!wrapped && Lines.endsSentence(steps.getLast()))) {
                steps.add(line);
            } else {
                steps.add(steps.removeLast() + " " + line);
            }
        }
        // "For the sauce:" on its own is a heading.
        steps.removeIf(step -> !Lines.endsSentence(step) && PlainText.words(step) <= (step.endsWith(":") ? 4 : 1));
        return steps;
    }

    private static boolean most(List<String> lines, Predicate<String> test) {
        return lines.stream().filter(test).count() * 2 > lines.size();
    }

    private static boolean isMeasured(String line) {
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
        private final List<String> ingredients = new ArrayList<>();
        private final List<String> steps = new ArrayList<>();
        private final List<String> before = new ArrayList<>();

        Sorting(List<Section> sections, boolean ingredientsElsewhere) {
            this.ingredientsElsewhere = ingredientsElsewhere;
            this.labelledIngredients = sections.stream().anyMatch(section -> section.role() == Role.INGREDIENTS);
            this.labelledSteps = sections.stream().anyMatch(section -> section.role() == Role.STEPS);
            this.listedIngredients =
                    sections.stream().anyMatch(section -> section.role() == Role.INGREDIENTS && section.isList());
        }

        /** What stands above the ingredients is an introduction, unless no method follows and it reads as one. */
        List<String> steps() {
            return steps.isEmpty() && Prose.readsAsMethod(String.join(" ", before)) ? before : steps;
        }

        void add(Section section) {
            switch (section.role()) {
                case INGREDIENTS -> underIngredients(section);
                case STEPS -> underSteps(section);
                case UNKNOWN -> unlabelled(section);
                case ASIDE -> {}
            }
        }

        private void underIngredients(Section section) {
            List<String> lines = section.lines();
            if (section.isList()) {
                boolean method = most(lines, Outline::isInstruction)
                        || (section.isNumbered() && !most(lines, Outline.this::looksLikeIngredient));
                (method && !ingredients.isEmpty() && (!labelledSteps || section.isNumbered()) ? steps : ingredients)
                        .addAll(lines);
            } else if (!listedIngredients && ingredients.isEmpty() && lines.size() == 1) {
                ingredients.addAll(ListCells.ingredients(lines.getFirst()));
            } else if (most(lines, Outline::isMeasured)
                    || (!listedIngredients
                            && (ingredients.isEmpty() || most(lines, Outline.this::looksLikeIngredient)))) {
                ingredients.addAll(lines);
            } else if (!labelledSteps && !ingredients.isEmpty()) {
                steps.addAll(asSteps(section));
            } else {
                lines.stream().filter(this::addsAnimalProduct).forEach(ingredients::add);
            }
        }

        /** A remark among the ingredients is dropped, but not a short one such as "Optional: bacon". */
        private boolean addsAnimalProduct(String line) {
            return looksLikeIngredient(line)
                    && line.contains(": ")
                    && foods.namedIn(line).stream().anyMatch(Foods.Named::animal);
        }

        private void underSteps(Section section) {
            boolean list = section.isList() && !section.isNumbered() && most(section.lines(), Outline::isMeasured);
            if (list
                    && !ingredientsElsewhere
                    && (!labelledIngredients || most(section.lines(), Outline.this::namesFood))) {
                ingredients.addAll(section.lines());
            } else {
                steps.addAll(asSteps(section));
            }
        }

        private void unlabelled(Section section) {
            if (isIngredientList(section)) {
                ingredients.addAll(section.lines());
            } else if (ingredients.isEmpty() && !ingredientsElsewhere && !section.isNumbered()) {
                before.addAll(asSteps(section));
            } else if (!labelledSteps || (section.isNumbered() && !ingredients.isEmpty())) {
                steps.addAll(asSteps(section));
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
