package dev.tadka.planner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Named quantities, each an input or a formula over earlier ones. It keeps the working, to show it. */
final class QuantityTable {
    /** The figures worked out since the last cut, and everything else that they read. */
    record Working(List<Quantity> figures, List<Quantity> inputs) {}

    private final Map<String, Quantity> known;
    private final Map<String, Input> inputs = new HashMap<>();
    private final Map<String, Quantity> values = new HashMap<>();
    private final Map<String, Set<String>> readByInput = new HashMap<>();
    private final Map<String, Quantity> figures = new LinkedHashMap<>();
    private final Set<String> read = new LinkedHashSet<>();

    /** @param known by path; these replace the inputs' own values */
    QuantityTable(Map<String, Quantity> known) {
        this.known = known;
        List.of("target", "baseline", "prices").forEach(this::open);
    }

    /** A sheet with the same inputs and none of the results. */
    QuantityTable fresh() {
        return new QuantityTable(known);
    }

    /** A sheet that starts with all these results, and sees the inputs of one more group. */
    QuantityTable with(String group) {
        QuantityTable branch = fresh();
        branch.open(group);
        branch.values.putAll(values);
        return branch;
    }

    void replace(String name, Quantity value) {
        values.put(name, value);
    }

    /** Whether an optional input was given. */
    boolean has(String name) {
        return known.containsKey(input(name).path());
    }

    Quantity let(String name, String label, QuantityUnit unit, String formula) {
        Quantity result = evaluate(name, label, unit, formula, read);
        values.put(name, result);
        figures.put(name, result);
        return result;
    }

    Quantity get(String name) {
        Quantity value = find(name);
        read.add(name);
        return value;
    }

    /** Tests a comparison such as {@code a > b}. */
    boolean holds(String comparison) {
        return Formula.evaluate(comparison, name -> get(name).value()) > 0;
    }

    /** Fills each {@code {name}} with that quantity's text. */
    String say(String sentence) {
        return Pattern.compile("\\{(\\w+)}")
                .matcher(sentence)
                .replaceAll(name -> get(name.group(1)).text());
    }

    Working cut() {
        Set<String> names = new LinkedHashSet<>();
        read.stream().filter(name -> !figures.containsKey(name)).forEach(name -> addWithSources(name, names));
        Working working = new Working(
                List.copyOf(figures.values()), names.stream().map(this::find).toList());
        figures.clear();
        read.clear();
        return working;
    }

    private void addWithSources(String name, Set<String> names) {
        names.add(name);
        readByInput.getOrDefault(name, Set.of()).forEach(source -> addWithSources(source, names));
    }

    private Quantity find(String name) {
        Quantity value = values.get(name);
        if (value == null) {
            value = resolve(input(name));
            values.put(name, value);
        }
        return value;
    }

    private Quantity resolve(Input input) {
        Quantity value = known.getOrDefault(input.path(), input.standard());
        if (value != null) {
            return value;
        }
        Set<String> sources = new LinkedHashSet<>();
        readByInput.put(input.name(), sources);
        return evaluate(
                input.name(), input.label(), input.unit(), requireNonNull(input.formula(), input.path()), sources);
    }

    private Quantity evaluate(String name, String label, QuantityUnit unit, String formula, Set<String> reading) {
        List<Quantity> terms = new ArrayList<>();
        double value = Formula.evaluate(formula, term -> {
            reading.add(term);
            terms.add(find(term));
            return terms.getLast().value();
        });
        boolean measured =
                !terms.isEmpty() && terms.stream().allMatch(term -> term.basis().restsOnMeasurement());
        return new Quantity(name, label, value, unit, measured ? Basis.DERIVED : Basis.PROJECTED, formula);
    }

    private Input input(String name) {
        return requireNonNull(inputs.get(name), name);
    }

    private void open(String group) {
        Inputs.all().stream()
                .filter(input -> input.group().equals(group))
                .forEach(input -> inputs.put(input.name(), input));
    }
}
