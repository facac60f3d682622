package dev.tadka.cli.report;

import dev.tadka.system.TextTable;
import dev.tadka.telemetry.PhaseProfile;
import java.util.List;
import java.util.stream.Stream;

/** A profile's parts, as the rows of a table. */
public final class PhaseTables {

    private PhaseTables() {}

    public static List<List<String>> evidence(PhaseProfile phase) {
        return Stream.concat(
                        Stream.of(List.of("Evidence", "Value", "Basis")),
                        phase.evidence().stream()
                                .map(figure -> List.of(
                                        figure.name(),
                                        figure.text(),
                                        figure.basis().toString())))
                .toList();
    }

    public static List<String> exclusions(PhaseProfile phase) {
        return Stream.concat(
                        phase.ruledOut().stream().map(each -> "Not %s: %s".formatted(each.bottleneck(), each.reason())),
                        phase.unmeasured().stream().map(each -> "Not measured: " + each))
                .toList();
    }

    public static String text(List<List<String>> rows) {
        TextTable table = new TextTable(rows.getFirst().toArray(String[]::new));
        rows.stream().skip(1).forEach(row -> table.row(row.toArray(String[]::new)));
        return table.toString();
    }
}
