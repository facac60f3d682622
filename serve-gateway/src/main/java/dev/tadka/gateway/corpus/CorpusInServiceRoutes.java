package dev.tadka.gateway.corpus;

import dev.tadka.contract.gateway.ChosenCorpus;
import dev.tadka.contract.gateway.CorpusChoice;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/corpus")
class CorpusInServiceRoutes {
    private final ServedCorpus corpus;
    private final CorpusInService inService;

    CorpusInServiceRoutes(ServedCorpus corpus, CorpusInService inService) {
        this.corpus = corpus;
        this.inService = inService;
    }

    @PutMapping
    ChosenCorpus choose(@Valid @RequestBody CorpusChoice choice) {
        inService.choose(inService.requireWhole(choice.corpusId().value()));
        return show();
    }

    @GetMapping
    ChosenCorpus show() {
        String id = inService.id().orElseThrow(() -> Problems.notFound("No corpus has been chosen."));
        return new ChosenCorpus(new CorpusId(id), corpus.size());
    }
}
