package dev.tadka.gateway.access;

import dev.tadka.contract.gateway.FormLink;
import dev.tadka.contract.gateway.LinkRequest;
import dev.tadka.contract.gateway.NewPassphrase;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** How the operator lets the cook in from another device. */
@RestController
@RequestMapping("/api/v1")
class HouseholdRoutes {
    private static final Duration INVITATION_LIFE = Duration.ofHours(1);
    private static final int SHORTEST_PASSPHRASE = 8;

    private final Passphrase passphrase;
    private final CookPass pass;
    private final Loopback loopback;
    private final Clock clock;

    HouseholdRoutes(Passphrase passphrase, CookPass pass, Loopback loopback, Clock clock) {
        this.passphrase = passphrase;
        this.pass = pass;
        this.loopback = loopback;
        this.clock = clock;
    }

    @PutMapping("/passphrase")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void setPassphrase(@Valid @RequestBody NewPassphrase given) {
        if (given.passphrase().strip().length() < SHORTEST_PASSPHRASE) {
            throw Problems.badField("passphrase", "must have at least " + SHORTEST_PASSPHRASE + " characters");
        }
        passphrase.set(given.passphrase());
    }

    @PostMapping("/form-links")
    FormLink link(@Valid @RequestBody(required = false) @Nullable LinkRequest body, HttpServletRequest request) {
        Optional<String> address = Optional.ofNullable(body).map(LinkRequest::address);
        String form = address.orElseGet(() ->
                        ServletUriComponentsBuilder.fromContextPath(request).toUriString())
                .replaceFirst("/?$", "/");
        if (address.isEmpty() && loopback.admits(request)) {
            return new FormLink(form, null);
        }
        Instant expiry = clock.instant().plus(INVITATION_LIFE).truncatedTo(ChronoUnit.SECONDS);
        return new FormLink(form + "?invitation=" + pass.invitation(expiry), expiry);
    }
}
