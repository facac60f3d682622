package dev.tadka.diet.tagging;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;

/** Tells "for gravy" and "toppings: lime, mint", which name a part of the recipe, from "1 cup gravy", which is bought. */
final class PartNames {
    private static final Cues PART = TaggingCues.named("part-of-a-recipe");
    private static final Cues OPENS_HEADING = TaggingCues.named("opens-heading");
    private static final Cues CALLS_FOR_IT = TaggingCues.named("calls-for-it");
    private static final Cues LABELS_WHAT_FOLLOWS = TaggingCues.named("labels-what-follows");
    private static final int LONGEST_HEADING = 8;

    private PartNames() {}

    static boolean isOneAt(Wording line, int at) {
        if (!PART.startAt(line, at)) {
            return false;
        }
        boolean heading = line.size() <= LONGEST_HEADING && OPENS_HEADING.startAt(line, 0);
        return (heading && !CALLS_FOR_IT.anywhereIn(line)) || LABELS_WHAT_FOLLOWS.startAt(line, at);
    }
}
