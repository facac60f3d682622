package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a kind that is given after its food: "milk (almond or soy)" is almond milk or soy milk, and no cow's. */
final class Qualifiers {
    private static final int REACH = 20;

    private static final Cues OF_CHOICE = Cues.named("of-choice");
    private static final Cues OPENING = Cues.named("kinds-follow");
    private static final Cues LEAD_IN = Cues.named("kind-lead-in");
    private static final Cues BETWEEN = Cues.named("between-kinds");
    private static final Cues LABELS = Cues.named("label");

    private Qualifiers() {}

    /** What the food at an index is narrowed to; empty if nothing after it says. */
    static List<Ingredient> of(Wording wording, int food, Lexicon lexicon) {
        int opening = OF_CHOICE.skip(wording, food + 1);
        boolean labelled = wording.at(opening).is(",")
                && LABELS.startAt(wording, opening + 1)
                && wording.at(opening + 1 + LABELS.lengthAt(wording, opening + 1))
                        .isMark();
        if (!OPENING.startAt(wording, opening) && !labelled) {
            return List.of();
        }
        var kinds = new ArrayList<Ingredient>();
        int start = wording.at(opening + 1).is("such") ? opening + 3 : LEAD_IN.skip(wording, opening + 1);
        for (int at = start; at < start + REACH; at++) {
            boolean between = BETWEEN.startAt(wording, at);
            if (!between && !wording.at(at).isMark()) {
                continue;
            }
            if (at > start && !wording.at(start).is("etc")) {
                Optional<Ingredient> kind = narrowed(wording.written(start, at), wording, food, lexicon);
                if (kind.isEmpty()) {
                    return List.of();
                }
                kinds.add(kind.get());
            } else if (kinds.isEmpty()) {
                // "Butter (or vegan butter)" offers a second food; it does not narrow the first.
                return List.of();
            }
            if (!between || labelled) {
                return kinds;
            }
            start = at + 1;
        }
        return List.of();
    }

    private static Optional<Ingredient> narrowed(String kind, Wording wording, int food, Lexicon lexicon) {
        String name = wording.written(food, food + 1);
        return lexicon.find(kind.endsWith(" " + wording.at(food).head()) ? kind : kind + " " + name);
    }
}
