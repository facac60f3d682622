package dev.tadka.gen.dataset;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gateway.FeedbackFiles.Complaint;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.cookbook.Prompt;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowChecks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Her complaints and pairs. The words of a complaint alone decide whether it is tested or taught, so it never changes sides. */
final class HouseholdFeedback {
    private final Map<Long, Complaint> tested = new TreeMap<>();
    private final Set<Long> taught = new HashSet<>();
    private final Set<FeedbackFiles.Pair> pairs = new LinkedHashSet<>();

    HouseholdFeedback(List<Artifact> exports) {
        for (Artifact export : exports) {
            for (Complaint complaint : FeedbackFiles.read(export, FeedbackFiles.COMPLAINTS, Complaint.class)) {
                long words = Fingerprints.ofWords(complaint.request());
                if (words % 2 == 0) {
                    tested.putIfAbsent(words, complaint);
                } else {
                    taught.add(words);
                }
            }
            pairs.addAll(FeedbackFiles.read(export, FeedbackFiles.PAIRS, FeedbackFiles.Pair.class));
        }
    }

    boolean isTested(String request) {
        return !tested.isEmpty() && tested.containsKey(Fingerprints.ofWords(request));
    }

    boolean isTaught(String request) {
        return !taught.isEmpty() && taught.contains(Fingerprints.ofWords(request));
    }

    List<Complaint> tested() {
        return List.copyOf(tested.values());
    }

    /** Those that may be taught: a correction of hers can break the request too. */
    List<PreferencePair> pairs(Prompt prompt, RowChecks checks) {
        var sound = new ArrayList<PreferencePair>();
        for (FeedbackFiles.Pair pair : pairs) {
            if (!isTested(pair.request())
                    && checks.keepsItsRules(pair.request(), pair.chosen()).rejection() == null) {
                sound.add(PreferencePair.of(
                        "feedback-" + (sound.size() + 1),
                        prompt,
                        pair.request(),
                        pair.chosen(),
                        pair.rejected(),
                        "feedback"));
            }
        }
        return sound;
    }
}
