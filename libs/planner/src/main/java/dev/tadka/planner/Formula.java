package dev.tadka.planner;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Evaluates the planner's formulas, so that the text which a plan shows cannot differ from what it computed. They use
 * {@code + - * / ^}, a {@code >} that gives 1 or 0, a few functions and four constants. None comes from a user.
 */
final class Formula {
    private static final Pattern TOKEN = Pattern.compile("\\d[\\d.]*(?:e\\d+)?|\\w+|\\S");
    private static final Map<String, Double> CONSTANTS =
            Map.of("day", 86_400.0, "year", 31_536_000.0, "hoursAMonth", 730.0, "TB", 1e12);
    // Spares ceil and floor a whole step for a quotient that is whole but for rounding.
    private static final double ROUNDING = 1e-9;

    private final Deque<String> tokens;
    private final ToDoubleFunction<String> names;

    private Formula(String text, ToDoubleFunction<String> names) {
        this.tokens = new ArrayDeque<>(
                TOKEN.matcher(text).results().map(token -> token.group()).toList());
        this.names = names;
    }

    static double evaluate(String text, ToDoubleFunction<String> names) {
        Formula formula = new Formula(text, names);
        double value = formula.comparison();
        if (!formula.tokens.isEmpty() || !Double.isFinite(value)) {
            throw new IllegalStateException(text + " gives " + value + ", with " + formula.tokens + " left over");
        }
        return value;
    }

    private double comparison() {
        double left = sum();
        if (take(">")) {
            return left > sum() ? 1 : 0;
        }
        return left;
    }

    private double sum() {
        double value = product();
        while (nextIs("+") || nextIs("-")) {
            value += tokens.pop().equals("+") ? product() : -product();
        }
        return value;
    }

    private double product() {
        double value = power();
        while (nextIs("*") || nextIs("/")) {
            value = tokens.pop().equals("*") ? value * power() : value / power();
        }
        return value;
    }

    private double power() {
        double base = atom();
        return take("^") ? Math.pow(base, atom()) : base;
    }

    private double atom() {
        if (take("(")) {
            return arguments().getFirst();
        }
        String token = tokens.pop();
        if (Character.isDigit(token.charAt(0))) {
            return Double.parseDouble(token);
        }
        if (take("(")) {
            return call(token, arguments());
        }
        Double constant = CONSTANTS.get(token);
        return constant == null ? names.applyAsDouble(token) : constant;
    }

    private List<Double> arguments() {
        List<Double> values = new ArrayList<>();
        do {
            values.add(comparison());
        } while (take(","));
        if (!take(")")) {
            throw new IllegalStateException("A bracket is not closed before " + tokens);
        }
        return values;
    }

    private static double call(String function, List<Double> arguments) {
        double first = arguments.getFirst();
        return switch (function) {
            case "min" -> Collections.min(arguments);
            case "max" -> Collections.max(arguments);
            case "sqrt" -> Math.sqrt(first);
            case "cbrt" -> Math.cbrt(first);
            case "ceil" -> Math.ceil(first * (1 - ROUNDING));
            case "floor" -> Math.floor(first * (1 + ROUNDING));
            case "if" -> arguments.get(first > 0 ? 1 : 2);
            default -> throw new IllegalStateException("There is no function " + function);
        };
    }

    private boolean nextIs(String token) {
        return token.equals(tokens.peek());
    }

    private boolean take(String token) {
        return nextIs(token) && tokens.remove(token);
    }
}
