package dev.tadka.gateway.access;

import dev.tadka.diet.Allergen;
import dev.tadka.gateway.cooking.Order;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.View;

/** The form, and the door to it. */
@Controller
class FormPages {
    private final CookPass pass;
    private final Passphrase passphrase;
    private final Loopback loopback;
    private final Clock clock;
    private final PassphraseAttempts guesses = new PassphraseAttempts(Duration.ofMinutes(1));

    FormPages(CookPass pass, Passphrase passphrase, Loopback loopback, Clock clock) {
        this.pass = pass;
        this.passphrase = passphrase;
        this.loopback = loopback;
        this.clock = clock;
    }

    @GetMapping("/")
    ModelAndView form(
            @RequestParam(required = false) @Nullable String invitation,
            HttpServletRequest request,
            HttpServletResponse response) {
        boolean known = pass.of(request).isPresent() || loopback.admits(request);
        if (invitation != null) {
            return known || pass.invites(invitation, clock.instant())
                    ? admit(request, response)
                    : door(HttpStatus.UNAUTHORIZED, "That link has expired.");
        }
        if (!known) {
            return door(HttpStatus.UNAUTHORIZED, null);
        }
        String csrfToken = pass.grant(request, response);
        return new ModelAndView("form", Map.of("csrfToken", csrfToken, "longestRequest", Order.LONGEST));
    }

    @GetMapping("/cookbook")
    ModelAndView cookbook(HttpServletRequest request, HttpServletResponse response) {
        return pass.of(request).isPresent() || loopback.admits(request)
                ? new ModelAndView(
                        "cookbook",
                        Map.of("csrfToken", pass.grant(request, response), "allergens", List.of(Allergen.values())))
                : toTheForm(response);
    }

    /** A wrong guess leaves this address in the browser, to be reloaded or kept as a bookmark. */
    @GetMapping("/sign-in")
    ModelAndView signInPage(HttpServletResponse response) {
        return toTheForm(response);
    }

    @PostMapping("/sign-in")
    ModelAndView signIn(
            @RequestParam(name = "passphrase", defaultValue = "") String given,
            HttpServletRequest request,
            HttpServletResponse response) {
        String forwarded = String.join(",", Collections.list(request.getHeaders("X-Forwarded-For")));
        if (!guesses.allow(request.getRemoteAddr(), forwarded)) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "60");
            return door(HttpStatus.TOO_MANY_REQUESTS, "Too many tries. Please wait a minute.");
        }
        return passphrase.matches(given)
                ? admit(request, response)
                : door(HttpStatus.UNAUTHORIZED, "That is not the passphrase.");
    }

    private ModelAndView admit(HttpServletRequest request, HttpServletResponse response) {
        pass.grant(request, response);
        return toTheForm(response);
    }

    private static ModelAndView toTheForm(HttpServletResponse response) {
        response.setHeader(HttpHeaders.LOCATION, "/");
        View seeOther = (_, _, reply) -> reply.setStatus(HttpStatus.SEE_OTHER.value());
        return new ModelAndView(seeOther);
    }

    private ModelAndView door(HttpStatus status, @Nullable String trouble) {
        return new ModelAndView("sign-in", status)
                .addObject("hasPassphrase", passphrase.hash().isPresent())
                .addObject("trouble", trouble);
    }
}
