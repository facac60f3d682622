package dev.tadka.eval;

import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.platform.web.Problems;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** A mistake in the user's lexicon files is hers to mend, and no fault of the service. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class LexiconFaults {

    @ExceptionHandler
    ProblemDetail explain(BadLexicon fault) {
        return Problems.conflict("The lexicon cannot be used. " + fault.getMessage())
                .getBody();
    }
}
