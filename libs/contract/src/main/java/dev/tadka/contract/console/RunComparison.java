package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Two runs side by side.
 *
 * @param stages those that either run has finished
 * @param settings those in which their pipelines differ
 */
public record RunComparison(Run first, Run second, List<StagePair> stages, List<SettingDifference> settings) {

    public record StagePair(
            Stage stage,
            @Nullable StageSummary first,
            @Nullable StageSummary second,
            List<PhaseChange> phases) {

        /** The second's time against the first's, such as {@code +9%}, or a dash unless both did the work. */
        @JsonProperty
        public String change() {
            return first == null || second == null || first.reused() || second.reused() || first.seconds() == 0
                    ? "-"
                    : String.format(Locale.ROOT, "%+.0f%%", 100 * (second.seconds() / first.seconds() - 1));
        }
    }

    /** A scorecard's row without its phases. */
    public record StageSummary(
            String artifactId, boolean reused, double seconds, String timeText, String verdictText, String headline) {

        public static StageSummary of(StageScore score) {
            return new StageSummary(
                    score.artifactId(),
                    score.reused(),
                    score.seconds(),
                    score.timeText(),
                    score.verdictText(),
                    score.headline());
        }
    }

    /** A dash stands for a setting that a pipeline leaves out. */
    public record SettingDifference(String path, String first, String second) {}
}
