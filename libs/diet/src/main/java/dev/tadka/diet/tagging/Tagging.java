package dev.tadka.diet.tagging;

import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Origin;
import dev.tadka.diet.lexicon.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The policy of docs/diet.md, applied to one recipe: its ingredients first, then its steps, then its title. */
final class Tagging {
    private static final String TITLE = "title";
    private static final String INGREDIENTS = "ingredients";
    private static final String STEPS = "steps";
    private static final Set<String> MEATLESS_TITLE = Set.of("vegan", "vegetarian", "meatless", "mock");

    private final Lexicon lexicon;
    private final String title;
    private final Findings findings = new Findings();
    private final List<Mention> listed = new ArrayList<>();
    private final Set<Ingredient> accountedFor = new HashSet<>();
    private final Set<String> shortNames = new HashSet<>();

    Tagging(Lexicon lexicon, String title) {
        this.lexicon = lexicon;
        this.title = title;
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
        if (findings.isEmpty()) {
            String all = listed.stream().map(mention -> mention.ingredient().name()).distinct().collect(Collectors.joining(", "));
            findings.add(all, INGREDIENTS, "", Diet.VEGAN, "every ingredient is known, and none is from an animal");
        }
        return findings.toTag();
    }

    private void readIngredient(String line) {
        if (isHeading(line)) {
            return;
        }
        IngredientLine read = lexicon.readIngredientLine(line);
        read.unknown().forEach(words -> findings.addUnknown(words, INGREDIENTS, line));
        List<Mention> mentions = read.mentions();
        Role[] roles = mentions.stream().anyMatch(Tagging::matters) ? Role.of(line, mentions) : null;
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            if (roles == null || roles[i] != Role.ABSENT) {
                listed.add(mention);
                accountedFor.add(mention.ingredient());
                if (mention.ingredient().kind() != Kind.DISH || isWhatTheLineCallsFor(i, mentions, line)) {
                    weigh(mention, INGREDIENTS, line);
                }
            }
        }
    }

    /** "For the sauce:" and "## Filling" name a part of the recipe. A heading that names flesh is still read. */
    private boolean isHeading(String line) {
        String text = line.strip();
        boolean marked = text.endsWith(":") || text.startsWith("#") || text.regionMatches(true, 0, "for the ", 0, 8);
        if (!marked || text.chars().anyMatch(Character::isDigit)) {
            return false;
        }
        int colon = text.indexOf(':');
        boolean listsMore = (colon >= 0 && colon < text.length() - 1) || text.contains(",");
        return !listsMore && lexicon.mentions(text).stream().noneMatch(mention -> isFlesh(mention.ingredient().origins()));
    }

    /** "1 can soup" calls for the dish; "tortillas, for the tacos" and "pancake syrup" only speak of one. */
    private static boolean isWhatTheLineCallsFor(int index, List<Mention> mentions, String line) {
        Mention dish = mentions.get(index);
        boolean describesNext = index + 1 < mentions.size() && mentions.get(index + 1).start() == dish.end() + 1;
        boolean isPurpose = index > 0 && line.substring(mentions.get(index - 1).end(), dish.start()).contains("for ");
        return !(describesNext || isPurpose) || isFlesh(dish.ingredient().origins());
    }

    private void readStep(String line) {
        List<Mention> mentions = lexicon.mentions(line);
        Role[] roles = null;
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            Ingredient food = mention.ingredient();
            if (food.kind() == Kind.DISH || !matters(mention) || accountedFor.contains(food) || refersBack(mention)) {
                continue;
            }
            roles = roles == null ? Role.of(line, mentions) : roles;
            if (roles[i] == Role.SUGGESTED && isFlesh(food.origins())) {
                findings.addAllergens(food.allergens());
                findings.add(mention.text(), STEPS, line, Diet.UNCERTAIN, "only suggested, but " + describe(food.origins()));
            } else if (roles[i] != Role.ABSENT) {
                weigh(mention, STEPS, line);
            }
        }
    }

    /** Steps say "the milk" of soy milk, "the meat" of seitan that is called so, and "the cheese" of the dish itself. */
    private boolean refersBack(Mention mention) {
        if (shortNames.isEmpty()) {
            listed.forEach(each -> Word.split(each.text()).forEach(word -> shortNames.add(word.stem())));
            for (Mention named : lexicon.mentions(title)) {
                if (!isFlesh(named.ingredient().origins()) || isMeatlessByTitle()) {
                    shortNames.add(Word.split(named.text()).getLast().stem());
                }
            }
        }
        return isShortName(mention.text()) || isShortName(mention.ingredient().name());
    }

    private boolean isShortName(String name) {
        return Word.split(name).stream().allMatch(word -> shortNames.contains(word.stem()));
    }

    /** An animal in the title that no ingredient explains suggests that the list is not whole. */
    private void readTitle() {
        List<Mention> mentions = lexicon.mentions(title);
        if (mentions.stream().noneMatch(mention -> isFlesh(mention.ingredient().origins())) || isMeatlessByTitle()) {
            return;
        }
        Role[] roles = Role.of(title, mentions);
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            if (roles[i] != Role.ABSENT && isFlesh(mention.ingredient().origins()) && !hasStandIn(mention)) {
                findings.add(mention.text(), TITLE, title, Diet.UNCERTAIN, "in the title, and no ingredient explains it");
            }
        }
    }

    /** "Chorizo tacos" that list soy chorizo. */
    private boolean hasStandIn(Mention named) {
        String last = Word.split(named.text()).getLast().stem();
        return listed.stream().anyMatch(each -> Word.split(each.text()).getLast().stem().equals(last));
    }

    private boolean isMeatlessByTitle() {
        List<Word> words = Word.split(title);
        return words.stream().anyMatch(word -> MEATLESS_TITLE.contains(word.stem())) && words.stream().noneMatch(word -> word.stem().equals("non"));
    }

    private void weigh(Mention mention, String part, String line) {
        Ingredient food = mention.ingredient();
        findings.addAllergens(food.allergens());
        if (isFlesh(food.origins())) {
            findings.add(mention.text(), part, line, Diet.NON_VEGETARIAN, describe(food.origins()));
        } else if (isFlesh(food.possibleOrigins())) {
            findings.add(mention.text(), part, line, Diet.UNCERTAIN, "often " + describe(food.possibleOrigins()));
        } else if (isAnimal(food.origins())) {
            findings.add(mention.text(), part, line, Diet.VEGETARIAN, describe(food.origins()));
        } else if (isAnimal(food.possibleOrigins())) {
            findings.add(mention.text(), part, line, Diet.VEGETARIAN, "often " + describe(food.possibleOrigins()));
        }
    }

    private static boolean matters(Mention mention) {
        return isAnimal(mention.ingredient().possibleOrigins()) || !mention.ingredient().allergens().isEmpty();
    }

    private static boolean isFlesh(Set<Origin> origins) {
        return origins.contains(Origin.MEAT) || origins.contains(Origin.SEAFOOD);
    }

    private static boolean isAnimal(Set<Origin> origins) {
        return !origins.isEmpty() && !origins.stream().allMatch(Origin::isVegan);
    }

    private static String describe(Set<Origin> origins) {
        return origins.stream()
                .filter(origin -> !origin.isVegan())
                .map(origin -> origin == Origin.HONEY ? "honey or the like" : origin.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", "holds ", ""));
    }
}
