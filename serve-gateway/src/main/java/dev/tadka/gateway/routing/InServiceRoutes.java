package dev.tadka.gateway.routing;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.ServiceFault;
import dev.tadka.contract.gateway.ServiceOffer;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.gateway.backend.Placements;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.CorpusInService;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/service")
class InServiceRoutes {

    private final ServiceChanges changes;
    private final RouteChanges routes;
    private final Models models;
    private final Registrar registrar;
    private final PromotionGate gate;
    private final Router router;
    private final CorpusInService corpus;
    private final Placements placements;

    InServiceRoutes(
            ServiceChanges changes,
            RouteChanges routes,
            Models models,
            Registrar registrar,
            PromotionGate gate,
            Router router,
            CorpusInService corpus,
            Placements placements) {
        this.changes = changes;
        this.routes = routes;
        this.models = models;
        this.registrar = registrar;
        this.gate = gate;
        this.router = router;
        this.corpus = corpus;
        this.placements = placements;
    }

    @Operation(summary = "Read what is in service: the corpus, the student's server and the routes")
    @GetMapping
    InService inService() {
        List<Route> inForce = routes.inForce().stream()
                .sorted(Comparator.comparing(Route::alias))
                .toList();
        Optional<StudentServer> student = inForce.stream()
                .flatMap(route -> route.modelIds().stream())
                .flatMap(id -> models.student(id).stream())
                // A full fine-tune takes the place of the model that base is routed to.
                .min(Comparator.comparing(each -> each.weights() == null));
        return new InService(corpus.id().map(CorpusId::new).orElse(null), student.orElse(null), inForce);
    }

    @Operation(summary = "Put a corpus, a student and its adapter in service, all of them or none")
    @PostMapping("/offers")
    OfferOutcome offer(@Valid @RequestBody ServiceOffer offer) {
        CorpusId corpusId = offer.corpusId();
        Artifact recipes = corpusId == null ? null : corpus.requireAdoptable(corpusId.value());
        OfferOutcome outcome = changes.take(offer, recipes, provenModel(offer));
        router.changed();
        return outcome;
    }

    @Operation(summary = "Record, by each model's id, how the install starts its server")
    @PostMapping("/students")
    InService assignStudents(@RequestBody Map<ModelId, @NotNull @Valid StudentServer> students) {
        changes.assignStudents(students);
        router.changed();
        return inService();
    }

    @Operation(summary = "Check the corpus in service, and ask each routed model's servers for it")
    @GetMapping("/faults")
    Page<ServiceFault> faults(@Valid @ParameterObject Paging paging) throws InterruptedException {
        List<ServiceFault> faults = new ArrayList<>();
        corpus.id().flatMap(corpus::damage).ifPresent(damage -> faults.add(new ServiceFault(damage, false)));
        corpus.strandedCorrections().forEach(stranded -> faults.add(new ServiceFault(stranded, false)));
        List<Route> inForce = routes.inForce();
        for (Route route : inForce) {
            if (route.alias() == Alias.BASE && models.displacesBase(inForce)) {
                continue;
            }
            for (ModelId id : route.modelIds()) {
                ServedModel model = models.find(id).orElseThrow();
                for (URI server : placements.serversWithout(model)) {
                    faults.add(new ServiceFault(
                            "%s is routed to %s, which %s does not serve."
                                    .formatted(route.alias().label(), model.baseModel(), server),
                            models.student(id).isPresent()));
                }
            }
        }
        return paging.slice(faults);
    }

    private @Nullable ServedModel provenModel(ServiceOffer offer) {
        String baseModel = offer.baseModel();
        if (baseModel == null) {
            if (offer.adapterId() != null || offer.weightsId() != null || offer.corpusId() == null) {
                throw Problems.badField("baseModel", "must be given, unless the offer is of a corpus alone");
            }
            return null;
        }
        StudentServer student = offer.student();
        if (!Objects.equals(Objects.toString(offer.weightsId(), null), student == null ? null : student.weights())) {
            throw Problems.badField("weightsId", "must be the weights that its student is started on");
        }
        List<String> given = requireNonNullElse(offer.endpoints(), List.of());
        List<String> endpoints = student == null ? given : models.endpointsOf(student);
        ServedModel model = registrar.describe(
                new ModelRegistration(baseModel, endpoints, offer.adapterId(), offer.weightsId(), null));
        if (model.tunedArtifact().isPresent()) {
            gate.requireFit(Alias.TUNED, model, offer.promotionOf(model.modelId()));
        }
        // A student that is not up is started once it is on record, and gets its adapter at the first request.
        if (student == null || !given.isEmpty()) {
            registrar.load(model);
        }
        return model;
    }
}
