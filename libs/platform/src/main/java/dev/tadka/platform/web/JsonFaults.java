package dev.tadka.platform.web;

import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.json.StoredJson;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Puts a failure to read JSON or YAML into the sender's words: which field, and what it should have been. */
public final class JsonFaults {

    private JsonFaults() {}

    public static FieldProblem describe(JacksonException fault) {
        return new FieldProblem(field(fault), message(fault));
    }

    private static String field(JacksonException fault) {
        StringBuilder path = new StringBuilder();
        for (JacksonException.Reference step : fault.getPath()) {
            if (step.getPropertyName() != null) {
                path.append(path.isEmpty() ? "" : ".").append(step.getPropertyName());
            } else if (step.getIndex() >= 0) {
                path.append('[').append(step.getIndex()).append(']');
            }
        }
        return path.isEmpty() ? "body" : path.toString();
    }

    private static String message(JacksonException fault) {
        if (fault.getCause() instanceof IllegalArgumentException refusal
                && !(refusal instanceof NumberFormatException)) {
            return String.valueOf(refusal.getMessage());
        }
        if (fault.getCause() instanceof NullPointerException missing) {
            String name = missing.getMessage();
            return name != null && name.matches("\\w+") ? "needs " + name : "lacks a required value, or holds a null";
        }
        return switch (fault) {
            case UnrecognizedPropertyException unknown ->
                "is not a known key; the keys here are "
                        + unknown.getKnownPropertyIds().stream()
                                .map(String::valueOf)
                                .sorted()
                                .collect(Collectors.joining(", "));
            case MismatchedInputException mismatch
            when mismatch.getTargetType() != null -> "must be " + expected(mismatch.getTargetType());
            case InputCoercionException _ -> "is out of range";
            case StreamConstraintsException _ -> "is too large or nested too deeply";
            case StreamReadException syntax ->
                "cannot be read"
                        + (syntax.getLocation() == null
                                ? ""
                                : " at line " + syntax.getLocation().getLineNr())
                        + ": " + syntax.getOriginalMessage();
            default -> fault.getOriginalMessage();
        };
    }

    static String expected(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> StoredJson.MAPPER.valueToTree(constant).asString())
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (Collection.class.isAssignableFrom(type) || type.isArray()) {
            return "a list";
        }
        if (type.isRecord() && type.getPackage().equals(JobId.class.getPackage())) {
            return expected(type.getRecordComponents()[0].getType());
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double", "float", "Float", "BigDecimal" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String", "Path" -> "text";
            case "URI" -> "a URL";
            case "UUID" -> "a UUID";
            case "Duration" -> "a duration such as PT30S";
            default -> "an object";
        };
    }
}
