package dev.tadka.diet.tagging;

import static dev.tadka.diet.tagging.Origins.isAnimal;

import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.OwnWords;
import dev.tadka.diet.reading.ReadLine;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a line says of each food that it names. */
final class FoodRoles {
    /** A food that is only described still counts: a tag that is too strict does less harm than one too generous. */
    static final Set<FoodRole> ABSENT = EnumSet.of(FoodRole.PLAINLY_ABSENT, FoodRole.LEFT_OUT, FoodRole.COMPARED);

    private FoodRoles() {}

    /** Few lines need this, so it is not worked out with their mentions. */
    static ReadLine read(Lexicon lexicon, String line, LineKind kind, List<Mention> mentions) {
        return new LineReader(lexicon).read(line, kind, new IngredientLine(mentions, List.of()), OwnWords.NONE);
    }

    static FoodRole[] of(ReadLine read, List<Mention> mentions) {
        var roles = new FoodRole[mentions.size()];
        Arrays.fill(roles, FoodRole.USED);
        int at = 0;
        for (FoodMention food : read.mentions()) {
            int start = read.wording().at(food.index()).start();
            while (at < roles.length && mentions.get(at).start() < start) {
                at++;
            }
            if (at < roles.length && mentions.get(at).start() == start) {
                roles[at] = food.role();
            }
        }
        return roles;
    }

    static boolean matters(Mention mention) {
        return isAnimal(mention.ingredient().possibleOrigins())
                || !mention.ingredient().allergens().isEmpty();
    }
}
