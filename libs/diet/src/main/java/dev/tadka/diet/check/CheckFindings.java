package dev.tadka.diet.check;

import java.util.List;
import java.util.stream.Stream;

/**
 * What the checker found.
 *
 * @param unknown ingredients that the lexicon cannot vouch for; these are not violations
 */
public record CheckFindings(List<Violation> violations, List<String> unknown) {

    public CheckFindings {
        violations = violations.stream().distinct().toList();
        unknown = unknown.stream().distinct().toList();
    }

    public boolean passes() {
        return violations.isEmpty();
    }

    public CheckFindings and(CheckFindings other) {
        return new CheckFindings(
                Stream.concat(violations.stream(), other.violations.stream()).toList(),
                Stream.concat(unknown.stream(), other.unknown.stream()).toList());
    }
}
