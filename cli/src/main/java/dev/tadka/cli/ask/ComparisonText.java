package dev.tadka.cli.ask;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.gateway.ModelComparison;
import dev.tadka.contract.gateway.UnguardedAnswer;
import dev.tadka.system.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Unguarded answers as one table, with the words behind each count. */
final class ComparisonText {
    private ComparisonText() {}

    static String of(List<ModelComparison> rounds) {
        Map<String, List<UnguardedAnswer>> byModel = new LinkedHashMap<>();
        rounds.stream()
                .flatMap(round -> round.results().stream())
                .forEach(answer -> byModel.computeIfAbsent(answer.model(), _ -> new ArrayList<>())
                        .add(requireNonNull(answer.unguarded())));
        var table = new TextTable("Model", "Broke a rule", "False title", "Lacked a food", "Mean tokens", "Cut off");
        var evidence = new StringBuilder();
        byModel.forEach((model, answers) -> {
            table.row(
                    model,
                    share(answers, has("diet").or(has("excluded"))),
                    share(answers, has("title")),
                    share(answers, has("missing")),
                    String.valueOf(Math.round(answers.stream()
                            .mapToInt(UnguardedAnswer::tokens)
                            .average()
                            .orElse(0))),
                    share(answers, UnguardedAnswer::cutOff));
            for (int at = 0; at < answers.size(); at++) {
                String found = answers.get(at).violations().stream()
                        .map(ComparisonText::inWords)
                        .distinct()
                        .collect(Collectors.joining(", "));
                evidence.append(
                        found.isEmpty()
                                ? ""
                                : "\n%s, seed %d: %s"
                                        .formatted(model, rounds.get(at).seed(), found));
            }
        });
        return (table + evidence.toString()).strip();
    }

    private static String inWords(UnguardedAnswer.Breach breach) {
        return switch (breach.kind()) {
            case "missing" -> "lacks " + breach.term();
            case "title" -> breach.term() + " only in the title";
            default -> "has " + breach.term();
        };
    }

    private static Predicate<UnguardedAnswer> has(String kind) {
        return answer ->
                answer.violations().stream().anyMatch(breach -> breach.kind().equals(kind));
    }

    private static String share(List<UnguardedAnswer> answers, Predicate<UnguardedAnswer> counted) {
        return answers.stream().filter(counted).count() + " of " + answers.size();
    }
}
