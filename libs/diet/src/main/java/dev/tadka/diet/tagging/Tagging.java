package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.describe;
import static dev.tadka.diet.tagging.Origins.isAnimal;
import static dev.tadka.diet.tagging.Origins.isFlesh;

import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The policy of docs/diet.md, applied to one recipe: its ingredients first, then its steps, then its title. */
final class Tagging {
    private static final String TITLE = "title";
    private static final String INGREDIENTS = "ingredients";
    private static final String STEPS = "steps";
    private static final Set<String> JOINS_FOODS = Set.of("and", "with", "in", "on");
    private static final Set<String> MEATLESS_TITLE =
            Set.copyOf(Wording.stems("vegan vegetarian veg meatless mock faux शाकाहारी वेज"));

    private final Lexicon lexicon;
    private final ListedLines lines;
    private final String title;
    private final TagFindings findings = new TagFindings();
    private final Listed listed = new Listed();
    private final PlantVersions plantVersions;
    private final Namesakes namesakes;
    private final StepProse prose;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Boolean> titled = new HashMap<>();
    private @Nullable Set<String> madeHere;

    Tagging(Lexicon lexicon, ListedLines lines, String title, Namesakes namesakes) {
        this.lines = lines;
        this.lexicon = lexicon;
        this.title = title;
        this.namesakes = namesakes;
        this.plantVersions = new PlantVersions(lexicon, title);
        this.prose = new StepProse(title);
        names.add(title);
    }

    DietTag of(List<String> ingredients, List<String> steps) {
        ingredients.forEach(this::readIngredient);
        if (listed.isEmpty() && findings.isEmpty()) {
            findings.add(title, TITLE, title, Diet.UNCERTAIN, "no ingredient is listed");
        }
        steps.forEach(this::readStep);
        if (!findings.has(Diet.NON_VEGETARIAN)) {
            readTitle();
        }
        settleDoubts();
        if (findings.isEmpty()) {
            findings.add(
                    listed.names(),
                    INGREDIENTS,
                    "",
                    Diet.VEGAN,
                    findings.hasUnknown()
                            ? "no ingredient is from an animal"
                            : "every ingredient is known, and none is from an animal");
        }
        return findings.toTag();
    }

    private void readIngredient(String line) {
        ListedLine read = lines.read(line);
        if (read.isHeading()) {
            names.add(line);
        }
        for (ListedLine.Strange strange : read.unknown()) {
            if (strange.isSomePlant()) {
                findings.noteUnknown(strange.words());
            } else {
                findings.addUnknown(strange.words(), INGREDIENTS, line);
            }
        }
        for (ListedLine.Food food : read.foods()) {
            listed.add(food.mention());
            plantVersions.add(food.mention().ingredient());
            if (food.isCalledFor()) {
                weigh(food.mention(), INGREDIENTS, line);
            }
        }
    }

    /** Whoever lists vegan butter and no animal food bought the stock and the chocolate to match. */
    private void settleDoubts() {
        if (!findings.hasOnlyDoubts()) {
            return;
        }
        if (plantVersions.showsVeganCook()) {
            findings.settle(_ -> true);
        } else if (plantVersions.showsDairyFreeCook()) {
            findings.settle(food -> PlantVersions.isAmong("sold-both-ways", food));
        }
    }

