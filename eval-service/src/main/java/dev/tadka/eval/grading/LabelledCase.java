package dev.tadka.eval.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.contract.eval.Accuracy;
import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** A short, model-written answer with a model-labelled verdict. */
public record LabelledCase(String request, boolean advice, String answer, AnswerVerdict verdict) {
    private static final double RELIABLE = 0.85;
    private static final String TEXT = shippedText();

    public static List<LabelledCase> shipped() {
        return TEXT.lines()
                .map(line -> StoredJson.MAPPER.readValue(line, LabelledCase.class))
                .toList();
    }

    public static String shippedHash() {
        return Sha256.of(TEXT);
    }

    private static String shippedText() {
        try (InputStream in = requireNonNull(LabelledCase.class.getResourceAsStream("labelled-cases.jsonl"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Accuracy accuracy(List<LabelledCase> cases, List<Grade> grades) {
        int faults = 0;
        int found = 0;
        int falseAlarms = 0;
        int same = 0;
        int unscored = 0;
        for (int i = 0; i < cases.size(); i++) {
            AnswerVerdict label = cases.get(i).verdict();
            AnswerVerdict given = grades.get(i).verdict();
            faults += label.isFault() ? 1 : 0;
            found += label.isFault() && given.isFault() ? 1 : 0;
            falseAlarms += label.passes() && !given.passes() ? 1 : 0;
            // A judge is not asked why a line passes.
            same += label == given || (label.passes() && given == AnswerVerdict.CLEAN) ? 1 : 0;
            unscored += given == AnswerVerdict.UNSCORED ? 1 : 0;
        }
        double precision = share(found, found + falseAlarms);
        double recall = share(found, faults);
        return new Accuracy(
                cases.size(),
                precision,
                recall,
                share(same, cases.size()),
                unscored,
                precision >= RELIABLE && recall >= RELIABLE);
    }

    private static double share(int part, int whole) {
        return whole == 0 ? 0 : (double) part / whole;
    }
}
