package dev.tadka.eval.sets;

import dev.tadka.diet.request.RequestReader;
import dev.tadka.system.Sha256;
import java.util.Comparator;
import java.util.List;

/** @param id the artifact */
public record EvaluationSet(String id, String name, List<EvaluationQuestion> questions) {

    /** Up to {@code count} questions, always the same ones. Recipes with a rule to break come first, as they tell most. */
    public List<EvaluationQuestion> pick(int count, RequestReader reader) {
        record Ranked(EvaluationQuestion question, boolean unconstrained, String lot) {}
        return questions.stream()
                .map(question -> new Ranked(
                        question, !reader.read(question.request()).isConstrained(), Sha256.of(question.request())))
                .sorted(Comparator.comparing(
                                (Ranked ranked) -> ranked.question().advice())
                        .thenComparing(Ranked::unconstrained)
                        .thenComparing(Ranked::lot))
                .limit(count)
                .map(Ranked::question)
                .toList();
    }
}
