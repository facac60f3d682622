package dev.tadka.gateway.access;

import dev.tadka.gateway.shelf.HouseRules;
import dev.tadka.platform.access.OperatorAccess;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The household's standing rules hold for every request, unless the operator sets them aside. */
@Component
public class RulesInForce {
    private final HouseRules houseRules;

    RulesInForce(HouseRules houseRules) {
        this.houseRules = houseRules;
    }

    /**
     * The rules in the cook's words; empty when none applies.
     *
     * @param wanted the request's {@code houseRules} field
     */
    public String of(HttpServletRequest request, @Nullable Boolean wanted) {
        if (!Boolean.FALSE.equals(wanted)) {
            return houseRules.text();
        }
        if (!request.isUserInRole(OperatorAccess.ROLE)) {
            throw Problems.of(HttpStatus.FORBIDDEN, "houseRules: can be false only with the operator's token");
        }
        return "";
    }
}
