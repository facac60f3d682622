package dev.tadka.eval.checks;

import dev.tadka.diet.check.Findings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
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
    private final RequestReader reader;
    private final RecipeChecker checker;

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

    CheckRoutes(RequestReader reader, RecipeChecker checker) {
        this.reader = reader;
        this.checker = checker;
    }

    @PostMapping("/api/v1/checks")
    Checked check(@Valid @RequestBody Check check) {
        CookRequest request = reader.read(check.request());
        Findings findings = checker.check(request, check.answer());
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
