package dev.tadka.ingest.sources;

import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.multipart.MaxUploadSizeExceededException;

/** Says what the limits on an upload are, and how to get round them. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class UploadLimitAdvice {
    private final SourceSettings settings;

    UploadLimitAdvice(SourceSettings settings) {
        this.settings = settings;
    }

    @ExceptionHandler(MaxUploadSizeExceededException.class)
    ProblemDetail tooLarge() {
        return ProblemDetail.forStatusAndDetail(
                HttpStatus.CONTENT_TOO_LARGE,
                "files: one request takes at most %d files and %d MiB. Send an archive, or several uploads."
                        .formatted(
                                settings.maxUploadFiles(),
                                settings.maxUploadSize().toMegabytes()));
    }
}
