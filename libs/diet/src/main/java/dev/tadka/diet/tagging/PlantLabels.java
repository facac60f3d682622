package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.Optional;

/**
 * Finds where the rest of an ingredient line says that an animal food is its plant version: "Daiya cheddar", "milk (I use
 * almond)". A line that offers both kinds says no such thing.
 */
final class PlantLabels {
    private static final Cues LABEL = TaggingCues.named("plant-label");
    private static final Cues BRAND = TaggingCues.named("plant-brand");
    private static final Cues WHICH_KIND = TaggingCues.named("says-which-kind");
    private static final Cues AFTER_NAME = TaggingCues.named("after-a-name");
    private static final Cues POINTS_BACK = TaggingCues.named("points-back");
    private static final Cues DENIAL = TaggingCues.named("denial");
    private static final String VEGAN = "vegan";
    private static final int REACH = 12;

    private final Lexicon lexicon;
    private final Wording line;

    PlantLabels(Lexicon lexicon, Wording line) {
        this.lexicon = lexicon;
        this.line = line;
    }

    /** The mention itself, if nothing narrows it. */
    Mention narrowed(Mention mention) {
        Ingredient food = mention.ingredient();
        int at = line.indexFrom(mention.start());
        Optional<String> label = followsBrand(at) || isOnlyItsStyle(at) || repeatsAPlant(at, food)
                ? Optional.of(VEGAN)
                : remarkOn(at, food);
        return label.flatMap(name -> lexicon.find(name + " " + food.name()))
                .map(plant -> new Mention(plant, mention.start(), mention.end(), mention.text()))
                .orElse(mention);
    }

    private boolean followsBrand(int food) {
        int before = food - 1;
        // "Daiya cheddar cheese" and "Gardein beefless ground beef".
        while (before > food - 3 && !isBrand(before) && isInsideName(before)) {
            before--;
        }
        return isBrand(before) || BRAND.endBefore(line, before + 1);
    }

    private boolean isInsideName(int at) {
        Ingredient food = line.at(at).ingredient();
        return food != null
                ? isAnimal(food.origins())
                : line.at(at).is("ground")
                        || line.at(at).is("shredded")
                        || line.at(at).is("style");
    }

    private boolean isBrand(int at) {
        Ingredient food = line.at(at).ingredient();
        return food != null && PlantVersions.isAmong("brands", food);
    }

    /** "Chicken-style seitan". */
    private boolean isOnlyItsStyle(int food) {
        Ingredient made = line.at(food + 2).ingredient();
        return line.at(food + 1).is("style") && made != null && PlantVersions.isAmong("meat-like", made);
    }

    /** "Vegetable broth or stock", "coconut milk (only the cream)" and "egg replacer for 2 eggs". */
    private boolean repeatsAPlant(int food, Ingredient named) {
        boolean stock = named.name().equals("stock");
        if (!stock && !POINTS_BACK.endBefore(line, food)) {
            return false;
        }
        for (int at = food - REACH; at <= food + REACH; at++) {
            Ingredient other = line.at(at).ingredient();
            if (other != null
                    && !isAnimal(other.possibleOrigins())
                    && (stock ? other.isA(named) : PlantVersions.replaces(other, named, true))) {
                return true;
            }
        }
        return false;
    }

    /** The label that a remark after the food gives it. */
    private Optional<String> remarkOn(int food, Ingredient named) {
        int mark = AFTER_NAME.skip(line, food + 1);
        if (!line.at(mark).isMark() || mark >= line.size()) {
            return Optional.empty();
        }
        Optional<String> label = Optional.empty();
        int at = mark + 1;
        while (at < Math.min(line.size(), mark + REACH) && !line.at(at).is(")")) {
            int length = Math.max(1, Math.max(LABEL.lengthAt(line, at), BRAND.lengthAt(line, at)));
            if (LABEL.startAt(line, at) && !DENIAL.shortlyBefore(line, at, 2)) {
                label = Optional.of(line.written(at, at + length));
            } else if (isSaidToBeUsed(mark, at) && (isBrand(at) || BRAND.startAt(line, at) || isMaterial(at, food))) {
                label = Optional.of(VEGAN);
            } else if (WHICH_KIND.startAt(line, at)) {
                length = WHICH_KIND.lengthAt(line, at);
            } else if (label.isPresent() && line.at(at).is("if") && !isAnimal(named.origins())) {
                return label; // "Chocolate chips (vegan if needed)" need never have held milk.
            } else if (label.isEmpty() || !(line.at(at).is("or") || line.at(at).is(","))) {
                return Optional.empty();
            }
            at += length;
        }
        return at < mark + REACH ? label : Optional.empty();
    }

    /** "Milk, coconut" may be two things, but "milk, such as coconut" is one. */
    private boolean isSaidToBeUsed(int mark, int at) {
        return line.at(mark).is("(") || (at > mark + 1 && WHICH_KIND.startAt(line, mark + 1));
    }

    private boolean isMaterial(int at, int food) {
        String head = line.at(food).head();
        String kind = line.at(at).head().equals(head)
                ? line.at(at).word()
                : line.at(at).word() + " " + head;
        return line.at(at).isFood()
                && lexicon.find(kind)
                        .filter(made -> !isAnimal(made.possibleOrigins()))
                        .isPresent();
    }
}
