package dev.tadka.contract.eval;

/**
 * How well a grader finds the faults among the labelled cases. An unscored case is wrong whatever its label: a missed
 * fault or a false alarm.
 *
 * @param sameVerdict the share of cases given exactly the labelled verdict
 * @param reliable whether precision and recall both reach 0.85
 */
public record Accuracy(
        int cases, double precision, double recall, double sameVerdict, int unscored, boolean reliable) {}