    private void readStep(String line) {
        List<Mention> mentions = lexicon.mentions(line);
        ReadLine whole = null;
        FoodRole[] roles = null;
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            Ingredient food = mention.ingredient();
            if (food.kind() == Kind.DISH
                    || !FoodRoles.matters(mention)
                    || listed.explains(mention, followsThe(mention, line))
                    || isMadeHere(mention, line)
                    || isPlantVersion(mention)
                    || (isAnimal(food.possibleOrigins())
                            && plantVersions.explains(mention, followsThe(mention, line)))) {
                continue;
            }
            whole = whole == null ? FoodRoles.read(lexicon, line, LineKind.STEP, mentions) : whole;
            roles = roles == null ? FoodRoles.of(whole, mentions) : roles;
            if (!FoodRoles.ABSENT.contains(roles[i]) && roles[i] != FoodRole.PAIRED) {
                weighInStep(mention, whole.wording(), roles[i]);
            }
        }
    }

    private void weighInStep(Mention mention, Wording step, FoodRole role) {
        Ingredient food = mention.ingredient();
        String line = step.text();
        StepProse.Sense sense = isAnimal(food.possibleOrigins())
                ? prose.of(step, step.indexFrom(mention.start()), food, role)
                : StepProse.Sense.USED;
        boolean suggested = sense == StepProse.Sense.SUGGESTED;
        boolean flesh = isFlesh(food.origins());
        boolean meansPlantKind = (suggested || (!flesh && followsThe(mention, line))) && isTitled("vegan");
        if (sense == StepProse.Sense.APART || meansPlantKind) {
            // The wheat of naan is worth a warning, but a vegan dish that holds milk would be nonsense.
            findings.addAllergens(isAnimal(food.origins()) ? Set.of() : food.allergens());
        } else if (suggested && flesh) {
            findings.addAllergens(food.allergens());
            findings.add(
                    mention.text(), STEPS, line, Diet.UNCERTAIN, "only suggested, but " + describe(food.origins()));
        } else {
            weigh(mention, STEPS, line);
        }
    }

    /** Whether a step's "the mayonnaise" is what the recipe makes: the last word of its title or of a heading. */
    private boolean isMadeHere(Mention mention, String line) {
        if (!followsThe(mention, line)) {
            return false;
        }
        if (madeHere == null) {
            madeHere = new HashSet<>();
            for (String name : names) {
                List<Word> words = Word.split(name);
                if (!words.isEmpty() && words.stream().noneMatch(word -> JOINS_FOODS.contains(word.stem()))) {
                    madeHere.add(words.getLast().stem());
                }
            }
        }
        return madeHere.contains(Word.split(mention.text()).getLast().stem())
                && (!isFlesh(mention.ingredient().origins()) || isMeatlessByTitle());
    }

    /** An animal in the title that no ingredient explains suggests that the list is not whole. */
    private void readTitle() {
        List<Mention> mentions = lexicon.mentions(title);
        if (mentions.stream().noneMatch(mention -> isFlesh(mention.ingredient().origins())) || isMeatlessByTitle()) {
            return;
        }
        FoodRole[] roles = FoodRoles.of(FoodRoles.read(lexicon, title, LineKind.TITLE, mentions), mentions);
        Wording wording = Wording.of(title, mentions);
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            if (!FoodRoles.ABSENT.contains(roles[i])
                    && isFlesh(mention.ingredient().origins())
                    && !listed.explains(mention, true)
                    && !plantVersions.explains(mention, true)
                    && !isNotMeant(wording, wording.indexFrom(mention.start()))) {
                findings.add(
                        mention.text(), TITLE, title, Diet.UNCERTAIN, "in the title, and no ingredient explains it");
            }
        }
    }

    /** The title puts it in quotation marks, or names it as what a sauce is for. */
    private static boolean isNotMeant(Wording title, int food) {
        return title.isQuoted(food) || DishName.isCompany(title, food);
    }

    /** "The meatballs" of "Lentil Meatballs". */
    private boolean isPlantVersion(Mention mention) {
        return isFlesh(mention.ingredient().possibleOrigins())
                && !findings.has(Diet.NON_VEGETARIAN)
                && new DishName(lexicon).isMadeByTitle(title, mention.text(), made -> isFlesh(made.possibleOrigins()));
    }

    private static boolean followsThe(Mention mention, String line) {
        return line.regionMatches(true, mention.start() - 4, "the ", 0, 4);
    }

    private boolean isTitled(String diet) {
        return titled.computeIfAbsent(
                diet,
                _ -> title.toLowerCase(Locale.ROOT).contains(diet)
                        && new RequestReader(lexicon)
                                .read(title).diets().stream()
                                        .anyMatch(named -> named.label().equals(diet)));
    }

    private boolean isMeatlessByTitle() {
        List<Word> words = Word.split(title);
        return words.stream().anyMatch(word -> MEATLESS_TITLE.contains(word.stem()))
                && words.stream().noneMatch(word -> word.stem().equals("non"));
    }

    private void weigh(Mention mention, String part, String line) {
        Ingredient food = mention.ingredient();
        findings.addAllergens(food.allergens());
        boolean doubtful = !isAnimal(food.origins());
        if (doubtful && (!isAnimal(food.possibleOrigins()) || namesakes.meansThePlant(food, line))) {
            return;
        }
        if (isFlesh(food.origins())) {
            findings.add(mention.text(), part, line, Diet.NON_VEGETARIAN, describe(food.origins()));
        } else if (doubtful && isTitled("vegan")) {
            // Its author bought the kind of stock or chocolate that the title promises.
            return;
        } else if (isFlesh(food.possibleOrigins()) && !isTitled("vegetarian") && !isTitled("vegan")) {
            String reason = "often " + describe(food.possibleOrigins());
            if (doubtful) {
                findings.addDoubt(mention, part, line, Diet.UNCERTAIN, reason);
            } else {
                findings.add(mention.text(), part, line, Diet.UNCERTAIN, reason);
            }
        } else if (!doubtful) {
            findings.add(mention.text(), part, line, Diet.VEGETARIAN, describe(food.origins()));
        } else if (food.possibleOrigins().stream().anyMatch(origin -> !origin.isVegan() && origin.isVegetarian())) {
            findings.addDoubt(mention, part, line, Diet.VEGETARIAN, "often " + describe(food.possibleOrigins()));
        }
    }
}
