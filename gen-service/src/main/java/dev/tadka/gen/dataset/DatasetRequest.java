package dev.tadka.gen.dataset;

import static java.util.Objects.requireNonNullElseGet;

import dev.tadka.gen.settings.DatasetSettings;
import dev.tadka.gen.settings.Teacher;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** @param teacher needed only when the settings ask for rows from it */
record DatasetRequest(
        @NotNull String corpusId,
        @Valid @Nullable Teacher teacher,
        @Valid DatasetSettings settings) {
    DatasetRequest(String corpusId, @Nullable Teacher teacher, @Nullable DatasetSettings settings) {
        this.corpusId = corpusId;
        this.settings = requireNonNullElseGet(settings, DatasetSettings::defaults);
        this.teacher = this.settings.rows().byTeacher() > 0 ? teacher : null;
    }

    boolean teacherCanBeAsked() {
        return teacher != null && !teacher.endpoints().isEmpty();
    }
}
