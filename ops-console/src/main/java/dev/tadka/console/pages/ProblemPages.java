package dev.tadka.console.pages;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.IdNotResolved;
import dev.tadka.platform.web.DatabaseOutage;
import dev.tadka.platform.web.Problems;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.stereotype.Controller;
import org.springframework.validation.BindException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.servlet.ModelAndView;

/** Whatever goes wrong behind a page is told on a page, where the API would answer with JSON. */
@Controller
@ControllerAdvice(basePackageClasses = ProblemPages.class)
@Order(Ordered.HIGHEST_PRECEDENCE)
class ProblemPages {
    private static final Logger LOG = LoggerFactory.getLogger(ProblemPages.class);
    private static final String NO_PAGE = "The console has no page at this address. Check that it was copied whole.";

    @RequestMapping("/console/**")
    ModelAndView unknownAddress() {
        return page(404, NO_PAGE);
    }

    @ExceptionHandler
    ModelAndView explain(Exception fault) {
        return switch (fault) {
            case CallRefused refusal -> page(refusal.problem().status(), reason(refusal));
            case IdNotResolved id -> page(id.isAmbiguous() ? 400 : 404, String.valueOf(id.getMessage()));
            case ArtifactUnavailable absent -> explain(Problems.of(absent));
            case MethodArgumentTypeMismatchException wrong
            when wrong.getParameter().hasParameterAnnotation(PathVariable.class) -> page(404, NO_PAGE);
            case MethodArgumentTypeMismatchException wrong -> unusable(wrong.getName());
            case MissingServletRequestParameterException missing -> unusable(missing.getParameterName());
            case BindException wrong
            when wrong.getFieldError() != null ->
                unusable(wrong.getFieldErrors().getFirst().getField());
            case ErrorResponse refusal ->
                page(
                        refusal.getStatusCode().value(),
                        requireNonNullElse(refusal.getBody().getDetail(), "The request was refused."));
            case RuntimeException failure
            when DatabaseOutage.caused(failure) ->
                page(503, "The database is not answering. To see what is down, run ./tadka status");
            default -> {
                LOG.error("A page failed", fault);
                yield page(500, "The console failed on this page. Its log has the cause: ./tadka logs");
            }
        };
    }

    /** Why another service refused, and for an outage what to do about it. */
    static String reason(CallRefused refusal) {
        return refusal.problem().detail() + (refusal.isUnanswered() ? ". To see what is down, run ./tadka status" : "");
    }

    private static ModelAndView unusable(String field) {
        return page(400, "The value of \"" + field + "\" in the address or the form is missing or cannot be used.");
    }

    private static ModelAndView page(int status, String problem) {
        String heading = status == HttpStatus.NOT_FOUND.value()
                ? "Not found"
                : status == HttpStatus.SERVICE_UNAVAILABLE.value() ? "A service is down" : "That did not work";
        return new ModelAndView(
                "problem", Map.of("heading", heading, "problem", problem), HttpStatusCode.valueOf(status));
    }
}
