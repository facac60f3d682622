package dev.tadka.console.pages;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ingest.CorpusView;
import dev.tadka.contract.ingest.IngestCalls;
import dev.tadka.contract.ingest.TaughtWord;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A corpus's recipes, rejects and unknown ingredients, and the form that teaches one of those. */
@Controller
@RequestMapping(CorpusPages.PATH)
class CorpusPages {
    static final String PATH = "/console/corpora";
    private static final int LISTED_CORPORA = 12;

    private final IngestCalls ingest;
    private final GatewayCalls gateway;

    CorpusPages(TadkaClient services) {
        this.ingest = services.ingest();
        this.gateway =
                services.with(options -> options.within(Duration.ofSeconds(5))).gateway();
    }

    @GetMapping
    String newest() throws InterruptedException {
        List<CorpusView> newest = ingest.corpora(0, 1).items();
        return newest.isEmpty()
                ? "corpus"
                : "redirect:" + PATH + "/" + newest.getFirst().id();
    }

    @GetMapping("/{id}")
    String search(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String q,
            @RequestParam(required = false) @Nullable Diet diet,
            @Valid Paging paging,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        List<Diet> diets = Stream.ofNullable(diet).toList();
        page.addAttribute("words", q).addAttribute("chosenDiet", diet);
        try {
            return show(id, "", ingest.search(new CorpusId(id), q, diets, paging.page(), paging.size()), page);
        } catch (CallRefused refusal) {
            if (refusal.problem().errors().isEmpty()) {
                throw refusal;
            }
            response.setStatus(refusal.problem().status());
            String fault = refusal.problem().errors().getFirst().message();
            return show(id, "", paging.of(List.of(), 0), page.addAttribute("problem", "The search " + fault + "."));
        }
    }

    @GetMapping("/{id}/rejects")
    String rejects(@PathVariable String id, @Valid Paging paging, Model page) throws InterruptedException {
        return show(id, "/rejects", ingest.rejects(new CorpusId(id), paging.page(), paging.size()), page);
    }

    @GetMapping("/{id}/unknown")
    String unknownIngredients(@PathVariable String id, @Valid Paging paging, Model page) throws InterruptedException {
        page.addAttribute("allergens", Allergen.values());
        return show(id, "/unknown", ingest.unknownIngredients(new CorpusId(id), paging.page(), paging.size()), page);
    }

    @PostMapping("/words")
    String teach(
            @RequestParam String name,
            @RequestParam(defaultValue = "") String like,
            @RequestParam(required = false) @Nullable Diet diet,
            @RequestParam(defaultValue = "") List<Allergen> allergens,
            Model page)
            throws InterruptedException {
        if (like.isBlank() == (diet == null)) {
            throw Problems.of(HttpStatus.BAD_REQUEST, "Give either a food that it is a kind of, or its diet.");
        }
        var word = new TaughtWord(name.strip(), like.isBlank() ? null : like.strip(), diet, allergens);
        try {
            page.addAttribute("learnt", ingest.teach(word));
            return "learnt-word";
        } catch (CallRefused refusal) {
            if (refusal.problem().errors().isEmpty()) {
                throw refusal;
            }
            FieldProblem fault = refusal.problem().errors().getFirst();
            String subject = fault.field().equals("like") ? "The kind of food " : "The " + fault.field() + " ";
            throw Problems.of(HttpStatus.BAD_REQUEST, subject + fault.message() + ".");
        }
    }

    private String show(String id, String tab, Page<?> rows, Model page) throws InterruptedException {
        CorpusView corpus = ingest.corpus(new CorpusId(id));
        page.addAttribute("corpus", corpus)
                .addAttribute("tab", tab)
                .addAttribute("rows", rows)
                .addAttribute("links", PageLinks.of(PATH + "/" + corpus.id() + tab, rows))
                .addAttribute("diets", Diet.values())
                .addAttribute("corpora", ingest.corpora(0, LISTED_CORPORA).items())
                .addAttribute("inService", inService())
                .addAttribute("formId", UUID.randomUUID());
        return "corpus";
    }

    /** A corpus can be read while the gateway is down. None is then marked as in service. */
    private @Nullable CorpusId inService() throws InterruptedException {
        try {
            return gateway.inService().corpusId();
        } catch (CallRefused unknown) {
            return null;
        }
    }
}
