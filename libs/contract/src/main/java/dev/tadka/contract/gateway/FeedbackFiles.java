package dev.tadka.contract.gateway;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.cookbook.JsonLines;
import java.util.List;

/** The files of a feedback artifact, beside its rows. One from an earlier release has only the rows. */
public final class FeedbackFiles {
    public static final String ROWS = "feedback.jsonl";
    public static final String PAIRS = "feedback-pairs.jsonl";

    /** A dataset has a file of this name too, with those that are held out. */
    public static final String COMPLAINTS = "complaints.jsonl";

    public record Pair(String request, String chosen, String rejected) {}

    /** A request whose answer she corrected or gave a thumb down. */
    public record Complaint(String request, boolean advice) {}

    private FeedbackFiles() {}

    public static <T> List<T> read(Artifact artifact, String file, Class<T> line) {
        return artifact.hashes().containsKey(file) ? JsonLines.readAll(artifact.file(file), line) : List.of();
    }
}
