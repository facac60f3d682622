package dev.tadka.contract.http;

import java.util.List;

/** Why a service refused, as RFC 9457 has it. {@code errors} is empty unless fields of the request were at fault. */
public record Problem(int status, String detail, List<FieldProblem> errors) {

    /** The message reads on from the field's name: "must be ...". */
    public record FieldProblem(String field, String message) {}
}
