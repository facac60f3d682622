package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;
import static dev.tadka.diet.tagging.Origins.isFlesh;

import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.ReadLine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lines of ingredient lists, and remembers those that it meets twice: half of a collection's lines are repeats.
 * Threads share the tables with no lock, since an entry never changes and one that is lost is worked out again.
 */
final class ListedLines {

    private static final int LONGEST_REMEMBERED = 100;

    private final Lexicon lexicon;
    private final int[] metOnce;
    private final @Nullable ListedLine[] remembered;

    /** @param slots a power of two */
    ListedLines(Lexicon lexicon, int slots) {
        this.metOnce = new int[slots];
        this.remembered = new ListedLine[slots];
        this.lexicon = lexicon;
    }

    ListedLine read(String line) {
        int hash = line.hashCode();
        int slot = (hash ^ (hash >>> 16)) & (metOnce.length - 1);
        ListedLine read = remembered[slot];
        if (read == null || !read.text().equals(line)) {
            read = isHeading(line) ? new ListedLine(line, true, List.of(), List.of()) : readAfresh(line);
            if (metOnce[slot] == hash && line.length() <= LONGEST_REMEMBERED) {
                remembered[slot] = read;
            }
            metOnce[slot] = hash;
        }
        return read;
    }

    private ListedLine readAfresh(String line) {
        IngredientLine read = lexicon.readIngredientLine(line);
        List<Mention> mentions = read.mentions();
        ReadLine whole = mentions.stream().anyMatch(FoodRoles::matters)
                ? FoodRoles.read(lexicon, line, LineKind.INGREDIENT, mentions)
                : null;
        FoodRole[] roles = whole == null ? null : FoodRoles.of(whole, mentions);
        var foods = new ArrayList<ListedLine.Food>(mentions.size());
        for (int i = 0; i < mentions.size(); i++) {
            Mention mention = mentions.get(i);
            if (whole != null && isAnimal(mention.ingredient().possibleOrigins())) {
                if (PartNames.isOneAt(whole.wording(), whole.wording().indexFrom(mention.start()))) {
                    continue;
                }
                mention = new PlantLabels(lexicon, whole.wording()).narrowed(mention);
            }
            if (roles == null || !FoodRoles.ABSENT.contains(roles[i])) {
                foods.add(new ListedLine.Food(
                        mention, mention.ingredient().kind() != Kind.DISH || isWhatTheLineCallsFor(i, mentions, line)));
            }
        }
        return new ListedLine(line, false, foods, read.unknown().isEmpty() ? List.of() : strangeIn(line, read));
    }

    private List<ListedLine.Strange> strangeIn(String line, IngredientLine read) {
        var names = new StrangeNames(lexicon, line, read);
        var strange = new ArrayList<ListedLine.Strange>();
        for (String words : read.unknown()) {
            StrangeNames.Sense sense = names.ofNext(words);
            if (sense != StrangeNames.Sense.NOTHING_NEW) {
                strange.add(new ListedLine.Strange(words, sense == StrangeNames.Sense.SOME_PLANT));
            }
        }
        return strange;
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
        return !listsMore
                && lexicon.mentions(text).stream()
                        .noneMatch(mention -> isFlesh(mention.ingredient().origins()));
    }

    /** "1 can soup" calls for the dish; "tortillas, for the tacos" and "pancake syrup" only speak of one. */
    private static boolean isWhatTheLineCallsFor(int index, List<Mention> mentions, String line) {
        Mention dish = mentions.get(index);
        boolean describesNext =
                index + 1 < mentions.size() && mentions.get(index + 1).start() == dish.end() + 1;
        String lead = index == 0 ? "" : line.substring(mentions.get(index - 1).end(), dish.start());
        boolean isPurpose = lead.contains("for ") || (lead.contains("(") && !lead.contains("or "));
        return !(describesNext || isPurpose) || isFlesh(dish.ingredient().origins());
    }
}
