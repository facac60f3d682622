package dev.tadka.eval.sets;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.system.Sha256;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * @param id the artifact
 * @param seniority for each request of a test split, how many earlier datasets had it
 * @param complaints the requests that are the household's
 */
public record EvaluationSet(
        String id,
        String name,
        List<EvaluationQuestion> questions,
        @JsonIgnore Map<String, Integer> seniority,
        @JsonIgnore Set<String> complaints) {

    /**
     * Her complaints and up to {@code count} other questions, always the same ones. Those that were tested before come
     * first, and then recipes with a rule to break, as they tell most.
     */
    public List<EvaluationQuestion> pick(int count, RequestReader reader) {
        record Ranked(EvaluationQuestion question, int seniority, boolean unconstrained, String lot) {}
        Stream<EvaluationQuestion> others = questions.stream()
                .filter(question -> !complaints.contains(question.request()))
                .map(question -> new Ranked(
                        question,
                        seniority.getOrDefault(question.request(), 0),
                        !reader.read(question.request()).isConstrained(),
                        Sha256.of(question.request())))
                .sorted(Comparator.comparingInt(Ranked::seniority)
                        .reversed()
                        .thenComparing(ranked -> ranked.question().advice())
                        .thenComparing(Ranked::unconstrained)
                        .thenComparing(Ranked::lot))
                .limit(count)
                .map(Ranked::question);
        return Stream.concat(others, questions.stream().filter(question -> complaints.contains(question.request())))
                .toList();
    }
}
