package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNullElseGet;

import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.models.ModelAt;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/** @param teacher needed only when the settings ask for rows from it */
public record DatasetRequest(
        @NotNull CorpusId corpusId,
        @Valid @Nullable ModelAt teacher,
        @Valid DatasetSettings settings) {
    public DatasetRequest(CorpusId corpusId, @Nullable ModelAt teacher, @Nullable DatasetSettings settings) {
        this.corpusId = corpusId;
        this.settings = requireNonNullElseGet(settings, DatasetSettings::defaults);
        this.teacher = this.settings.rows().byTeacher() > 0 ? teacher : null;
    }

    public boolean teacherCanBeAsked() {
        return teacher != null && !teacher.endpoints().isEmpty();
    }
}
