package dev.tadka.eval.grading;

import dev.tadka.contract.eval.EvaluationReport;
import dev.tadka.diet.check.Violation;
import dev.tadka.eval.replay.Exchange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the lines that only one of the judge and the rules forbids. */
final class Disagreements {
    private static final int MOST = 100;

    private record Line(String rule, String text, String forbiddenBy) {}

    private final RuleGrader rules;
    private final Map<Line, Long> answers = new LinkedHashMap<>();

    Disagreements(RuleGrader rules) {
        this.rules = rules;
    }

    void add(Exchange exchange, Judging.Judgement judgement) {
        var violations = new HashMap<String, List<Violation>>();
        for (JudgeProtocol.Question question : judgement.asked()) {
            if (question.rule().isEmpty()) {
                continue;
            }
            boolean byJudge = judgement.forbidden().contains(question);
            boolean byRules =
                    violations
                            .computeIfAbsent(question.rule(), rule -> rules.violations(rule, exchange.answer()))
                            .stream()
                            .anyMatch(violation -> violation.kind() != Violation.Kind.TITLE
                                    && (violation.line().contains(question.line())
                                            || question.line().contains(violation.line())));
            if (byJudge != byRules) {
                answers.merge(new Line(question.rule(), question.line(), byJudge ? "judge" : "rules"), 1L, Long::sum);
            }
        }
    }

    /** What only the judge forbids comes first, and then the commonest. */
    List<EvaluationReport.Disagreement> commonest() {
        return answers.entrySet().stream()
                .map(each -> new EvaluationReport.Disagreement(
                        each.getKey().rule(),
                        each.getKey().text(),
                        each.getKey().forbiddenBy(),
                        each.getValue()))
                .sorted(Comparator.comparing(EvaluationReport.Disagreement::forbiddenBy)
                        .thenComparingLong(each -> -each.answers()))
                .limit(MOST)
                .toList();
    }
}
