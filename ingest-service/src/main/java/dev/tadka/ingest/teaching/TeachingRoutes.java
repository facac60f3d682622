package dev.tadka.ingest.teaching;

import dev.tadka.contract.ingest.LearntWord;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.diet.lexicon.TaughtWordsFile;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.nio.file.Path;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class TeachingRoutes {
    private final LexiconFolder lexicons;
    private final Path folder;

    TeachingRoutes(LexiconFolder lexicons, Install install) {
        this.lexicons = lexicons;
        this.folder = install.folders().lexiconFolder();
    }

    @Operation(summary = "Teach the lexicon a food that it does not know")
    @PostMapping("/api/v1/lexicon/words")
    @ResponseStatus(HttpStatus.CREATED)
    LearntWord teach(@Valid @RequestBody TaughtWord word) {
        try (var file = new TaughtWordsFile(folder)) {
            var entry = new TaughtEntry(word, lexicons.current().faultless());
            return file.add(entry.line(), entry::checkedIn);
        } catch (BadLexicon fault) {
            throw Problems.conflict("Nothing was taught, since the lexicon would not load. " + fault.getMessage());
        } catch (IOException e) {
            throw Problems.conflict("Nothing was taught, since the lexicon folder cannot be written (%s)."
                    .formatted(e.getClass().getSimpleName()));
        }
    }
}
