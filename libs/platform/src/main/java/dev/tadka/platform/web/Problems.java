package dev.tadka.platform.web;

import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.json.StoredJson;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;
import tools.jackson.databind.node.ObjectNode;

/** Refusals to throw from a route. Each becomes a problem detail. */
public final class Problems {

    private Problems() {}

    public static ErrorResponseException badField(String field, String message) {
        return new ErrorResponseException(
                HttpStatus.BAD_REQUEST, naming(List.of(new FieldProblem(field, message))), null);
    }

    public static ErrorResponseException badFields(List<FieldProblem> fields) {
        return new ErrorResponseException(HttpStatus.BAD_REQUEST, naming(fields), null);
    }

    public static ErrorResponseException notFound(String detail) {
        return of(HttpStatus.NOT_FOUND, detail);
    }

    public static ErrorResponseException conflict(String detail) {
        return of(HttpStatus.CONFLICT, detail);
    }

    public static ErrorResponseException of(ArtifactUnavailable fault) {
        String message = String.valueOf(fault.getMessage());
        return switch (fault.reason()) {
            case ABSENT -> fault.field().map(field -> badField(field, message)).orElseGet(() -> notFound(message));
            case UNREADABLE -> conflict(message);
        };
    }

    /** For a reader of artifacts whose callers put a refusal into a stream, or into a format of their own. */
    public static <T> T refusingUnavailable(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (ArtifactUnavailable fault) {
            throw of(fault);
        }
    }

    /** Headers such as {@code Retry-After} can be added to the result's {@code getHeaders()}. */
    public static ErrorResponseException of(HttpStatus status, String detail) {
        return new ErrorResponseException(status, ProblemDetail.forStatusAndDetail(status, detail), null);
    }

    /** For filters, which run before exceptions are turned into replies. */
    public static void write(HttpServletRequest request, HttpServletResponse response, HttpStatus status, String detail)
            throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        ObjectNode problem = StoredJson.MAPPER
                .createObjectNode()
                .put("title", status.getReasonPhrase())
                .put("status", status.value())
                .put("detail", detail)
                .put("instance", request.getRequestURI());
        response.getOutputStream().write(StoredJson.MAPPER.writeValueAsBytes(problem));
    }

    static ProblemDetail naming(List<FieldProblem> fields) {
        List<FieldProblem> sorted = fields.stream()
                .sorted(Comparator.comparing(FieldProblem::field))
                .toList();
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(
                HttpStatus.BAD_REQUEST,
                sorted.stream()
                        .map(each -> each.field() + ": " + each.message())
                        .collect(Collectors.joining("; ")));
        problem.setProperty("errors", sorted);
        return problem;
    }
}
