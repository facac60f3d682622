package dev.tadka.gen.dataset;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.cookbook.Prompt;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.plan.ExclusionPairs;
import dev.tadka.gen.rows.RowChecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a dataset's preference pairs. It writes none unless there is one to train on and one to hold out. */
final class PairFiles {
    private static final int MOST_HELD_OUT = 64;

    private PairFiles() {}

    /** Returns how many there are to train on. */
    static long write(
            Path folder,
            Map<Split, List<CorpusRecipe>> sources,
            HouseholdFeedback feedback,
            DatasetSettings settings,
            Prompt prompt,
            Lexicon lexicon) {
        var train = new ArrayList<PreferencePair>();
        var heldOut = new ArrayList<PreferencePair>();
        if (settings.pairs() > 0) {
            var byRule = new ExclusionPairs(settings, prompt, lexicon);
            train.addAll(byRule.of(sources.getOrDefault(Split.TRAIN, List.of()), settings.pairs()));
            heldOut.addAll(byRule.of(
                    sources.getOrDefault(Split.VALIDATION, List.of()), Math.min(settings.pairs(), MOST_HELD_OUT)));
            train.removeIf(pair -> feedback.isTested(pair.request()));
        }
        train.addAll(feedback.pairs(prompt, new RowChecks(lexicon)));
        if (heldOut.isEmpty() && train.size() > 1) {
            heldOut.add(train.removeFirst());
        }
        if (train.isEmpty() || heldOut.isEmpty()) {
            return 0;
        }
        JsonLines.writeAll(folder.resolve(PreferencePair.TRAIN_FILE), train);
        JsonLines.writeAll(folder.resolve(PreferencePair.VALIDATION_FILE), heldOut);
        return train.size();
    }
}
