package dev.tadka.platform.web;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.ids.IdNotResolved;
import java.util.List;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.beans.TypeMismatchException;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.TransactionException;
import org.springframework.validation.FieldError;
import org.springframework.validation.ObjectError;
import org.springframework.validation.method.ParameterErrors;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.method.annotation.HandlerMethodValidationException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import tools.jackson.core.JacksonException;

/** Turns bad input into a 400 that names the field, and a database outage into a 503. */
@RestControllerAdvice
class ProblemAdvice extends ResponseEntityExceptionHandler {

    @Override
    protected ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException fault, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return refuse(List.of(
                fault.getCause() instanceof JacksonException json
                        ? JsonFaults.describe(json)
                        : new FieldProblem("body", "must be a JSON object")));
    }

    @Override
    protected ResponseEntity<Object> handleMethodArgumentNotValid(
            MethodArgumentNotValidException fault, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return refuse(fault.getAllErrors().stream().map(ProblemAdvice::describe).toList());
    }

    @Override
    protected ResponseEntity<Object> handleHandlerMethodValidationException(
            HandlerMethodValidationException fault, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return refuse(fault.getParameterValidationResults().stream()
                .flatMap(result -> result instanceof ParameterErrors body
                        ? body.getAllErrors().stream().map(ProblemAdvice::describe)
                        : result.getResolvableErrors().stream()
                                .map(error -> new FieldProblem(
                                        String.valueOf(
                                                result.getMethodParameter().getParameterName()),
                                        String.valueOf(error.getDefaultMessage()))))
                .toList());
    }

    @Override
    protected ResponseEntity<Object> handleTypeMismatch(
            TypeMismatchException fault, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        return refuse(List.of(new FieldProblem(
                String.valueOf(fault.getPropertyName()),
                "must be " + JsonFaults.expected(requireNonNullElse(fault.getRequiredType(), String.class)))));
    }

    @ExceptionHandler
    ResponseEntity<ProblemDetail> artifactUnavailable(ArtifactUnavailable fault) {
        ProblemDetail problem = Problems.of(fault).getBody();
        return ResponseEntity.status(problem.getStatus())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem);
    }

    @ExceptionHandler
    ProblemDetail idNotResolved(IdNotResolved fault) {
        return ProblemDetail.forStatusAndDetail(
                fault.isAmbiguous() ? HttpStatus.BAD_REQUEST : HttpStatus.NOT_FOUND, fault.getMessage());
    }

    @ExceptionHandler
    ResponseEntity<Object> brokenUpload(MultipartException fault) {
        return refuse(List.of(new FieldProblem("body", "is not a well-formed multipart upload")));
    }

    @ExceptionHandler
    ResponseEntity<Object> brokenQuery(InvalidParameterException fault) {
        return refuse(List.of(new FieldProblem("query", "is not well-formed")));
    }

    @ExceptionHandler({DataAccessException.class, TransactionException.class})
    ResponseEntity<ProblemDetail> databaseAway(RuntimeException fault) {
        if (!DatabaseOutage.caused(fault)) {
            throw fault;
        }
        logger.warn("The database did not answer: " + fault.getMessage());
        return ResponseEntity.status(HttpStatus.SERVICE_UNAVAILABLE)
                .header(HttpHeaders.RETRY_AFTER, "5")
                .body(ProblemDetail.forStatusAndDetail(
                        HttpStatus.SERVICE_UNAVAILABLE, "The database is not answering."));
    }

    private static FieldProblem describe(ObjectError error) {
        if (error instanceof FieldError field) {
            return new FieldProblem(
                    field.getField(),
                    field.isBindingFailure() ? "has the wrong type" : String.valueOf(field.getDefaultMessage()));
        }
        return new FieldProblem("body", String.valueOf(error.getDefaultMessage()));
    }

    private static ResponseEntity<Object> refuse(List<FieldProblem> fields) {
        return ResponseEntity.badRequest()
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(Problems.naming(fields));
    }
}
