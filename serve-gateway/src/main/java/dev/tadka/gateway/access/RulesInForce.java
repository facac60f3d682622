package dev.tadka.gateway.access;

import dev.tadka.gateway.household.Household;
import dev.tadka.gateway.household.MealRules;
import dev.tadka.platform.access.OperatorAccess;
import dev.tadka.platform.web.Problems;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** The household's standing rules hold for every request, unless the operator sets them aside. */
@Component
public class RulesInForce {
    private final Household household;

    RulesInForce(Household household) {
        this.household = household;
    }

    /** @param wanted the request's {@code houseRules} field */
    public MealRules of(HttpServletRequest request, @Nullable Boolean wanted, @Nullable List<String> notEating) {
        if (!Boolean.FALSE.equals(wanted)) {
            return household.rulesWithout(notEating);
        }
        if (!request.isUserInRole(OperatorAccess.ROLE)) {
            throw Problems.of(HttpStatus.FORBIDDEN, "houseRules: can be false only with the operator's token");
        }
        return MealRules.NONE;
    }
}
