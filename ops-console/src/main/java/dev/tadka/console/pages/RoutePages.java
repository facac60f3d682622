package dev.tadka.console.pages;

import dev.tadka.console.run.Runs;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.platform.web.Paging;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/**
 * What {@code tuned} stands for. Each form names the change that was in force when it was drawn, so a form that is sent
 * twice, or from a page that is out of date, changes nothing more.
 */
@Controller
@RequestMapping(RoutePages.PATH)
class RoutePages {
    static final String PATH = "/console/routes";
    private static final String DONE = "redirect:" + PATH;
    private static final String CHANGED =
            "The route has changed since that page was drawn, so nothing was done. This is how it stands now.";

    private final GatewayCalls gateway;
    private final Runs runs;

    RoutePages(TadkaClient services, Runs runs) {
        this.gateway = services.gateway();
        this.runs = runs;
    }

    @GetMapping
    String show(@Valid Paging paging, Model page) throws InterruptedException {
        Page<Route> history = gateway.history(Alias.TUNED, paging.page(), paging.size());
        Optional<Route> tuned = gateway.route(Alias.TUNED);
        boolean canRollBack = tuned.map(Route::previousId).isPresent();
        page.addAttribute("changes", history.items())
                .addAttribute("links", PageLinks.of(PATH, history))
                .addAttribute("tuned", tuned.orElse(null))
                .addAttribute("base", gateway.route(Alias.BASE).orElse(null))
                .addAttribute("rollback", canRollBack ? gateway.rollbackPlan(Alias.TUNED) : null)
                // A model is stored before any route to it, so the models are read last.
                .addAttribute("labels", ModelLabels.of(gateway.models(), runs));
        return "routes";
    }

    @PostMapping("/promote")
    String promote(
            @RequestParam String model,
            @RequestParam int percent,
            @RequestParam(defaultValue = "") String override,
            @RequestParam long from,
            Model page,
            HttpServletResponse response)
            throws InterruptedException {
        RegisteredModel chosen = gateway.model(new ModelId(model));
        Route inForce = gateway.route(Alias.TUNED).orElse(null);
        Optional<String> refusal = PromotionRefusals.ofShare(chosen.id(), percent, inForce)
                .or(() -> PromotionRefusals.ofGrounds(chosen.gate(), override));
        if (refusal.isEmpty()) {
            String reason = override.isBlank() ? null : override.strip();
            refusal = send(new Promotion(chosen.id(), chosen.evaluationId(), reason, percent, from), from);
        }
        return refusal.isEmpty() ? DONE : refuse("promotionProblem", refusal.get(), page, response);
    }

    @PostMapping("/share")
    String changeShare(@RequestParam int share, @RequestParam long from, Model page, HttpServletResponse response)
            throws InterruptedException {
        // The canary is the one that the form showed, which after a first click is the change before the newest.
        Route canary = newestChanges().stream()
                .filter(change -> change.id() == from)
                .findFirst()
                .orElse(null);
        if (canary == null) {
            return refuse("problem", CHANGED, page, response);
        }
        Optional<String> refusal = PromotionRefusals.ofShare(canary.modelId(), share, canary);
        if (refusal.isEmpty()) {
            refusal =
                    send(new Promotion(canary.modelId(), canary.evaluationId(), canary.override(), share, from), from);
        }
        return refusal.isEmpty() ? DONE : refuse("problem", refusal.get(), page, response);
    }

    @PostMapping("/rollback")
    String rollBack(@RequestParam long from, Model page, HttpServletResponse response) throws InterruptedException {
        try {
            gateway.rollBack(Alias.TUNED, from);
            return DONE;
        } catch (CallRefused refusal) {
            List<Route> newest = newestChanges();
            boolean doneAlready = newest.size() == 2
                    && newest.getFirst().rollback()
                    && newest.getLast().id() == from;
            return doneAlready ? DONE : refuse("problem", reason(refusal, newest, from), page, response);
        }
    }

    /** Empty if the promotion is now in force, by this request or by its twin. */
    private Optional<String> send(Promotion promotion, long from) throws InterruptedException {
        try {
            gateway.promote(Alias.TUNED, promotion);
            return Optional.empty();
        } catch (CallRefused refusal) {
            List<Route> newest = newestChanges();
            return !newest.isEmpty() && promotion.isInForce(newest.getFirst())
                    ? Optional.empty()
                    : Optional.of(reason(refusal, newest, from));
        }
    }

    private List<Route> newestChanges() throws InterruptedException {
        return gateway.history(Alias.TUNED, 0, 2).items();
    }

    private static String reason(CallRefused refusal, List<Route> newest, long from) {
        return newest.isEmpty() || newest.getFirst().id() == from ? ProblemPages.reason(refusal) : CHANGED;
    }

    private String refuse(String place, String problem, Model page, HttpServletResponse response)
            throws InterruptedException {
        response.setStatus(HttpStatus.CONFLICT.value());
        return show(new Paging(null, null), page.addAttribute(place, problem));
    }
}
