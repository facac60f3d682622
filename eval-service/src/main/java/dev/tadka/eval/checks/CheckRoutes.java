package dev.tadka.eval.checks;

import dev.tadka.diet.check.CheckFindings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CheckRoutes {
    private final LexiconFolder lexicons;

    record Check(
            @NotBlank @Size(max = 4_000) String request,
            @NotBlank @Size(max = 50_000) String answer) {}

    record Fault(String kind, String term, String line) {}

    record Understood(
            List<String> diets,
            List<String> exclusions,
            List<String> allergies,
            List<String> allowed,
            List<String> wanted,
            @Nullable Integer servings,
            @Nullable String question) {}

    record Checked(List<Fault> violations, List<String> unknown, Understood understood) {}

    CheckRoutes(LexiconFolder lexicons) {
        this.lexicons = lexicons;
    }

    @Operation(summary = "Check an answer against a request, by rules alone")
    @PostMapping("/api/v1/checks")
    Checked check(@Valid @RequestBody Check check) {
        Lexicon lexicon = lexicons.current();
        CookRequest request = new RequestReader(lexicon).read(check.request());
        CheckFindings findings = new RecipeChecker(lexicon).check(request, check.answer());
        return new Checked(
                findings.violations().stream()
                        .map(violation -> new Fault(violation.kind().label(), violation.term(), violation.line()))
                        .toList(),
                findings.unknown(),
                new Understood(
                        request.diets().stream().map(Restriction::label).toList(),
                        request.exclusions(),
                        request.allergies(),
                        request.allowed(),
                        request.wanted(),
                        request.servings(),
                        request.question()));
    }
}
