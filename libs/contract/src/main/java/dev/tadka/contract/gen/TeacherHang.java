package dev.tadka.contract.gen;

import dev.tadka.contract.jobs.JobEvent;
import java.net.URI;
import java.time.Instant;
import java.util.Optional;

/** A dataset job's event: a teacher left a probe unanswered, which only a restart of its server cures. */
public record TeacherHang(URI endpoint, Instant askedAt) {
    public static final String TYPE = "teacherHangs";

    public static Optional<TeacherHang> of(JobEvent event) {
        return event.ifOfType(TYPE, TeacherHang.class);
    }
}
