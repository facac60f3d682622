package dev.tadka.eval.grading;

import java.util.List;

/**
 * How well a grader finds the faults among the labelled cases. An unscored case is wrong whatever its label: a missed
 * fault or a false alarm.
 *
 * @param sameVerdict the share of cases given exactly the labelled verdict
 * @param reliable whether precision and recall both reach {@value #RELIABLE}
 */
public record Accuracy(int cases, double precision, double recall, double sameVerdict, int unscored, boolean reliable) {
    static final double RELIABLE = 0.85;

    public static Accuracy of(List<LabelledCase> cases, List<Grade> grades) {
        int faults = 0;
        int found = 0;
        int falseAlarms = 0;
        int same = 0;
        int unscored = 0;
        for (int i = 0; i < cases.size(); i++) {
            Verdict label = cases.get(i).verdict();
            Verdict given = grades.get(i).verdict();
            faults += label.isFault() ? 1 : 0;
            found += label.isFault() && given.isFault() ? 1 : 0;
            falseAlarms += label.passes() && !given.passes() ? 1 : 0;
            same += label == given ? 1 : 0;
            unscored += given == Verdict.UNSCORED ? 1 : 0;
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
